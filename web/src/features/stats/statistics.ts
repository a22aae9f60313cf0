import type { GameOrDaily } from "#generated/contract";
import { today } from "../../browser/today";
import { lean, summariesOf } from "../../data/derived/history";
import { useQuery } from "../../ui/services";

export const useStatistics = (game: GameOrDaily) =>
  useQuery(
    async (data) => {
      const summaries = (await summariesOf(data, game)).map(lean);
      const given = { game, summaries, today: today.value };
      return { game, stats: await data.engine.ask("history.statistics", given) };
    },
    [game, today.value],
  );
