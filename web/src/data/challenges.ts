// Challenges by link. The engine makes series of the results that have no date.

import type { Series, SharedResult } from "#generated/contract";
import type { Data } from "./data";
import { ownDevices } from "./friends";
import { withGrades } from "./grading";
import { profileOf } from "./profile";
import { resultsOnSeed } from "./standings";

/** A challenge's seed is hex digits. These ranges pass over the dailies', which begin with "di". */
const HEX_SEEDS = [
  { from: "0", to: "dg" },
  { from: "e", to: "g" },
];

/** The latest first. */
export async function allSeries(data: Data): Promise<Series[]> {
  const ranges = HEX_SEEDS.map((range) => data.db.inRange("results", { index: "seed", ...range }));
  const undated = (await Promise.all(ranges)).flat();
  if (!undated.length) return [];
  const { roster } = await profileOf(data);
  const own = await ownDevices(data, roster);
  // Most of the player's solo games were never sent to anyone.
  const isSent = ({ player, series }: SharedResult) => series || !own.includes(player);
  const seeds = new Set(undated.filter(isSent).map(({ seed }) => seed));
  const results = await withGrades(
    data,
    undated.filter(({ seed }) => seeds.has(seed)),
  );
  return data.engine.ask("challenges.series", { results, roster });
}

/** Notes that a solo game has gone out as a challenge, so that it waits for an answer. */
export async function markSent(data: Data, seed: string): Promise<void> {
  const [only, ...others] = await resultsOnSeed(data, seed);
  if (!only || only.series || only.date || others.length) return;
  const series = await data.engine.ask("challenges.opening_mark", { seed, player: only.player });
  await data.db.amendResults(new Map([[only.code, { series }]]));
}

/** Notes that the message with a series has gone out. */
export async function markAnswered(data: Data, { legs }: Series): Promise<void> {
  const unsent = legs.flatMap(({ results }) => results.flatMap((row) => (row?.unsent ? row : [])));
  await data.db.amendResults(new Map(unsent.map(({ code }) => [code, { unsent: false }])));
}
