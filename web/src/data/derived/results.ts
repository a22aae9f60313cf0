// Results as the tables need them: replayed, and with their skill once that is worked out.

import type {
  GameOrDaily,
  Replayed,
  ResultFact,
  SharedResult,
  Standing,
} from "#generated/contract";
import { constants } from "../../engine/constants";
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

/** A block's received results. The engine shares work among those on the same dice. */
export async function receivedIn(
  data: Data,
  now: Known,
  block: Block,
  wanted: Wanted,
  job: Job = {},
) {
  const { only, graded } = wanted;
  const [key, stamp] = [`replays/${block}`, String(constants.grade_version)];
  const results = (await resultFacts(data, now, block)).filter(only ?? (() => true));
  if (only && !results.length) return [];
  const replaysIn = (row?: Cached<Replays>): Replays => (row?.stamp === stamp ? row.value : {});
  const stored = replaysIn(await data.db.get("derived", key));
  const order = ({ date, game }: ResultFact): string => `${date} ${game}`;
  const due = results
    .filter(({ code }) => stored[code] === undefined || (graded && stored[code]?.graded === false))
    .sort((a, b) => Number(order(a) < order(b)) - Number(order(a) > order(b)))
    .map(({ code }) => code);
  const replays = await mapInSlices(due, job, (codes) =>
    data.engine.ask("league.replay", { codes, graded }),
  );
  const made: Replays = Object.fromEntries(
    due.map((code, place) => [code, replays[place] ?? null]),
  );
  const replayOf = (code: string) => (code in made ? made[code] : stored[code]) ?? null;
  if (due.length || (!only && Object.keys(stored).length > results.length)) {
    await data.db.cache(async (transaction) => {
      const latest = replaysIn(await transaction.get("derived", key));
      // A pass over the whole block also drops what was taken back.
      const value = only
        ? { ...(graded ? latest : made), ...(graded ? made : latest) }
        : Object.fromEntries(results.map(({ code }) => [code, replayOf(code)]));
      transaction.put("derived", key, { stamp, value });
    }, graded);
  }
  return results.flatMap((result): SharedResult[] => {
    const replay = replayOf(result.code);
    return replay ? [{ ...result, ...replay }] : [];
  });
}

/** The friends' results and the player's own, of one daily. */
export async function resultsBetween(
  data: Data,
  game: GameOrDaily,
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
  const only = (result: ResultFact): boolean => result.game === game && within(result.date);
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

/** The results of challenges and solo games. With `seeds`, only those are returned, and graded. */
export async function undatedResults(data: Data, seeds?: (seed: string) => boolean) {
  const now = await known(data);
  const entries = await wholeHistory(data, (block) => !isDated(block));
  const received = await receivedIn(data, now, UNDATED, { only: () => true, graded: false });
  const own = entries.filter(({ result }) => result && (seeds?.(result.seed) ?? true));
  if (!seeds) return [...own.flatMap(({ result }) => result ?? []), ...received];
  const codes = new Set(received.filter(({ seed }) => seeds(seed)).map(({ code }) => code));
  const results = await receivedIn(data, now, UNDATED, {
    only: ({ code }) => codes.has(code),
    graded: true,
  });
  for (const { id, result } of own) {
    const graded = result?.graded ? result : (await gradedEntry(data, id))?.result;
    if (graded) results.push(graded);
  }
  return results;
}

export interface Dice {
  game: GameOrDaily;
  date: string | null;
  seed?: string | null;
}

/** Without `graded` it comes at once, with the skills that are known so far. */
export async function standingsOn(data: Data, dice: Dice, graded = false): Promise<Standing[]> {
  const { game, date, seed } = dice;
  // A challenge's results are few, so they are always graded.
  const results = await (date
    ? resultsBetween(data, game, date, date, graded)
    : undatedResults(data, (own) => own === seed));
  if (!results.length) return [];
  const { roster } = await known(data);
  return data.engine.ask("league.standings", { field: { results, roster } });
}
