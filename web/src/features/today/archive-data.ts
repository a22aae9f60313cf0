import type { GameOrDaily } from "#generated/contract";
import { gamesInProgress } from "../../data/games";
import { finishedBetween } from "../../data/history";
import { useQuery } from "../../ui/services";

export const useMonth = (game: GameOrDaily, first: string, following: string) =>
  useQuery(
    async (data) => ({
      ...(await finishedBetween(data, game, first, following)),
      begun: await gamesInProgress(data),
    }),
    [game, first],
  );
