// The one table. That of all time adds up totals, which are kept by block for each group.

import type { Part, Roster, Totals } from "#generated/contract";
import { addDays, endsOf, weekOf } from "../../browser/dates";
import { constants } from "../../engine/constants";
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

type Span = "day" | "week" | "month";

interface BlockTotals {
  /** A stamp of all that they were made from but the groups. */
  facts: string;
  /** By `membersKey`. */
  groups: Record<string, Totals[] | undefined>;
}

/** How far back all time has been counted, while that is not all the way. */
export interface Counted {
  since: string;
  done: number;
}

/** A table over all time waits for so many of the latest blocks. The background adds the rest. */
const BLOCKS_AWAITED = 2;

export function endsOfPeriod(period: Span, date: string): [string, string] {
  if (period === "month") return endsOf(date.slice(0, 7));
  const [monday = date] = weekOf(date);
  return period === "week" ? [monday, addDays(monday, 6)] : [date, date];
}

/** A result from a time zone that is ahead joins once its day has begun here. */
function resultsSoFar(data: Data, [from, to]: [string, string], graded: boolean) {
  const { today } = data.clock();
  return resultsBetween(data, null, from, to < today ? to : today, graded);
}

/** Without `graded` it comes at once, with the scores that are known so far. */
export async function periodTable(
  data: Data,
  roster: Roster,
  period: Span,
  date: string,
  graded = false,
) {
  const results = await resultsSoFar(data, endsOfPeriod(period, date), graded);
  return data.engine.ask("league.table", { period, field: { results, roster } });
}

/** Grades all of a date's week. Nobody has won one that is not over. */
export async function weekWinners(data: Data, roster: Roster, date: string): Promise<number[]> {
  const results = await resultsSoFar(data, endsOfPeriod("week", date), true);
  const given = { field: { results, roster }, today: data.clock().today, earlier: [] };
  const totals = await data.engine.ask("league.totals", given);
  return totals.filter((own) => own.weeks_won).map((own) => own.person);
}

/** All of the devices that changes totals. Names do not. */
function merges({ me, devices }: Roster): number {
  const changed = devices.filter(({ device, person, removed }) => device !== person || removed);
  return checksum([me, ...changed.map((own) => [own.device, own.person, own.removed])].join());
}

/** A group's totals depend on its people alone, so they outlast a change to any other group. */
function membersKey({ groups, only }: Roster): string {
  const people = groups.find(({ id }) => id === only)?.people ?? [];
  return typeof only === "number" ? String(checksum([...people].sort().join())) : "everyone";
}

const everyRoster = ({ roster }: Known): Roster[] => [
  roster,
  ...roster.groups.map(({ id }) => ({ ...roster, only: id })),
];

function factsStamp(data: Data, now: Known, block: Block): string {
  const { today } = data.clock();
  const versions = [constants.totals_version, constants.grade_version, merges(now.roster)];
  const day = block < blockOf(today) ? "" : today;
  return [...versions, day, resultsStamp(now, block), historyStamp(now, block)].join();
}

export const totalsStamp = (data: Data, now: Known, block: Block): string =>
  [factsStamp(data, now, block), ...everyRoster(now).map(membersKey)].join();

/** The latest first. */
export const blocksSoFar = (data: Data, { stamps }: Known): Block[] =>
  blocksIn(stamps, "games", "results").filter(
    (block) => isDated(block) && block <= blockOf(data.clock().today),
  );

/** Grades all of a block, and adds it up for everyone and for each group. */
export function totalsOf(data: Data, now: Known, block: Block, job: Job = {}) {
  const { today } = data.clock();
  const facts = factsStamp(data, now, block);
  const make = async (stored?: BlockTotals): Promise<BlockTotals> => {
    const own = await historyOf(data, now, block, () => true, job);
    const received = await receivedIn(data, now, block, { graded: true }, job);
    const all = [...own.flatMap(({ result }) => result ?? []), ...received];
    const addedUp = async (roster: Roster): Promise<Totals[]> => {
      let earlier: Totals[] = [];
      // A week at a time, which is short enough for a move to wait behind.
      for (const monday of mondaysOf(block)) {
        checkCancelled(job);
        const days = weekOf(monday).filter((date) => date <= today);
        const field = { results: all.filter(({ date }) => days.includes(date ?? "")), roster };
        if (!field.results.length) continue;
        earlier = await data.engine.ask("league.totals", { field, today, earlier });
      }
      return earlier;
    };
    const kept = stored?.facts === facts ? stored.groups : {};
    const groups: BlockTotals["groups"] = {};
    for (const roster of everyRoster(now)) {
      const key = membersKey(roster);
      groups[key] ??= kept[key] ?? (await addedUp(roster));
    }
    return { facts, groups };
  };
  return cached(data, `totals/${block}`, {
    stamp: totalsStamp(data, now, block),
    tell: true,
    make,
  });
}

async function allParts(data: Data, roster: Roster) {
  const now = await known(data);
  const rows = await data.db.list<Cached<BlockTotals>>("derived", "totals/");
  const [blocks, key] = [blocksSoFar(data, now), membersKey(roster)];
  const parts: Part[] = [];
  for (const block of blocks) {
    const stored = rows.get(`totals/${block}`)?.value;
    const current = stored?.facts === factsStamp(data, now, block) && stored.groups[key];
    if (!current && parts.length >= BLOCKS_AWAITED) break;
    const totals = current || (await totalsOf(data, now, block)).groups[key];
    parts.unshift({ date: firstDayOf(block), totals: totals ?? [] });
  }
  const done = parts.length / blocks.length;
  const counted: Counted | null = done < 1 ? { since: parts[0]?.date ?? "", done } : null;
  return { parts, counted };
}

export async function allTimeTable(data: Data, roster: Roster) {
  const { parts, counted } = await allParts(data, roster);
  const table = await data.engine.ask("league.all_time", { parts, roster });
  return counted ? { ...table, graded: false, winners: [], counted } : { ...table, counted };
}

/** Who of two did better on a day does not depend on any group. */
export async function rivalryWith(data: Data, friend: number) {
  const { roster } = await known(data);
  const { parts, counted } = await allParts(data, roster);
  const isOurs = ({ person }: { person: number }): boolean => [friend, roster.me].includes(person);
  const theirs = parts.map(({ date, totals }) => ({ date, totals: totals.filter(isOurs) }));
  // Two blocks, since the latest may have only just begun.
  const shared = theirs.filter(({ totals }) => totals.some(({ outcomes }) => outcomes)).slice(-2);
  const devices = roster.devices.filter(isOurs).map(({ device }) => device);
  const each = await Promise.all(
    shared.map(({ date }) => resultsSoFar(data, [date, lastDayOf(blockOf(date))], true)),
  );
  const results = each.flat().filter(({ source, device }) => source || devices.includes(device));
  const given = { friend, parts: theirs, recent: { roster, results } };
  return { ...(await data.engine.ask("league.rivalry", given)), counted };
}
