// Reads the overview for one date.

import type { DailyId, Overview, Result } from "#generated/contract";
import { DAILIES } from "../../engine/facts";

const recent = ({ dailies }: Overview, game: DailyId) => dailies.find((own) => own.game === game);

export const resultOn = (overview: Overview, game: DailyId, date: string): Result | undefined =>
  recent(overview, game)?.results[date];

/** An old stored overview has only each daily's runs, until the engine rebuilds it. */
const runsOf = ({ runs, dailies }: Overview) => [...runs, ...dailies.flatMap((own) => own.runs)];

export const streakOn = (overview: Overview, date: string): number =>
  Math.max(
    0,
    ...runsOf(overview).map((run) => (run.start <= date && date <= run.until ? run.length : 0)),
  );

export const playedOnTime = (overview: Overview, date: string): boolean =>
  runsOf(overview).some(({ start, until }) => start <= date && date < until);

export const unplayed = (overview: Overview, date: string): DailyId[] =>
  DAILIES.filter((game) => !resultOn(overview, game, date));
