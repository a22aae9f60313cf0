import type { GameId } from "#generated/contract";
import { GAMES, gameInfo } from "../../engine/constants";
import { useQuery, useTask } from "../../ui/services";
import { habitualMistakes, learningOf } from "../puzzles/learnt";

export type GameLearning = Awaited<ReturnType<typeof learningOf>>;

export const useLearning = (game: GameId) => useQuery((data) => learningOf(data, game), []);

export const useAllLearning = () =>
  useQuery((data) => {
    const taught = GAMES.filter((game) => gameInfo(game).ideas.length);
    return Promise.all(taught.map((game) => learningOf(data, game)));
  }, []);

export const useExample = (game: GameId, idea: string) =>
  useTask(async (data) => {
    const { engine } = data;
    const mistakes = await habitualMistakes(data, game, idea);
    const { puzzle, state } = await engine.ask("teaching.example", { game, idea, mistakes });
    return {
      state,
      solution: await engine.ask("teaching.solve", { puzzle, answer: null, played: null }),
    };
  }, []);
