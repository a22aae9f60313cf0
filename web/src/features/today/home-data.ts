import type { DailyId, GameId } from "#generated/contract";
import { addDays, dateOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { dailyUi } from "../../dailies/registry";
import { allSeries } from "../../data/derived/challenges";
import { gamesInProgress, hasAPast, type Unfinished } from "../../data/derived/overview";
import { standingsOn } from "../../data/derived/results";
import { discardGame, isDiscardable } from "../../data/games";
import { memory } from "../../data/preferences";
import { GAMES } from "../../engine/constants";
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

/**
 * The lesson to offer with a daily, given the games that were `tried`. The first game's is only
 * for a newcomer.
 */
export function useLessons(tried: string[]): (daily: DailyId) => GameId | undefined {
  const isKnown = useQuery(hasAPast, []).value || tried.length > 0;
  const past = [...tried, ...memory.value.lessons, isKnown && GAMES[0]];
  return (daily) => {
    const { lesson } = dailyUi(daily);
    return past.includes(lesson) ? undefined : lesson;
  };
}

/** A day's ranked results. */
export const useRanked = (game: DailyId, date: string) =>
  useQuery(
    async (data) => (await standingsOn(data, { game, date })).filter((row) => row.place),
    [date],
  ).value ?? [];

export const useWaitingChallenges = () =>
  useQuery(async (data) => (await allSeries(data)).filter(({ waiting }) => waiting), []).value ??
  [];
