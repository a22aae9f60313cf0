// Results as the tables need them: replayed, and with their skill once that is worked out.

import type {
  GameOrDaily,
  Replayed,
  ResultFact,
  Roster,
  SharedResult,
  Standing,
} from "#generated/contract";
import { constants, variantOn } from "../../engine/constants";
import { type Job, mapInSlices } from "../../engine/slices";
import type { Data } from "../data";
import { type Block, blockOf, dateInId, isDated, UNDATED } from "../facts/blocks";
import { blocksIn, stampsOf } from "../facts/facts";
import type { Cached } from "./cache";
import { gradedEntry, historyOf, wholeHistory } from "./history";
import { type Known, known, resultFacts } from "./known";

/** By code. Null for a code that is no whole game. */
type Replays = Record<string, Replayed | null>;

interface Wanted {
  /** Without it, all of the block. */
  only?(result: ResultFact): boolean;
  graded: boolean;
}

const REPLAYS_STAMP = String(constants.grade_version);
const keyOf = (block: Block): string => `replays/${block}`;
const replaysIn = (row?: Cached<Replays>): Replays =>
  row?.stamp === REPLAYS_STAMP ? row.value : {};

const isDue = (replay: Replayed | null | undefined, graded: boolean): boolean =>
  replay === undefined || (graded && replay?.graded === false);

/** The engine shares work among results with the same rules, and more with the same dice. */
async function replayed(data: Data, results: ResultFact[], graded: boolean, job: Job) {
  const keyed = results.map(({ game, date, code }) => {
    const order = `${game} ${date && variantOn(game, date)} ${date}`;
    return { order, code };
  });
  const due = keyed
    .sort((a, b) => Number(a.order < b.order) - Number(a.order > b.order))
    .map(({ code }) => code);
  const replays = await mapInSlices(due, job, (codes) =>
    data.engine.ask("league.replay", { codes, graded }),
  );
  return Object.fromEntries(due.map((code, place) => [code, replays[place] ?? null])) as Replays;
}

/**
 * Grades several blocks' results of the dailies that have a rota, in one go. The solver holds only
 * a few variants, so block by block it would solve each of them again and again.
 */
export async function gradeRotas(data: Data, now: Known, blocks: Block[], job: Job) {
  const due = new Map<Block, ResultFact[]>();
  for (const block of blocks) {
    const stored = replaysIn(await data.db.get("derived", keyOf(block)));
    const results = (await resultFacts(data, now, block)).filter(
      ({ game, date, code }) => date && variantOn(game, date) && isDue(stored[code], true),
    );
    if (results.length) due.set(block, results);
  }
  const made = await replayed(data, [...due.values()].flat(), true, job);
  for (const [block, results] of due) {
    const own = Object.fromEntries(results.map(({ code }) => [code, made[code] ?? null]));
    await data.db.cache(async (transaction) => {
      const value = { ...replaysIn(await transaction.get("derived", keyOf(block))), ...own };
      transaction.put("derived", keyOf(block), { stamp: REPLAYS_STAMP, value });
    }, true);
  }
}

/** A block's received results. */
export async function receivedIn(
  data: Data,
  now: Known,
  block: Block,
  wanted: Wanted,
  job: Job = {},
) {
  const { only, graded } = wanted;
  const key = keyOf(block);
  const results = (await resultFacts(data, now, block)).filter(only ?? (() => true));
  if (only && !results.length) return [];
  const stored = replaysIn(await data.db.get("derived", key));
  const due = results.filter(({ code }) => isDue(stored[code], graded));
  const made = await replayed(data, due, graded, job);
  const replayOf = (code: string) => (code in made ? made[code] : stored[code]) ?? null;
  if (due.length || (!only && Object.keys(stored).length > results.length)) {
    await data.db.cache(async (transaction) => {
      const latest = replaysIn(await transaction.get("derived", key));
      // A pass over the whole block also drops what was taken back.
      const value = only
        ? { ...(graded ? latest : made), ...(graded ? made : latest) }
        : Object.fromEntries(results.map(({ code }) => [code, replayOf(code)]));
      transaction.put("derived", key, { stamp: REPLAYS_STAMP, value });
    }, graded);
  }
  return results.flatMap((result): SharedResult[] => {
    const replay = replayOf(result.code);
    return replay ? [{ ...result, ...replay }] : [];
  });
}

/** The friends' results and the player's own, of one daily, or with null of all. */
export async function resultsBetween(
  data: Data,
  game: GameOrDaily | null,
  from: string,
  to: string,
  graded = false,
): Promise<SharedResult[]> {
  const blocks = blocksIn(await stampsOf(data), "games", "results").filter(
    (block) => isDated(block) && blockOf(from) <= block && block <= blockOf(to),
  );
  if (!blocks.length) return [];
  const now = await known(data);
  const within = (date: string | null): boolean => !!date && from <= date && date <= to;
  const only = (result: ResultFact): boolean =>
    (!game || result.game === game) && within(result.date);
  const each = blocks.map(async (block) => {
    const own = await historyOf(
      data,
      now,
      block,
      graded ? (id) => within(dateInId(id)) : undefined,
    );
    const received = await receivedIn(data, now, block, { only, graded });
    return [...own.flatMap(({ result }) => (result && only(result) ? result : [])), ...received];
  });
  return (await Promise.all(each)).flat();
}

/** The results of challenges and solo games, on the dice that `seeds` chooses. */
export async function undatedResults(
  data: Data,
  seeds: (seed: string) => boolean,
  graded: boolean,
) {
  const now = await known(data);
  // Only a replay tells a result's seed.
  const all = await receivedIn(data, now, UNDATED, { only: () => true, graded: false });
  let results = all.filter(({ seed }) => seeds(seed));
  if (graded && results.some((own) => !own.graded)) {
    const codes = new Set(results.map(({ code }) => code));
    results = await receivedIn(data, now, UNDATED, { only: ({ code }) => codes.has(code), graded });
  }
  for (const { id, result } of await wholeHistory(data, (block) => !isDated(block))) {
    if (!result || !seeds(result.seed)) continue;
    results.push((graded && !result.graded && (await gradedEntry(data, id))?.result) || result);
  }
  return results;
}

export interface Dice {
  game: GameOrDaily;
  date: string | null;
  seed?: string | null;
}

/** Without `graded` it comes at once, with the skills that are known so far. */
export async function standingsOn(
  data: Data,
  dice: Dice,
  graded = false,
  narrowed?: Roster,
): Promise<Standing[]> {
  const { game, date, seed } = dice;
  const results = await (date
    ? resultsBetween(data, game, date, date, graded)
    : undatedResults(data, (own) => own === seed, graded));
  if (!results.length) return [];
  const roster = narrowed ?? (await known(data)).roster;
  return data.engine.ask("league.standings", { field: { results, roster } });
}
