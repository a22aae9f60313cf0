// Reads the overview for one date.

import type { DailyGameId, Overview, Result } from "#generated/contract";
import { DAILY_GAMES } from "../../engine/facts";

const recent = ({ dailies }: Overview, game: DailyGameId) =>
  dailies.find((own) => own.game === game);

export const resultOn = (overview: Overview, game: DailyGameId, date: string): Result | undefined =>
  recent(overview, game)?.results[date];

export const streakOn = (overview: Overview, game: DailyGameId, date: string): number =>
  recent(overview, game)?.runs.find(({ start, until }) => start <= date && date <= until)?.length ??
  0;

export const unplayed = (overview: Overview, date: string): DailyGameId[] =>
  DAILY_GAMES.filter((game) => !resultOn(overview, game, date));
