// Disables one control for a moment, so that a stray second tap makes no move.

import { signal } from "@preact/signals";
import type { GameState } from "#generated/contract";
import type { Surroundings } from "./surroundings";
import { MS } from "./timers";

/** Names for the controls that are not moves. A move's button has the move as its name. */
export const CONTROL = { finish: "#finish", all: "#all" };

/** Whether `blocked` or `unlit`, with this value, holds for a control. */
export const holdsFor = (value: string | null | undefined, control: string): boolean =>
  value === control || value === CONTROL.all;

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
    if (holdsFor(this.blocked.peek(), control)) return false;
    this.lastTapped = control;
    this.block(control, MS.doubleTap);
    return true;
  }

  /** When the turn passes to a person, a tap that comes a moment late must not play for them. */
  afterMove(before: GameState, after: GameState): void {
    const seat = after.to_move;
    if (seat === null || before.to_move === null || before.bot_to_move || after.bot_to_move) return;
    if (after.setup.real_dice || this.around.usingKeyboard()) return;
    // Near the finish the buttons are others, so any of them may now be under the finger.
    const { nearFinish } = this.around;
    const [was, is] = [nearFinish(before, before.to_move), nearFinish(after, seat)];
    if (seat !== before.to_move) this.block(was || is ? CONTROL.all : this.lastTapped, MS.handover);
    else if (was !== is) this.block(CONTROL.all, MS.doubleTap);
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
