// The pace of rolling for the finish. It quickens with every move, so that a long wait stays short.

import { MS } from "./timers";

/** After this many moves the pace has doubled, and after twice as many it has tripled. */
const DOUBLED_AFTER = 4;
/** A roll that cannot finish takes this share of the time of one that can. */
const HOPELESS = 0.4;
const TUMBLING = 0.6;
/** A shorter one would cost two frames, and hardly be seen. */
const SHORTEST_TUMBLE_MS = 50;

export class Quickening {
  private moves = 0;
  private lastLanding = 0;
  /** Of the move under way. */
  tumble = MS.tumble;

  /** The pause before the next move. It makes up for the time that the last one ran over. */
  nextPause(canFinish: boolean, tumbles: boolean): number {
    this.moves += 1;
    const whole =
      (MS.finishingRoll * (canFinish ? 1 : HOPELESS)) / (1 + this.moves / DOUBLED_AFTER);
    const now = performance.now();
    // The first move was the player's tap, and had no plan to run over.
    const planned = (this.moves > 1 ? Math.min(this.lastLanding, now) : now) + whole;
    this.lastLanding = Math.max(planned, now);
    const left = this.lastLanding - now;
    const tumble = Math.min(left, whole * TUMBLING);
    this.tumble = tumbles && tumble >= SHORTEST_TUMBLE_MS ? tumble : 0;
    return left - this.tumble;
  }
}
