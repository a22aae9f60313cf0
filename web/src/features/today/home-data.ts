import type { DailyId } from "#generated/contract";
import { addDays, dateOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { allSeries } from "../../data/derived/challenges";
import { gamesInProgress, type Unfinished } from "../../data/derived/overview";
import { standingsOn } from "../../data/derived/results";
import { discardGame, isDiscardable } from "../../data/games";
import { useAction, useQuery } from "../../ui/services";

export { isDiscardable, type Unfinished };

const DAYS_ON_HOME = 7;

/** A game that can be discarded leaves Home for the archive after a week untouched. */
export const staysOnHome = (row: Unfinished): boolean =>
  !isDiscardable(row) || dateOf(row.touched) >= addDays(today.value, -DAYS_ON_HOME);

export function useDiscarding() {
  const { run, error } = useAction();
  return { error, discard: (id: string) => run((data) => discardGame(data, id)) };
}

export const useGamesInProgress = () => useQuery(gamesInProgress, []);

/** A day's ranked results. */
export const useRanked = (game: DailyId, date: string) =>
  useQuery(
    async (data) => (await standingsOn(data, { game, date })).filter((row) => row.place),
    [date],
  ).value ?? [];

export const useWaitingChallenges = () =>
  useQuery(async (data) => (await allSeries(data)).filter(({ waiting }) => waiting), []).value ??
  [];
