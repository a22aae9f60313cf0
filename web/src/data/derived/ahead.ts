// What the engine works out at one start, so that a later one can draw it before Python.

import { constants } from "../../engine/constants";
import type { Data } from "../data";
import { allPlaying } from "../facts/playing";
import { resumeGame } from "../games";
import type { Cached } from "./cache";
import { previewIn } from "./previews";

const PREFIX = "ahead/";

export async function keptAhead<Value>({ db }: Data, date: string, name: string) {
  const row = await db.get<Cached<Value>>("derived", `${PREFIX}${date}/${name}`);
  return row?.stamp === constants.preview_version ? row.value : undefined;
}

/** Keeps values of a date by their names, and drops those of past days. */
export function keepAhead(data: Data, date: string, values: Record<string, unknown>) {
  const earliest = PREFIX + data.clock().today;
  return data.db.cache(async (transaction) => {
    for (const key of (await transaction.list("derived", PREFIX)).keys()) {
      if (key < earliest) transaction.put("derived", key, undefined);
    }
    for (const [name, value] of Object.entries(values)) {
      const row: Cached<unknown> = { stamp: constants.preview_version, value };
      transaction.put("derived", `${PREFIX}${date}/${name}`, row);
    }
  }, false);
}

/** Gives a preview to each game under way that has none that this build can draw. */
export async function renewPreviews(data: Data): Promise<void> {
  for (const { game, cache } of await allPlaying(data)) {
    if (!previewIn(cache)) await (await resumeGame(data, game.id))?.answer.catch(() => {});
  }
}
