// Another tab can play the same game, or erase it.

import type { GameController } from "./controller";
import type { Pacer } from "./pacer";

/** Shows the stored game if it differs from this tab's. */
export async function followOtherTab(game: GameController, pacer: Pacer): Promise<void> {
  // This tab's own move also differs from the store while it is being saved, so wait until it is.
  do {
    await pacer.whileBusy();
    // If the store cannot be read, the next move reports that.
    if (!(await game.isBehind().catch(() => false))) return;
  } while (pacer.busy.peek());
  await pacer.run(() => game.catchUp());
}
