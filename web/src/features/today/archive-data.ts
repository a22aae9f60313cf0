import type { GameId } from "#generated/contract";
import { discardGame, gamesInProgress } from "../../data/games";
import { finishedBetween } from "../../data/history";
import { useAction, useQuery } from "../../ui/services";

export const useMonth = (game: GameId, first: string, following: string) =>
  useQuery(
    async (data) => ({
      ...(await finishedBetween(data, game, first, following)),
      begun: (await gamesInProgress(data)).filter((row) => row.game === game),
    }),
    [game, first],
  );

export function useDiscarding() {
  const { run, error } = useAction();
  return { error, discard: (id: string) => run((data) => discardGame(data, id)) };
}
