// Tables over many days. Those over all time add up totals that are kept by block.

import type { DailyId, Part, Roster, Totals } from "#generated/contract";
import { addDays, endsOf, weekOf } from "../../browser/dates";
import { constants, DAILIES } from "../../engine/constants";
import { checkCancelled, type Job } from "../../engine/slices";
import type { Data } from "../data";
import {
  type Block,
  blockOf,
  checksum,
  firstDayOf,
  isDated,
  lastDayOf,
  mondaysOf,
} from "../facts/blocks";
import { blocksIn } from "../facts/facts";
import { type Cached, cached } from "./cache";
import { historyOf, historyStamp } from "./history";
import { type Known, known, resultsStamp } from "./known";
import { receivedIn, resultsBetween } from "./results";

type BlockTotals = Partial<Record<DailyId, Totals[]>>;

/** A table over all time waits for so many of the latest blocks. The background adds the rest. */
const BLOCKS_AWAITED = 2;

/** A result from a time zone that is ahead joins once its day has begun here. */
async function fieldBetween(data: Data, game: DailyId, from: string, to: string) {
  const { today } = data.clock();
  const results = await resultsBetween(data, game, from, to < today ? to : today);
  return { results, roster: (await known(data)).roster };
}

export async function weekTable(data: Data, game: DailyId, date: string) {
  const [monday = date] = weekOf(date);
  const field = await fieldBetween(data, game, monday, addDays(monday, 6));
  return data.engine.ask("league.week", { field, date, today: data.clock().today });
}

export async function monthTable(data: Data, game: DailyId, month: string) {
  const field = await fieldBetween(data, game, ...endsOf(month));
  return data.engine.ask("league.month", { field });
}

/** Those who won the week before a date's. */
export async function crowned(data: Data, game: DailyId, date: string): Promise<number[]> {
  const { rows } = await weekTable(data, game, addDays(date, -7));
  return rows.filter((row) => row.weeks_won).map((row) => row.person);
}

/** All of the roster that changes totals. Names do not. */
function grouping({ me, devices }: Roster): number {
  const changed = devices.filter(({ device, person, removed }) => device !== person || removed);
  return checksum([me, ...changed.map((own) => [own.device, own.person, own.removed])].join());
}

export function totalsStamp(data: Data, now: Known, block: Block): string {
  const { today } = data.clock();
  const versions = [constants.totals_version, constants.grade_version, grouping(now.roster)];
  const day = block < blockOf(today) ? "" : today;
  return [...versions, day, resultsStamp(now, block), historyStamp(now, block)].join();
}

/** The latest first. */
export const blocksSoFar = (data: Data, { stamps }: Known): Block[] =>
  blocksIn(stamps, "games", "results").filter(
    (block) => isDated(block) && block <= blockOf(data.clock().today),
  );

/** Grades all of a block, and adds it up. */
export function totalsOf(data: Data, now: Known, block: Block, job: Job = {}) {
  const { today } = data.clock();
  const make = async (): Promise<BlockTotals> => {
    const own = await historyOf(data, now, block, () => true, job);
    const received = await receivedIn(data, now, block, { graded: true }, job);
    const all = [...own.flatMap(({ result }) => result ?? []), ...received];
    const totals: BlockTotals = {};
    // A week of one game at a time, which is short enough for a move to wait behind.
    for (const monday of mondaysOf(block)) {
      const days = weekOf(monday).filter((date) => date <= today);
      for (const game of DAILIES) {
        checkCancelled(job);
        const results = all.filter((one) => one.game === game && days.includes(one.date ?? ""));
        if (!results.length) continue;
        const [field, earlier] = [{ results, roster: now.roster }, totals[game] ?? []];
        totals[game] = await data.engine.ask("league.totals", { field, today, earlier });
      }
    }
    return totals;
  };
  return cached(data, `totals/${block}`, {
    stamp: totalsStamp(data, now, block),
    tell: true,
    make,
  });
}

/** `since` is the date back to which they are counted so far, or null once all are. */
async function allParts(data: Data, game: DailyId) {
  const now = await known(data);
  const rows = await data.db.list<Cached<BlockTotals>>("derived", "totals/");
  const blocks = blocksSoFar(data, now);
  const parts: Part[] = [];
  for (const block of blocks) {
    const row = rows.get(`totals/${block}`);
    const isCurrent = row?.stamp === totalsStamp(data, now, block);
    if (!isCurrent && parts.length >= BLOCKS_AWAITED) break;
    const totals = isCurrent ? row.value : await totalsOf(data, now, block);
    parts.unshift({ date: firstDayOf(block), totals: totals[game] ?? [] });
  }
  const done = parts.length / blocks.length;
  const counted = done < 1 ? { since: parts[0]?.date ?? "", done } : null;
  return { parts, roster: now.roster, counted };
}

export async function allTimeTable(data: Data, game: DailyId) {
  const { counted, ...given } = await allParts(data, game);
  return { ...(await data.engine.ask("league.all_time", given)), counted };
}

export async function rivalryWith(data: Data, game: DailyId, friend: number) {
  const { parts, roster, counted } = await allParts(data, game);
  const isOurs = ({ person }: { person: number }): boolean => [friend, roster.me].includes(person);
  const theirs = parts.map(({ date, totals }) => ({ date, totals: totals.filter(isOurs) }));
  // Two blocks, since the latest may have only just begun.
  const shared = theirs.filter(({ totals }) => totals.some(({ outcomes }) => outcomes)).slice(-2);
  const devices = roster.devices.filter(isOurs).map(({ device }) => device);
  const fields = await Promise.all(
    shared.map(({ date }) => fieldBetween(data, game, date, lastDayOf(blockOf(date)))),
  );
  const results = fields
    .flatMap((field) => field.results)
    .filter(({ source, device }) => source || devices.includes(device));
  const given = { friend, parts: theirs, recent: { roster, results } };
  return { ...(await data.engine.ask("league.rivalry", given)), counted };
}
