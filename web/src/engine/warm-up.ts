import type { GameId, VariantId } from "#generated/contract";
import type { Engine } from "./engine";
import { checkCancelled, type Job } from "./slices";

/** Enough for a first review to be as quick as later ones. More steps solve every position. */
export const FIRST_STEPS = 3;

/** Solves ahead in short calls what a first review would solve in a long one. */
export async function warmUp(engine: Engine, game: GameId | VariantId, job: Job, steps = Infinity) {
  for (let step = 0; step < steps; step++) {
    checkCancelled(job);
    if (!(await engine.ask("history.warm_up", { game, step }))) return;
  }
}
