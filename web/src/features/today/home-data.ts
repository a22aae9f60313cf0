import type { DailyGameId } from "#generated/contract";
import { gamesInProgress } from "../../data/games";
import { standingsOfDay } from "../../data/standings";
import { useQuery } from "../../ui/services";

export type { UnfinishedRow } from "../../data/rows";

export const useGamesInProgress = () => useQuery(gamesInProgress, []);

/** The results that have a place on a day. */
export const useRanked = (game: DailyGameId, date: string) =>
  useQuery(
    async (data) => (await standingsOfDay(data, game, date)).filter((row) => row.place),
    [date],
  ).value ?? [];
