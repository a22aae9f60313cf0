// Results from a link or a chat. Only what a code holds is kept, never the text that it came in.

import type { ChatProblem, Sender, SharedResult } from "#generated/contract";
import { randomHex } from "../browser/entropy";
import { checkCancelled, type Job, partOf } from "../engine/slices";
import type { Data } from "./data";
import { meet, ownDevices } from "./friends";
import { MergePlan, rememberingDisplaced } from "./merging";
import { refreshOverview } from "./overview";
import { profileOf, profileWrite, untilWritten } from "./profile";
import { type Change, joined } from "./rows";

export interface Received {
  results: SharedResult[];
  /** How many of them were not here yet. */
  added: number;
  /** False if they are held in memory only. */
  saved: boolean;
  problems: ChatProblem[];
  problemCount: number;
  senders: Sender[];
  /** The dailies that results of the player's other devices have brought. */
  restoredDays: number;
}

type Pieces = Iterable<string> | AsyncIterable<string>;

export async function receive(data: Data, pieces: Pieces, job: Job = {}): Promise<Received> {
  const { found, ...problems } = await readChat(data, pieces, partOf(job, 0, 0.9));
  // They arrive one after another, in the order of the chat.
  const first = data.clock().now - found.length;
  const results = found.map((result) => ({ ...result, received: first + result.received }));
  return untilWritten(async () => {
    const profile = await profileOf(data);
    const codes = results.map(({ code }) => code);
    const known = await data.db.getMany("results", codes);
    const fresh = results.filter(({ code }) => !known.has(code));
    const roster = await meet(data, profile.roster, fresh);
    const own = await ownDevices(data, roster);
    const days = new MergePlan(data);
    await days.addDays(
      results.filter(({ player }) => own.includes(player)),
      partOf(job, 0.9, 1),
    );
    // A result that only an import had brought now stays if that import is undone.
    const again = [...known.values()].flatMap(({ imported, ...row }) => (imported ? [row] : []));
    const changes = [...fresh, ...again].map(
      (row): Change => ({ store: "results", key: row.code, row }),
    );
    const write = joined({ guards: [], changes }, days.write(rememberingDisplaced));
    checkCancelled(job);
    const whole = joined(profileWrite(profile, { ...profile, roster }), write);
    if (write.changes.length && !(await data.db.writeOrHold(whole))) return undefined;
    const senders = await data.engine.ask("identity.senders", {
      roster,
      players: [...new Set(results.map(({ player }) => player))],
      nickname: data.local.settings.value.nickname,
    });
    if (days.after.size) await refreshOverview(data).catch(() => {});
    const saved = !data.db.unsaved.peek();
    return {
      results,
      added: fresh.length,
      saved,
      senders,
      restoredDays: days.dailies.length,
      ...problems,
    };
  });
}

async function readChat({ engine }: Data, texts: Pieces, job: Job) {
  const chat = randomHex(8);
  const found: SharedResult[] = [];
  let pieces = 0;
  try {
    for await (const text of texts) {
      checkCancelled(job);
      await engine.ask("chats.add_text", { chat, text });
      pieces++;
    }
    for (;;) {
      checkCancelled(job);
      const slice = await engine.ask("chats.read_slice", { chat, pieces });
      found.push(...slice.results);
      job.onProgress?.(slice.done);
      if (slice.finished)
        return { found, problems: slice.problems, problemCount: slice.problem_count };
    }
  } finally {
    engine.ask("chats.forget", { chat }).catch(() => {});
  }
}
