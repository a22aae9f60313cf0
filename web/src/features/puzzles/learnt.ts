// What the player's latest games show, for the Learn tab and for practice.

import type { GameId, OwnMistake } from "#generated/contract";
import type { Data } from "../../data/data";
import { storedRecord } from "../../data/games";
import { ownChoices } from "../../data/habits";

export async function learningOf(data: Data, game: GameId) {
  const summaries = await ownChoices(data, game);
  return { game, ...(await data.engine.ask("teaching.learning", { game, summaries })) };
}

/** The mistakes that an idea's example and practice follow. */
export async function habitualMistakes(
  data: Data,
  game: GameId,
  idea: string,
): Promise<OwnMistake[]> {
  const { ideas } = await learningOf(data, game);
  const habitual = ideas.find((own) => own.idea === idea)?.habitual ?? [];
  const records = new Map<string, string | null>();
  for (const { id } of habitual)
    if (!records.has(id)) records.set(id, await storedRecord(data, id));
  return habitual.flatMap(({ id, number }) => {
    const record = records.get(id);
    return record ? { record, number } : [];
  });
}
