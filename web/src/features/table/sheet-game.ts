import type { GameId } from "#generated/contract";
import { openGame } from "../../data/games";
import { useQuery } from "../../ui/services";

/** The game to fill the sheet with, or null for a blank one. */
export const useSheetGame = (game: GameId, id: string | undefined) =>
  useQuery(async (data) => {
    const state = id ? await openGame(data, id) : null;
    return state?.game === game ? state : null;
  }, []);
