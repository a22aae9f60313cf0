import type { GameId } from "#generated/contract";
import type { Data } from "../../data/data";
import { lean, summariesOf } from "../../data/derived/history";
import { openGame } from "../../data/games";
import { useQuery } from "../../ui/services";

/** A game in progress never shows its seed. */
async function finishedSeed(data: Data, id: string | undefined): Promise<string | null> {
  const state = id ? await openGame(data, id) : null;
  const seed = state?.to_move === null ? state.setup.seed : null;
  // The seed goes into lines that are meant to be run, so one from an edited backup must add none.
  return seed && /^[\w/-]+$/.test(seed) ? seed : null;
}

/** The player's faces, and the seed of the named game or else of the latest that has one. */
export const useFairness = (game: GameId, id: string | undefined) =>
  useQuery(
    async (data) => {
      const summaries = (await summariesOf(data, game)).map((own) => ({
        ...lean(own),
        faces: own.faces,
      }));
      // Only the app's dice are counted in `faces`.
      const seeded = summaries.filter(({ faces }) => faces.some(Boolean));
      const latest = seeded.sort((a, b) => b.started - a.started)[0];
      const seed = (await finishedSeed(data, id)) ?? (await finishedSeed(data, latest?.id));
      return { game, seed, spread: await data.engine.ask("history.fairness", { game, summaries }) };
    },
    [game, id],
  );
