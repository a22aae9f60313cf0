import type { GameId } from "#generated/contract";
import type { Data } from "../../data/data";
import { summariesOf } from "../../data/derived/history";
import { constants, GAMES, gameInfo } from "../../engine/constants";
import { useQuery, useTask } from "../../ui/services";

async function learningOf(data: Data, game: GameId) {
  const taught = (await summariesOf(data, game)).filter(({ ideas }) => ideas);
  const summaries = taught
    .sort((a, b) => b.started - a.started)
    .slice(0, constants.games_learnt_from);
  return { game, ...(await data.engine.ask("teaching.learning", { game, summaries })) };
}

export type GameLearning = Awaited<ReturnType<typeof learningOf>>;

export const useLearning = (game: GameId) => useQuery((data) => learningOf(data, game), []);

export const useAllLearning = () =>
  useQuery((data) => {
    const taught = GAMES.filter((game) => gameInfo(game).ideas.length);
    return Promise.all(taught.map((game) => learningOf(data, game)));
  }, []);

export const useExample = (game: GameId, idea: string) =>
  useTask(async ({ engine }) => {
    const { puzzle, state } = await engine.ask("teaching.example", { game, idea });
    return { state, solution: await engine.ask("teaching.solve", { puzzle, answer: null }) };
  }, []);
