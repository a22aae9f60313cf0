// Reads the overview for one date.

import type { DailyGameId, Overview, Result } from "#generated/contract";
import { DAILY_GAMES } from "../../engine/facts";

const recent = ({ dailies }: Overview, game: DailyGameId) =>
  dailies.find((own) => own.game === game);

export const resultOn = (overview: Overview, game: DailyGameId, date: string): Result | undefined =>
  recent(overview, game)?.results[date];

/** An overview that the first release left has only each game's own runs. */
const runsOf = ({ runs, dailies }: Overview) => [...runs, ...dailies.flatMap((own) => own.runs)];

export const streakOn = (overview: Overview, date: string): number =>
  Math.max(
    0,
    ...runsOf(overview).map((run) => (run.start <= date && date <= run.until ? run.length : 0)),
  );

export const playedOnTime = (overview: Overview, date: string): boolean =>
  runsOf(overview).some(({ start, until }) => start <= date && date < until);

export const unplayed = (overview: Overview, date: string): DailyGameId[] =>
  DAILY_GAMES.filter((game) => !resultOn(overview, game, date));
