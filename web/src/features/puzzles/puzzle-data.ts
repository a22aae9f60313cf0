import { useEffect, useRef, useState } from "preact/hooks";
import type {
  Asked,
  GameId,
  GameState,
  OwnMistake,
  Posed,
  Puzzle,
  Solution,
} from "#generated/contract";
import { freshSeed } from "../../browser/entropy";
import { cue } from "../../browser/feedback";
import { today } from "../../browser/today";
import type { Data } from "../../data/data";
import { allMissed, noteAnswer } from "../../data/facts/missed";
import { settings } from "../../data/preferences";
import { constants } from "../../engine/constants";
import type { RouteTo } from "../../ui/routes";
import { useAction, useQuery, useTask } from "../../ui/services";
import { friendOf, sourceOf } from "../review/reviewing";
import { habitualMistakes } from "./learnt";
import { keptPuzzle, poseAhead } from "./posed-ahead";

export const PUZZLES = constants.numbers.PUZZLES ?? 0;

/**
 * The day's puzzle `number`, from 0. While `previewing` it is the one that was posed ahead, if
 * there is one. The later ones are then prepared.
 */
export function useDaysPuzzle(state: GameState, number: number, previewing: boolean) {
  const { record, date, count } = state;
  const loaded = useTask(
    async (data) => {
      const kept = previewing && date && number === count && (await keptPuzzle(data, date, number));
      if (kept) return { number, ...kept, solution: null };
      return { number, ...(await data.engine.ask("puzzles.pose", { record, number })) };
    },
    [record, number, previewing],
  );
  const shown = Boolean(loaded.value) && !previewing;
  useTask(
    async (data) => {
      for (let next = count; shown && next < PUZZLES; next++) await poseAhead(data, state, next);
    },
    [shown],
  );
  return loaded;
}

/** For a puzzle whose answer is not saved. `played` is the game's move, in a second try. */
export function useAnswering({ puzzle }: Posed, played: string | null = null) {
  const { run, busy, error } = useAction();
  const [solution, setSolution] = useState<Solution>();
  const onAnswer = (answer: string): void =>
    run(async ({ engine }) =>
      setSolution(await engine.ask("teaching.solve", { puzzle, answer, played })),
    );
  return { solution, busy, error, onAnswer };
}

/** Sounds the outcome of an answer given just now, and keeps a missed puzzle for later. */
export function useAnswerNoted(puzzle: Puzzle, solution: Solution | false | null | undefined) {
  const right = solution ? solution.right : undefined;
  useEffect(() => void (solution && cue(right ? "jump" : "bust", settings.value)), [right]);
  return useTask(async (data) => right !== undefined && noteAnswer(data, puzzle, right), [right])
    .error;
}

export const useSecondTry = (route: RouteTo<"retry">) =>
  useTask(async (data) => {
    const given = { source: await sourceOf(data, route), number: Number(route.step) - 1 };
    const posed = await data.engine.ask("teaching.second_try", given);
    return { posed, friend: await friendOf(data, given.source) };
  }, []);

/** The missed puzzles whose day has come. */
async function dueNow(data: Data, game: GameId | null = null, idea: string | null = null) {
  const missed = await allMissed(data);
  return missed.length
    ? data.engine.ask("teaching.due", { missed, today: today.peek(), game, idea })
    : [];
}

export const useDueCount = (): number =>
  useQuery((data) => dueNow(data), [today.value]).value?.length ?? 0;

/** An idea's endless puzzles, or without an idea the missed ones. Null when there are no more. */
export function usePractice({ game, idea }: RouteTo<"practice">, round: number) {
  const earlier = useRef<Asked[]>([]);
  const habitual = useRef<OwnMistake[]>(undefined);
  async function next(data: Data, asked: Asked[]) {
    const due = await dueNow(data, game, idea);
    if (!game || !idea) return data.engine.ask("teaching.to_repeat", { due, asked });
    habitual.current ??= await habitualMistakes(data, game, idea);
    const given = { game, idea, seed: freshSeed(), mistakes: habitual.current, due, asked };
    return data.engine.ask("teaching.to_practise", given);
  }
  return useTask(
    async (data) => {
      const posed = await next(data, earlier.current.slice(0, round));
      if (!posed) return null;
      earlier.current[round] = posed.asked;
      return { round, posed };
    },
    [round],
  );
}
