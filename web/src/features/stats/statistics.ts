import type { GameOrDaily } from "#generated/contract";
import { today } from "../../browser/today";
import { summariesOf } from "../../data/history";
import { useQuery } from "../../ui/services";

export const useStatistics = (game: GameOrDaily) =>
  useQuery(
    async (data) => {
      const given = { game, summaries: await summariesOf(data, game), today: today.value };
      return { game, stats: await data.engine.ask("history.statistics", given) };
    },
    [game, today.value],
  );
