// Queries that compare the player with their friends on one set of dice.

import type {
  Field,
  GameOrDaily,
  OwnDay,
  SharedResult,
  Standing,
  Summary,
} from "#generated/contract";
import { dailyId, isDaily } from "../engine/facts";
import type { Data } from "./data";
import { profileOf } from "./profile";

const ownDay = ({ game, date, result, hinted }: Summary): OwnDay => ({
  game,
  date,
  result,
  hinted,
});

export async function fieldOf(data: Data, results: SharedResult[]): Promise<Field> {
  const ids = new Set(
    results.flatMap(({ game, date }) => (date && isDaily(game) ? dailyId(game, date) : [])),
  );
  const [{ roster }, days] = await Promise.all([
    profileOf(data),
    data.db.getMany("summaries", [...ids]),
  ]);
  return { results, roster, own_days: [...days.values()].map(ownDay) };
}

export async function resultsBetween(data: Data, game: GameOrDaily, from: string, to: string) {
  const found = await data.db.inRange("results", { index: "date", from, to });
  return found.filter((result) => result.game === game);
}

export const resultsOnSeed = (data: Data, seed: string): Promise<SharedResult[]> =>
  data.db.inRange("results", { index: "seed", from: seed });

export async function standingsOf(data: Data, results: SharedResult[]): Promise<Standing[]> {
  if (!results.length) return [];
  return data.engine.ask("league.standings", { field: await fieldOf(data, results) });
}

/** At once, with the skills that are known so far. */
export const standingsOfDay = async (
  data: Data,
  game: GameOrDaily,
  date: string,
): Promise<Standing[]> => standingsOf(data, await resultsBetween(data, game, date, date));
