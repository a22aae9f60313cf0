// Reads a link, chats and backups into facts. Only those are kept, never the text.

import type { BackupEnd, LineProblem, Profile, ResultFact, TableMark } from "#generated/contract";
import { randomHex } from "../../browser/entropy";
import { textOf, textPieces } from "../../browser/files";
import { checkCancelled, type Job, mapInSlices, partOf } from "../../engine/slices";
import type { Data } from "../data";
import { known, nextTime } from "../derived/known";
import type { Facts } from "../facts/facts";
import type { Receipt } from "../facts/receipts";
import { openFiles, type Text, type Unread } from "./files";

const PROBLEMS_SHOWN = 50;

/** What has arrived. `results` are those of backups, which know when each was received. */
export interface Arrival extends Facts {
  source: Receipt["source"];
  profiles: Profile[];
  /** The results of links and chats, in their order. */
  posted: ResultFact[];
  /** Those that were refused for their date. */
  tooEarly: ResultFact[];
  /** The devices that sent a link: of removed people, and to another browser of their own. */
  removed: number[];
  carried: number[];
  /** The groups to which its links were posted, the latest last. */
  groups: number[];
  /** The devices that sent a link with no results. */
  inviters: number[];
  /** Whether a link was posted from a table. */
  tabled: boolean;
  /** What the latest such link says of its table. */
  table?: TableMark;
  /** The most new people in one link, if that needs consent. */
  crowd: number;
  /** Whether Back or a reload has led to a link again. What is new in it was taken back. */
  revisited?: boolean;
  /** `file` is given where there were several texts. */
  problems: (LineProblem & { file?: string })[];
  problemCount: number;
  unread: Unread[];
}

export const nothing = (source: Arrival["source"]): Arrival => ({
  ...{ source, games: [], results: [], statements: [], missed: [], profiles: [], posted: [] },
  ...{
    tooEarly: [],
    removed: [],
    carried: [],
    groups: [],
    inviters: [],
    tabled: false,
    crowd: 0,
    problems: [],
    problemCount: 0,
    unread: [],
  },
});

export async function readLink(data: Data, codes: string): Promise<Arrival> {
  const arrival = nothing("link");
  await addChat(data, arrival, [codes], {}, {});
  return arrival;
}

export async function readFiles(data: Data, files: Blob[], job: Job = {}): Promise<Arrival> {
  const { texts, unread, innerZips } = await openFiles(data, files, partOf(job, 0, 0.05));
  const arrival = {
    ...nothing(texts.some(({ isBackup }) => isBackup) ? "backup" : "chat"),
    unread,
  };
  for (const [place, text] of texts.entries()) {
    const at = (share: number): number => 0.05 + (0.95 * share) / texts.length;
    const part = partOf(job, at(place), at(place + 1));
    const file = texts.length > 1 ? { file: text.name } : {};
    if (text.isBackup) await addBackup(data, arrival, text, file, part);
    else await addChat(data, arrival, textPieces(text.text), file, part);
  }
  // "No results" would be a guess while a zip that may hold some is still closed.
  const { source, posted, tooEarly, problemCount } = arrival;
  if (source === "chat" && !(posted.length || tooEarly.length || problemCount)) {
    for (const file of innerZips) unread.push({ file, why: "inner_zip" });
  }
  return arrival;
}

function addProblems(arrival: Arrival, problems: LineProblem[], count: number, file: object): void {
  const listed = problems.slice(0, PROBLEMS_SHOWN - arrival.problems.length);
  arrival.problems.push(...listed.map((problem) => ({ ...problem, ...file })));
  arrival.problemCount += count;
}

/** The engine keeps a reader under this name until the work is done. */
async function withReader<Value>({ engine }: Data, work: (name: string) => Promise<Value>) {
  const name = randomHex(8);
  try {
    return await work(name);
  } finally {
    engine.ask("receiving.forget", { name }).catch(() => {});
  }
}

function addChat(
  data: Data,
  arrival: Arrival,
  texts: Iterable<string> | AsyncIterable<string>,
  file: object,
  job: Job,
): Promise<void> {
  const { engine } = data;
  return withReader(data, async (name) => {
    let pieces = 0;
    for await (const text of texts) {
      checkCancelled(job);
      await engine.ask("receiving.add_to_chat", { name, text });
      pieces++;
    }
    const found: ResultFact[] = [];
    for (let done = 0; done < 1; job.onProgress?.(done)) {
      checkCancelled(job);
      const slice = await engine.ask("receiving.read_chat", { name, pieces });
      found.push(...slice.results);
      done = slice.done;
    }
    const { roster } = await known(data);
    const at = nextTime(data, roster) + arrival.statements.length;
    const { today } = data.clock();
    const end = await engine.ask("receiving.end_chat", { name, pieces, roster, today, at });
    const [early, unwanted] = [new Set(end.too_early), new Set(end.unwanted)];
    for (const result of found) {
      if (early.has(result.code)) arrival.tooEarly.push(result);
      else if (!unwanted.has(result.code)) arrival.posted.push(result);
    }
    arrival.statements = arrival.statements.concat(end.statements);
    arrival.removed.push(...end.removed);
    arrival.carried.push(...end.carried);
    arrival.groups = arrival.groups.concat(end.groups);
    arrival.inviters = arrival.inviters.concat(end.inviters);
    arrival.tabled ||= end.tabled;
    arrival.table = end.table ?? arrival.table;
    arrival.crowd = Math.max(arrival.crowd, end.crowd);
    addProblems(arrival, end.problems, end.problem_count, file);
  });
}

/** `feed` is given the function that reads some lines, and may call it many times. */
export function readBackup(
  data: Data,
  storedHere: boolean,
  feed: (read: (lines: string[], job: Job) => Promise<void>) => Promise<void>,
): Promise<BackupEnd & Pick<Facts, "results">> {
  const { engine } = data;
  return withReader(data, async (name) => {
    const { now } = data.clock();
    await engine.ask("receiving.begin_backup", { name, now, stored_here: storedHere });
    const parts: ResultFact[][] = [];
    await feed(async (all, job) => {
      parts.push(
        await mapInSlices(all, job, (lines) =>
          engine.ask("receiving.read_backup", { name, lines }),
        ),
      );
    });
    const end = await engine.ask("receiving.end_backup", { name });
    for (;;) {
      const games = await engine.ask("receiving.next_games", { name });
      if (!games.length) return { ...end, results: parts.flat() };
      end.games.push(...games);
    }
  });
}

async function addBackup(data: Data, arrival: Arrival, { text }: Text, file: object, job: Job) {
  // UTF-16 without a byte order mark arrives with a NUL beside each character.
  const backup = await readBackup(data, false, async (read) =>
    read((await textOf(text)).split(/\r\0?\n|\n|\r/), job),
  );
  arrival.profiles.push(backup.profile);
  arrival.games = arrival.games.concat(backup.games);
  arrival.results = arrival.results.concat(backup.results);
  arrival.statements = arrival.statements.concat(backup.statements);
  arrival.missed.push(...backup.missed);
  addProblems(arrival, backup.problems, backup.problems.length, file);
}
