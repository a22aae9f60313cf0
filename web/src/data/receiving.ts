// Results from a link or a chat. Only what a code holds is kept, never the text that it came in.

import type { ChatProblem, ChatSlice, Mention, Sender, SharedResult } from "#generated/contract";
import { randomHex } from "../browser/entropy";
import { facts } from "../engine/facts";
import { checkCancelled, type Job, partOf } from "../engine/slices";
import type { Data } from "./data";
import { meet, ownDevices } from "./friends";
import { MergePlan, rememberingDisplaced } from "./merging";
import { refreshOverview } from "./overview";
import { profileOf, profileWrite, untilWritten } from "./profile";
import { type Change, joined } from "./rows";

const PROBLEMS_SHOWN = 50;

export interface Received {
  results: SharedResult[];
  /** How many of them were not here yet. */
  added: number;
  /** False if they are held in memory only. */
  saved: boolean;
  /** `file` is given where there were several texts. */
  problems: (ChatProblem & { file?: string })[];
  problemCount: number;
  senders: Sender[];
  /** The dailies that results of the player's other devices have brought. */
  restoredDays: number;
}

export interface Chat {
  name: string;
  pieces: Iterable<string> | AsyncIterable<string>;
}

export const receive = (data: Data, pieces: Chat["pieces"], job: Job = {}): Promise<Received> =>
  receiveChats(data, [{ name: "", pieces }], job);

/** All of them are stored in one transaction, or none. */
export async function receiveChats(data: Data, chats: Chat[], job: Job = {}): Promise<Received> {
  const { found, heard, marks, ...problems } = await readChats(data, chats, partOf(job, 0, 0.9));
  const marked = <Row extends SharedResult>(row: Row): Row => {
    const seed = row.seed.slice(0, facts.seed_digits);
    const series = !row.date && !row.series && (marks[`${seed}/${row.player}`] ?? marks[seed]);
    return series ? { ...row, series } : row;
  };
  // They arrive one after another, in the order of the chats.
  const first = data.clock().now - found.length;
  const results = found.map((result, place) => marked({ ...result, received: first + place }));
  return untilWritten(async () => {
    const profile = await profileOf(data);
    const codes = results.map(({ code }) => code);
    const known = await data.db.getMany("results", codes);
    const fresh = results.filter(({ code }) => !known.has(code));
    const met = await meet(data, profile.roster, fresh);
    const roster = await data.engine.ask("identity.take_in", { roster: met, heard });
    const own = await ownDevices(data, roster);
    const days = new MergePlan(data);
    await days.addDays(
      results.filter(({ player }) => own.includes(player)),
      partOf(job, 0.9, 1),
    );
    // A result that only an import had brought now stays if that import is undone, and one of the
    // player's own that stands in a chat has been sent.
    const again = [...known.values()].flatMap(({ imported, unsent, ...row }) =>
      imported || unsent || marked(row) !== row ? [marked(row)] : [],
    );
    const changes = [...fresh, ...again].map(
      (row): Change => ({ store: "results", key: row.code, row }),
    );
    const write = joined({ guards: [], changes }, days.write(rememberingDisplaced));
    checkCancelled(job);
    const whole = joined(profileWrite(profile, { ...profile, roster }), write);
    const news = write.changes.length || JSON.stringify(roster) !== JSON.stringify(profile.roster);
    if (news && !(await data.db.writeOrHold(whole))) return undefined;
    const senders = await data.engine.ask("identity.senders", {
      roster,
      players: [...new Set(results.map(({ player }) => player))],
      nickname: data.local.settings.value.nickname,
      heard,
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

async function readChats(data: Data, chats: Chat[], job: Job) {
  const found = new Map<string, SharedResult>();
  const heard: Mention[] = [];
  const marks: ChatSlice["marks"] = {};
  const problems: Received["problems"] = [];
  let problemCount = 0;
  for (const [place, { name, pieces }] of chats.entries()) {
    const part = partOf(job, place / chats.length, (place + 1) / chats.length);
    const read = await readChat(data, pieces, part);
    for (const result of read.results) if (!found.has(result.code)) found.set(result.code, result);
    for (const mention of read.mentions) heard.push(mention);
    Object.assign(marks, read.marks);
    const file = chats.length > 1 ? { file: name } : {};
    const listed = read.problems.slice(0, PROBLEMS_SHOWN - problems.length);
    problems.push(...listed.map((problem) => ({ ...problem, ...file })));
    problemCount += read.problem_count;
  }
  return { found: [...found.values()], heard, marks, problems, problemCount };
}

/** The last slice, with the results of all of them. */
async function readChat({ engine }: Data, texts: Chat["pieces"], job: Job): Promise<ChatSlice> {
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
      if (slice.finished) return { ...slice, results: found };
    }
  } finally {
    engine.ask("chats.forget", { chat }).catch(() => {});
  }
}
