// Disables one control for a moment, so that a stray second tap makes no move.

import { signal } from "@preact/signals";
import type { GameState } from "#generated/contract";
import type { Surroundings } from "./surroundings";
import { MS } from "./timers";

/** Names for the controls that are not moves. A move's button has the move as its name. */
export const CONTROL = { undo: "#undo", finish: "#finish" };

export class TapGuard {
  /** The control that ignores taps for now. */
  readonly blocked = signal<string | null>(null);
  /** The same control, while it does so for longer than a double tap. */
  readonly unlit = signal<string | null>(null);
  private lastTapped: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly around: Surroundings) {}

  /** False for the second half of a double tap. A key is never refused. */
  accept(control: string): boolean {
    if (this.around.usingKeyboard()) return true;
    if (this.blocked.peek() === control) return false;
    this.lastTapped = control;
    this.block(control, MS.doubleTap);
    return true;
  }

  /** When the turn passes to a person, a tap that comes a moment late must not play for them. */
  afterMove(before: GameState, after: GameState): void {
    const seat = after.to_move;
    if (seat === null || seat === before.to_move || after.bot_to_move) return;
    if (after.setup.real_dice || this.around.usingKeyboard()) return;
    if (!before.bot_to_move) this.block(this.lastTapped, MS.handover);
    // The button that sped up the bots has just become "Roll for the finish".
    else if (this.around.nearFinish(after, seat)) this.block(CONTROL.finish, MS.handover);
  }

  private block(control: string | null, milliseconds: number): void {
    clearTimeout(this.timer);
    this.blocked.value = control;
    this.unlit.value = milliseconds > MS.doubleTap ? control : null;
    this.timer = setTimeout(() => {
      this.blocked.value = null;
      this.unlit.value = null;
    }, milliseconds);
  }
}
