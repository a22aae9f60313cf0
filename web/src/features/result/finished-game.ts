import type { GameState, Summary } from "#generated/contract";
import { finishGame } from "../../data/games";
import { withGrades } from "../../data/grading";
import { dailiesOn } from "../../data/history";
import { resultsOnSeed, standingsOf } from "../../data/standings";
import { useQuery, useTask } from "../../ui/services";
import { useOverview } from "../../ui/status";

export const useFinishedGame = ({ id, record, reviewable }: GameState) =>
  useTask(
    async (data) => ({
      summary: await finishGame(data, id, record),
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
      const results = seed ? await withGrades(data, await resultsOnSeed(data, seed)) : [];
      const rows = await standingsOf(data, results);
      const same_day = date ? await dailiesOn(data, date) : [];
      const judged = await data.engine.ask("history.judge", { summary, rows, overview, same_day });
      return { ...judged, rows };
    },
    [summary, overview],
  );
}

export type Judged = NonNullable<ReturnType<typeof useJudgement>["value"]>;

export const finalScores = ({ games_won, scores }: GameState): number[] => games_won ?? scores;
