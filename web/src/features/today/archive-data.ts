import type { GameOrDaily } from "#generated/contract";
import { finishedBetween } from "../../data/derived/history";
import { gamesInProgress } from "../../data/derived/overview";
import { useQuery } from "../../ui/services";

export const useMonth = (game: GameOrDaily, first: string, following: string) =>
  useQuery(
    async (data) => ({
      ...(await finishedBetween(data, game, first, following)),
      begun: await gamesInProgress(data),
    }),
    [game, first],
  );
