import type { GameState, Summary } from "#generated/contract";
import { dailiesOn } from "../../data/derived/history";
import { standingsOn } from "../../data/derived/results";
import { finishGame } from "../../data/games";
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

/** A solo game against everyone on its dice. It changes when a friend's result arrives. */
export function useJudgement({ date, setup: { seed } }: GameState, summary: Summary | undefined) {
  const overview = useOverview();
  return useQuery(
    async (data) => {
      if (!summary?.result) return undefined;
      const rows = seed ? await standingsOn(data, { game: summary.game, date, seed }, true) : [];
      const same_day = date ? await dailiesOn(data, date) : [];
      const judged = await data.engine.ask("history.judge", { summary, rows, overview, same_day });
      return { ...judged, rows };
    },
    [summary, overview],
  );
}

export type Judged = NonNullable<ReturnType<typeof useJudgement>["value"]>;

export const finalScores = ({ games_won, scores }: GameState): number[] => games_won ?? scores;
