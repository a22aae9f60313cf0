// The positions that the player got wrong.

import type { Missed, Puzzle } from "#generated/contract";
import type { Data } from "../data";
import { ALL, addFacts, dropFacts, factsIn, HERE } from "./facts";

const textOf = ({ puzzle, due }: Missed): string => JSON.stringify([puzzle, due]);

export const allMissed = (data: Data): Promise<Missed[]> => factsIn(data, "missed");

export async function noteAnswer(data: Data, puzzle: Puzzle, right: boolean): Promise<void> {
  const missed = await allMissed(data);
  const { today } = data.clock();
  const kept = await data.engine.ask("teaching.note_answer", { missed, puzzle, right, today });
  const [before, after] = [missed.map(textOf), kept.map(textOf)];
  await data.db.writeOrHold(async (transaction) => {
    const isGone = (own: Missed) => before.includes(textOf(own)) && !after.includes(textOf(own));
    await dropFacts(transaction, "missed", ALL, isGone);
    const added = kept.filter((own) => !before.includes(textOf(own)));
    await addFacts(transaction, HERE, { missed: added });
  });
}
