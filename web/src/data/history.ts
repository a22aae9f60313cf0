// Queries about the player's own finished games.

import type { DailyId, GameOrDaily, Summary } from "#generated/contract";
import { startOf } from "../browser/dates";
import { DAILIES, dailyId } from "../engine/facts";
import type { Data } from "./data";

/** Years of mistakes would take longer to send to the engine than all the rest to count. */
export const withoutIdeas = ({ ideas, ...rest }: Summary): Summary => rest;

export const wholeSummariesOf = (data: Data, game: GameOrDaily): Promise<Summary[]> =>
  data.db.inRange("summaries", { index: "game", from: game });

export const summariesOf = async (data: Data, game: GameOrDaily): Promise<Summary[]> =>
  (await wholeSummariesOf(data, game)).map(withoutIdeas);

export const hasFinished = async (data: Data, game: DailyId, date: string): Promise<boolean> =>
  (await data.db.get("summaries", dailyId(game, date))) !== undefined;

/** The finished dailies of a date, in the games' order. */
export async function dailiesOn(data: Data, date: string): Promise<Summary[]> {
  const each = DAILIES.map((game) => data.db.get("summaries", dailyId(game, date)));
  return (await Promise.all(each)).filter((summary) => summary !== undefined);
}

/** The dailies of these dates, and the other games that were begun on them. */
export async function finishedBetween(data: Data, game: GameOrDaily, from: string, to: string) {
  const [dated, begun] = await Promise.all([
    data.db.inRange("summaries", { index: "date", from, to }),
    data.db.inRange("summaries", { index: "started", from: startOf(from), to: startOf(to) - 1 }),
  ]);
  return {
    dailies: dated.filter((summary) => summary.game === game && summary.mode === "daily"),
    others: begun.filter((summary) => summary.game === game && summary.mode !== "daily"),
  };
}
