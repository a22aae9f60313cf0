// Tables over many days. Those over all time add up totals that are cached by block.

import type { DailyId, Part, Roster, Totals } from "#generated/contract";
import { addDays, weekOf } from "../browser/dates";
import { DAILIES, facts } from "../engine/facts";
import type { Job } from "../engine/slices";
import { blocksSoFar, readStamps } from "./block-stamps";
import { type Block, blockOf, firstDayOf, lastDayOf, mondaysOf } from "./blocks";
import type { Data } from "./data";
import { noteChange, type Rows } from "./rows";
import { fieldOf, resultsBetween } from "./standings";

type Cache = Rows["totals"];

/** A result from a time zone that is ahead joins once its day has begun here. */
async function fieldBetween(data: Data, game: DailyId, from: string, to: string) {
  const { today } = data.clock();
  const last = to < today ? to : today;
  return fieldOf(data, from > last ? [] : await resultsBetween(data, game, from, last));
}

export async function weekTable(data: Data, game: DailyId, date: string) {
  const [monday = date] = weekOf(date);
  const field = await fieldBetween(data, game, monday, addDays(monday, 6));
  return data.engine.ask("league.week", { field, date, today: data.clock().today });
}

export async function monthTable(data: Data, game: DailyId, month: string) {
  const field = await fieldBetween(data, game, `${month}-01`, `${month}-31`);
  return data.engine.ask("league.month", { field });
}

/** Those who won the week before a date's. */
export async function crowned(data: Data, game: DailyId, date: string): Promise<number[]> {
  const { rows } = await weekTable(data, game, addDays(date, -7));
  return rows.filter((row) => row.weeks_won).map((row) => row.player);
}

/** A week at a time, which is short enough for a move to wait behind. */
async function totalsOf(data: Data, game: DailyId, block: Block): Promise<Totals[]> {
  let earlier: Totals[] = [];
  for (const monday of mondaysOf(block)) {
    const field = await fieldBetween(data, game, monday, addDays(monday, 6));
    if (!field.results.length) continue;
    earlier = await data.engine.ask("league.totals", { field, today: data.clock().today, earlier });
  }
  return earlier;
}

/** All of the roster that changes totals. Names do not. */
function grouping({ me, friends }: Roster): string {
  const changed = friends.filter(({ same_as, removed }) => same_as !== null || removed);
  return [me, ...changed.flatMap((own) => [own.player, own.same_as, Number(own.removed)])].join();
}

/** The totals of these blocks. Those that are over come from the cache, or go into it. */
async function partsOf(data: Data, game: DailyId, blocks: Block[], job: Job) {
  const stamps = await readStamps(data);
  const base = `${facts.totals_version},${grouping(stamps.roster)}`;
  const stored = await data.db.get("totals");
  const cache: Cache = stored?.base === base ? stored : { base, parts: {} };
  const parts: Part[] = [];
  let changed = false;
  for (const block of blocks) {
    const [key, stamp] = [`${game}/${block}`, stamps.of(block)];
    const over = block < blockOf(data.clock().today) && !data.db.unsaved.peek();
    const kept = over && cache.parts[key]?.stamp === stamp ? cache.parts[key].totals : undefined;
    const totals = kept ?? (await totalsOf(data, game, block));
    parts.push({ date: firstDayOf(block), totals });
    if (kept || !over) continue;
    cache.parts[key] = { stamp, totals };
    changed = true;
    job.onProgress?.(parts.length / blocks.length);
  }
  if (changed) await data.db.writeCache(noteChange("totals", cache)).catch(() => {});
  return { parts, roster: stamps.roster };
}

const allParts = async (data: Data, game: DailyId, job: Job) =>
  partsOf(data, game, (await blocksSoFar(data)).reverse(), job);

/** Makes the totals ahead, so that no table waits for them. */
export async function prepareTotals(data: Data, block?: Block): Promise<void> {
  const blocks = block ? [block] : await blocksSoFar(data);
  const over = blocks.filter((own) => own < blockOf(data.clock().today));
  for (const game of over.length ? DAILIES : []) await partsOf(data, game, over, {});
}

export async function allTimeTable(data: Data, game: DailyId, job: Job = {}) {
  return data.engine.ask("league.all_time", await allParts(data, game, job));
}

export async function rivalryWith(data: Data, game: DailyId, friend: number, job: Job = {}) {
  const { parts, roster } = await allParts(data, game, job);
  const theirs = parts.map(({ date, totals }) => ({
    date,
    totals: totals.filter(({ player }) => player === friend || player === roster.me),
  }));
  // Two blocks, since the latest may have only just begun.
  const shared = theirs.filter(({ totals }) => totals.some(({ outcomes }) => outcomes)).slice(-2);
  const devices = [
    ...(await data.engine.ask("identity.devices", { roster, player: friend })),
    ...(await data.engine.ask("identity.devices", { roster, player: roster.me })),
  ];
  const fields = await Promise.all(
    shared.map(({ date }) => fieldBetween(data, game, date, lastDayOf(blockOf(date)))),
  );
  const recent = {
    roster,
    results: fields.flatMap(({ results }) => results.filter((own) => devices.includes(own.player))),
    own_days: fields.flatMap(({ own_days }) => own_days),
  };
  return data.engine.ask("league.rivalry", { friend, parts: theirs, recent });
}
