// Reads the overview for one date.

import type { DailyId, GameOrDaily, Overview, Result } from "#generated/contract";
import { DAILIES } from "../../engine/constants";

const recent = ({ dailies }: Overview, game: DailyId) => dailies.find((own) => own.game === game);

export const resultOn = (overview: Overview, game: DailyId, date: string): Result | undefined =>
  recent(overview, game)?.results[date];

export const streakOn = (overview: Overview, date: string): number =>
  Math.max(
    0,
    ...overview.runs.map((run) => (run.start <= date && date <= run.until ? run.length : 0)),
  );

export const playedOnTime = (overview: Overview, date: string): boolean =>
  overview.runs.some(({ start, until }) => start <= date && date < until);

export const unplayed = (overview: Overview, date: string): DailyId[] =>
  DAILIES.filter((game) => !resultOn(overview, game, date));

/** One that is `begun` comes first. Undefined once the day is done. */
export function nextDaily(overview: Overview, date: string, begun: GameOrDaily[]) {
  const left = unplayed(overview, date);
  return begun.flatMap((game) => left.filter((own) => own === game))[0] ?? left[0];
}

/** An overview that an earlier release stored has only the dailies. */
export const finishedGames = ({ played, dailies }: Overview): string[] => [
  ...played,
  ...dailies.flatMap(({ game, results }) => (Object.keys(results).length ? game : [])),
];
