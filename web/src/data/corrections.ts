// Saving a change to a game, and passing it on to the rematches that took its names and its tally.

import type { GameState } from "#generated/contract";
import { Failure } from "../engine/failure";
import type { Data } from "./data";
import { refreshOverview } from "./derived/overview";
import { isDated } from "./facts/blocks";
import { blocksIn, factsIn, stampsOf } from "./facts/facts";
import { allPlaying } from "./facts/playing";
import { countedGame, saveMove } from "./games";

/** For a game with no open table. It may end with this, or go on again. */
export async function saveCorrection(data: Data, state: GameState, previous: string, now: number) {
  if (!(await saveMove(data, state, previous, now))) throw new Failure("stale");
  await passOnChange(data, state, previous);
}

/** The change stands whether or not this succeeds. */
export const passOnChange = (data: Data, changed: GameState, was: string): Promise<unknown> =>
  mendRematches(data, changed, was)
    .then(() => refreshOverview(data))
    .catch(() => {});

/** `was` is the record before the change. */
async function mendRematches(data: Data, changed: GameState, was: string): Promise<void> {
  const blocks = blocksIn(await stampsOf(data), "games").filter((block) => !isDated(block));
  const stored = await Promise.all(blocks.map((block) => factsIn(data, "games", block)));
  const games = [...(await allPlaying(data)).map(({ game }) => game), ...stored.flat()];
  const seen = new Set([changed.id]);
  const passOn = async (last: GameState, before: string): Promise<void> => {
    // Searching the text spares the engine a replay of every game.
    const link = `"follows":{"id":"${last.id}"`;
    for (const { id } of games.filter(({ record }) => record.includes(link))) {
      if (seen.has(id)) continue;
      seen.add(id);
      await mend(id, last.record, before);
    }
  };
  const mend = async (id: string, last: string, before: string): Promise<void> => {
    const game = await countedGame(data, id);
    if (!game) return;
    const { record, touched } = game;
    const mended = await data.engine.ask("seats.keep_in_step", { record, was: before, last });
    if (!mended) return;
    if (await saveMove(data, mended, record, touched)) await passOn(mended, record);
    // Another tab has moved in it meanwhile.
    else if ((await countedGame(data, id))?.record !== record) await mend(id, last, before);
  };
  await passOn(changed, was);
}
