import type { DaySoFar, GameState, Summary, VariantId } from "#generated/contract";
import { shelves } from "#generated/watches";
import { today } from "../../browser/today";
import type { Data } from "../../data/data";
import { dailiesOn } from "../../data/derived/history";
import { periodTable } from "../../data/derived/periods";
import { refreshStars } from "../../data/derived/stars";
import { allPlaying } from "../../data/facts/playing";
import { finishGame } from "../../data/games";
import { chosenRoster, preferredStandings } from "../../data/groups";
import { DAILIES, dailyId } from "../../engine/constants";
import { useQuery, useTask } from "../../ui/services";
import { useOverview } from "../../ui/status";

const reviewOf = (data: Data, { record, reviewable }: GameState) =>
  reviewable ? data.engine.ask("coaching.review", { source: { record } }) : null;

export const useFinishedGame = (state: GameState, withReview: boolean) =>
  useTask(
    async (data) => ({
      summary: await finishGame(data, state.id),
      review: withReview ? await reviewOf(data, state) : null,
    }),
    [state.record],
  );

export const useLateReview = (state: GameState, wanted: boolean) =>
  useTask(async (data) => (wanted ? reviewOf(data, state) : null), [state.record, wanted]).value;

/** The stars, up to date on this watch's shelf. Null for any other variant. */
function starsBeside(data: Data, variant: VariantId) {
  const shelf = shelves.find((watches: VariantId[]) => watches.includes(variant));
  return shelf ? refreshStars(data, (own) => shelf.some((watch) => watch === own)) : null;
}

const ownPlace = async (data: Data, date: string) =>
  (await periodTable(data, await chosenRoster(data), "day", date, true)).own;

/** The player's place in a day's table, in the chosen group. */
export const useOwnPlace = (date: string) => useQuery((data) => ownPlace(data, date), [date]).value;

async function daySoFar(data: Data, date: string): Promise<DaySoFar> {
  const ids = DAILIES.map((game) => dailyId(game, date));
  const begun = (await allPlaying(data)).filter(({ game }) => ids.includes(game.id));
  const under_way = begun.map(({ game }) => game.record);
  return { own: await ownPlace(data, date), today: data.clock().today, under_way };
}

/** A solo game against everyone on its dice. It changes when a friend's result arrives. */
export function useJudgement({ date, setup: { seed } }: GameState, summary: Summary | undefined) {
  const overview = useOverview();
  return useQuery(
    async (data) => {
      if (!summary?.result) return undefined;
      const rows = seed
        ? await preferredStandings(data, { game: summary.game, date, seed }, true)
        : [];
      const same_day = date ? await dailiesOn(data, date, true) : [];
      const cabinet = await starsBeside(data, summary.variant);
      const day = date && summary.mode === "daily" ? await daySoFar(data, date) : null;
      const given = { summary, rows, overview, same_day, cabinet, day };
      const judged = await data.engine.ask("history.judge", given);
      return { ...judged, rows };
    },
    [summary, overview, today.value],
  );
}

export type Judged = NonNullable<ReturnType<typeof useJudgement>["value"]>;

export const finalScores = ({ games_won, scores }: GameState): number[] => games_won ?? scores;
