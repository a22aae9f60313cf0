import type { DailyId, GameId } from "#generated/contract";
import { addDays, dateOf } from "../../browser/dates";
import { today } from "../../browser/today";
import { allSeries } from "../../data/derived/challenges";
import { gamesInProgress, hasStoredGames, type Unfinished } from "../../data/derived/overview";
import { discardGame, isDiscardable } from "../../data/games";
import { preferredStandings } from "../../data/groups";
import { memory } from "../../data/preferences";
import { GAMES, isDaily, tableOf } from "../../engine/constants";
import type { Route } from "../../ui/routes";
import { useAction, useQuery } from "../../ui/services";
import { useOverview, useUpgrade } from "../../ui/status";
import { finishedGames } from "./dailies";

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
 * Whether a game's lesson is on offer, which it is until the game or the lesson has been tried.
 * It asks the engine nothing, so the answer comes while Python downloads.
 */
export function useLessonOffers(): (game: GameId) => boolean {
  const finished = finishedGames(useOverview());
  const begun = useGamesInProgress().value?.map(({ game }) => game) ?? [];
  const migrating = useUpgrade().done !== undefined;
  const uncounted = useQuery(hasStoredGames, []).value && !finished.length;
  const tried = [...finished, ...begun].map((name) => (isDaily(name) ? tableOf(name) : name));
  const known = [...tried, ...memory.value.lessons];
  return (game) => !migrating && !uncounted && !known.includes(game);
}

/** The first game's lesson has the plain address. */
export const lessonOf = (game: GameId): Route => ({
  screen: "lesson",
  game: game === GAMES[0] ? undefined : game,
});

/** A day's ranked results. */
export const useRanked = (game: DailyId, date: string) =>
  useQuery(
    async (data) => (await preferredStandings(data, { game, date })).filter((row) => row.place),
    [date],
  ).value ?? [];

export const useWaitingChallenges = () =>
  useQuery(async (data) => (await allSeries(data)).filter(({ waiting }) => waiting), []).value ??
  [];
