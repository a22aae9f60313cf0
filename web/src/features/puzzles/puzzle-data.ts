import { useEffect, useRef, useState } from "preact/hooks";
import type { GameId, GameState, Missed, Posed, Puzzle, Solution } from "#generated/contract";
import { freshSeed } from "../../browser/entropy";
import { cue } from "../../browser/feedback";
import { today } from "../../browser/today";
import { memory, settings } from "../../data/preferences";
import { facts } from "../../engine/facts";
import type { RouteTo } from "../../ui/routes";
import { useAction, useTask } from "../../ui/services";
import { sourceOf } from "../review/reviewing";

export const PUZZLES = facts.numbers.PUZZLES ?? 0;

/** One of the day's, from 0. The later ones are made meanwhile, in steps that hold up no tap. */
export function useDaysPuzzle({ record, date }: GameState, number: number) {
  const loaded = useTask(
    async ({ engine }) => ({
      number,
      ...(await engine.ask("teaching.of_the_day", { record, number })),
    }),
    [record, number],
  );
  const shown = Boolean(loaded.value);
  useTask(
    async ({ engine }) => {
      for (let later = number + 1; shown && date && later < PUZZLES; later++) {
        while (!(await engine.ask("teaching.prepare", { date, number: later })));
      }
    },
    [shown],
  );
  return loaded;
}

/** For a puzzle whose answer is not saved. */
export function useAnswering({ puzzle }: Posed) {
  const { run, busy, error } = useAction();
  const [solution, setSolution] = useState<Solution>();
  const onAnswer = (answer: string): void =>
    run(async ({ engine }) => setSolution(await engine.ask("teaching.solve", { puzzle, answer })));
  return { solution, busy, error, onAnswer };
}

/** Sounds the outcome of an answer given just now, and keeps a missed puzzle for later. */
export function useAnswerNoted(puzzle: Puzzle, solution: Solution | false | null | undefined) {
  const right = solution ? solution.right : undefined;
  useEffect(() => void (solution && cue(right ? "jump" : "bust", settings.value)), [right]);
  useTask(
    async ({ engine }) => {
      if (right === undefined) return;
      const given = { missed: memory.value.missed, puzzle, right, today: today.peek() };
      memory.set({ missed: await engine.ask("teaching.note_answer", given) });
    },
    [right],
  );
}

export const useSecondTry = (route: RouteTo<"retry">) =>
  useTask(async (data) => {
    const given = { source: await sourceOf(data, route), number: Number(route.step) - 1 };
    return data.engine.ask("teaching.second_try", given);
  }, []);

/** The missed puzzles whose day has come. */
export const dueNow = (game?: GameId, idea?: string): Missed[] =>
  memory.value.missed.filter(
    ({ puzzle, due }) =>
      due <= today.value && (!game || (puzzle.game === game && puzzle.idea === idea)),
  );

/** Missed ones first, and then new ones of the idea. Null when there is no more. */
export function usePractice({ game, idea }: RouteTo<"practice">, round: number) {
  // Its answer may not have been noted by the time that the next is asked for.
  const asked = useRef(new Set<string>());
  return useTask(
    async ({ engine }) => {
      const due = dueNow(game, idea).find(({ puzzle }) => !asked.current.has(puzzle.moves));
      if (due) {
        asked.current.add(due.puzzle.moves);
        const posed = await engine.ask("teaching.pose", { puzzle: due.puzzle });
        return { round, posed, again: true };
      }
      if (!game || !idea) return null;
      const posed = await engine.ask("teaching.to_practise", { game, idea, seed: freshSeed() });
      return { round, posed, again: false };
    },
    [round],
  );
}
