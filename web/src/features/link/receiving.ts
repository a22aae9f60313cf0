import { useEffect, useRef, useState } from "preact/hooks";
import type { DailyId, Sender, SharedResult } from "#generated/contract";
import { START_BYTES } from "../../browser/files";
import { takeFromInbox } from "../../browser/inbox";
import { BASE } from "../../browser/scope";
import { type ReceivedFiles, receiveFiles } from "../../data/chat-files";
import type { Data } from "../../data/data";
import { kindOfFile } from "../../data/file-kind";
import { editFriend } from "../../data/friends";
import { withGrades } from "../../data/grading";
import { type Received, receive } from "../../data/receiving";
import { resultsBetween, resultsOnSeed, standingsOf } from "../../data/standings";
import type { Job } from "../../engine/slices";
import { handOver, useHandover } from "../../ui/handover";
import { replace, route } from "../../ui/router";
import { useAction, useQuery, useTask } from "../../ui/services";

export type { Received, ReceivedFiles };

export const useLink = (codes: string) => useTask((data) => receive(data, [codes]), []);

export const senderOf = ({ senders }: Received, { player }: SharedResult): Sender | undefined =>
  senders.find(({ devices }) => devices.includes(player));

/** With `rival` the verdict is about that person, and not about the best of the friends. */
async function judged(data: Data, results: SharedResult[], rival?: number) {
  const played = await standingsOf(data, results);
  // An invitation shows no skill, and must not wait for the solver.
  if (!played.some((row) => row.me && row.unranked !== "practice")) {
    return { rows: played, own: undefined, verdict: null };
  }
  const rows = await standingsOf(data, await withGrades(data, results));
  const own = rows.find((row) => row.me && (row.place || row.unranked === "hinted"));
  const theirs = rows.filter((row) => !row.me && row.place && row.player === rival);
  const compared = own && theirs.length ? [own, ...theirs] : rows;
  return { rows, own, verdict: await data.engine.ask("league.verdict", { rows: compared }) };
}

/** Everyone on one set of dice, and how the player fared if they have played. */
export type Contest = Awaited<ReturnType<typeof judged>>;

export const useDayContests = (games: DailyId[], date: string) =>
  useQuery(async (data) => {
    const each = games.map(async (game) => ({
      game,
      ...(await judged(data, await resultsBetween(data, game, date, date))),
    }));
    return Promise.all(each);
  }, []);

export const useContest = (seed: string, rival: number) =>
  useQuery(async (data) => judged(data, await resultsOnSeed(data, seed), rival), []);

export function useBringingBack(then: (sender: Sender) => void) {
  const { run, error } = useAction();
  const bringBack = (sender: Sender): void =>
    run(async (data) => {
      await editFriend(data, sender.player, { type: "bring_back" });
      then(sender);
    });
  return { error, bringBack };
}

async function isBackup(data: Data, [file, other]: Blob[]): Promise<boolean> {
  if (!file || other) return false;
  // Only the start, since any text at all is read as a chat.
  const kind = await kindOfFile(data, file.slice(0, START_BYTES)).catch((error: Error) => {
    if (error.cause === "is_csv") throw error;
  });
  return kind === "backup";
}

/** `shared`: another app has shared text or files, which wait in the inbox. */
export function usePasting(
  shared: boolean,
  onReceived: (received: ReceivedFiles, files: Blob[]) => void,
) {
  const action = useAction();
  const [received, setReceived] = useState<ReceivedFiles>();
  const [misplaced, setMisplaced] = useState(false);
  const next = useRef<Blob[] | undefined>(undefined);
  const readOne = async (data: Data, files: Blob[], job: Job): Promise<void> => {
    setReceived(undefined);
    if (await isBackup(data, files)) {
      if (route.peek().screen === "paste") handOver("backup", files, true);
      return;
    }
    const found = await receiveFiles(data, files, job);
    setReceived(found);
    onReceived(found, files);
  };
  /** Files that arrive while others are being read are read next. Only the latest are kept. */
  const read = (files: Blob[], wasMisplaced = false): void => {
    setMisplaced(wasMisplaced);
    next.current = files;
    action.run(async (data, job) => {
      for (let own = next.current; own; own = next.current) {
        next.current = undefined;
        await readOne(data, own, job);
      }
    });
  };
  useHandover("paste", ({ files, misplaced }) => read(files, misplaced));
  useEffect(() => {
    if (!shared) return;
    replace({ screen: "paste" });
    takeFromInbox(BASE).then(read, () => read([]));
  }, [shared]);
  return { action, received, misplaced, read };
}
