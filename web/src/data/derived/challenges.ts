// Challenges by link. The engine makes series of the results that have no date.

import type { Series, SharedResult } from "#generated/contract";
import { constants } from "../../engine/constants";
import type { Data } from "../data";
import { isDated } from "../facts/blocks";
import { blocksIn, factsIn, stampsOf } from "../facts/facts";
import { known } from "./known";
import { undatedResults } from "./results";

/** The latest first. With `seeds`, only the series on those dice, with their skills. */
export async function allSeries(data: Data, seeds?: string[]): Promise<Series[]> {
  if (blocksIn(await stampsOf(data), "games", "results").every(isDated)) return [];
  const undated = await undatedResults(
    data,
    (seed) => seeds?.includes(seed) ?? true,
    Boolean(seeds),
  );
  const statements = await factsIn(data, "statements");
  const named = new Set(statements.map(({ text }) => text));
  // Most of the player's solo games were never sent to anyone.
  const isSent = ({ source, seed }: SharedResult): boolean =>
    source !== "free" || named.has(seed.slice(0, constants.seed_digits));
  const sent = new Set(undated.filter(isSent).map(({ seed }) => seed));
  if (!sent.size) return [];
  const results = undated.filter(({ seed }) => sent.has(seed));
  const { roster } = await known(data);
  return data.engine.ask("challenges.series", { results, statements, roster });
}
