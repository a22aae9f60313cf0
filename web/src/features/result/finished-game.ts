import type { GameState, Summary, VariantId } from "#generated/contract";
import { shelves } from "#generated/watches";
import type { Data } from "../../data/data";
import { dailiesOn } from "../../data/derived/history";
import { refreshStars } from "../../data/derived/stars";
import { finishGame } from "../../data/games";
import { preferredStandings } from "../../data/groups";
import { useQuery, useTask } from "../../ui/services";
import { useOverview } from "../../ui/status";

export const useFinishedGame = ({ id, record, reviewable }: GameState) =>
  useTask(
    async (data) => ({
      summary: await finishGame(data, id),
      review: reviewable ? await data.engine.ask("coaching.review", { source: { record } }) : null,
    }),
    [record],
  );

/** The stars, up to date on this watch's shelf. Null for any other variant. */
function starsBeside(data: Data, variant: VariantId) {
  const shelf = shelves.find((watches: VariantId[]) => watches.includes(variant));
  return shelf ? refreshStars(data, (own) => shelf.some((watch) => watch === own)) : null;
}

/** A solo game against everyone on its dice. It changes when a friend's result arrives. */
export function useJudgement({ date, setup: { seed } }: GameState, summary: Summary | undefined) {
  const overview = useOverview();
  return useQuery(
    async (data) => {
      if (!summary?.result) return undefined;
      const rows = seed ? await preferredStandings(data, { game: summary.game, date, seed }, true) : [];
      const same_day = date ? await dailiesOn(data, date, true) : [];
      const cabinet = await starsBeside(data, summary.variant);
      const given = { summary, rows, overview, same_day, cabinet };
      const judged = await data.engine.ask("history.judge", given);
      return { ...judged, rows };
    },
    [summary, overview],
  );
}

export type Judged = NonNullable<ReturnType<typeof useJudgement>["value"]>;

export const finalScores = ({ games_won, scores }: GameState): number[] => games_won ?? scores;
