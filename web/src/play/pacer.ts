// When things happen at the table: the dice tumble, a bot waits, a double tap counts once.

import { batch, signal } from "@preact/signals";
import type { Advice, GameState } from "#generated/contract";
import type { Clock, GameController, Step } from "./controller";

export const MS = { doubleTap: 320, tumble: 420, beat: 650, bot: 700, turn: 1300, finish: 1700 };
const HURRY = 0.3;

/** What the pace depends on besides the game, and where its sounds go. */
export interface Surroundings {
  calm(): boolean;
  fastBots(): boolean;
  usingKeyboard(): boolean;
  /** Of two tabs with one game, only the focused one moves the bots. */
  focused(): boolean;
  /** Whether the coming rolls leave nothing to decide. */
  drags(state: GameState): boolean;
  onThrow(): void;
  onLanding(state: GameState): void;
}

export interface Tumble {
  faces: number[];
  milliseconds: number;
}

export class Pacer {
  /** The state on show. While the dice tumble it is a move behind the saved one. */
  readonly shown;
  readonly tumble = signal<Tumble | null>(null);
  /** Whether the last move was made here just now. One from before is not animated again. */
  readonly fresh = signal(false);
  readonly busy = signal(false);
  readonly rollingOn = signal(false);
  /** False while the last move of the game is on show, before the result takes the table's place. */
  readonly settled = signal(true);
  readonly caughtUp = signal(false);
  readonly gone = signal(false);
  readonly error = signal<Error | undefined>(undefined);
  private paused = false;
  private closed = false;
  /** Whether the stored game changed during a step. */
  private lookAgain = false;
  private endWait: (() => void) | undefined;

  constructor(
    private readonly game: GameController,
    private readonly clock: Clock,
    private readonly around: Surroundings,
  ) {
    this.shown = signal(game.state);
  }

  /** While paused, as behind a dialog, bots and forced moves wait. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    if (!paused && !this.busy.peek()) void this.playOn();
  }

  close(): void {
    this.closed = true;
    this.skip();
  }

  /** Whether the next move will be made without the player. */
  movesByItself(): boolean {
    return this.game.movesByItself || this.rollingOn.peek();
  }

  play(move: string): void {
    void this.step(() => this.game.play(move), !this.around.usingKeyboard());
  }

  undo(): void {
    void this.step(() => this.game.undo());
  }

  toggleRollingOn(): void {
    this.rollingOn.value = !this.rollingOn.peek();
    if (this.rollingOn.peek()) this.play("roll");
  }

  async hint(): Promise<Advice | undefined> {
    let advice: Advice | undefined;
    await this.step(async () => {
      const hinted = await this.game.hint();
      advice = hinted.advice;
      return hinted.step;
    });
    return advice;
  }

  /** Ends the animation or wait at hand. It never makes a move for the player. */
  skip(): void {
    this.endWait?.();
  }

  /** Call when the stored game may have changed, as in another tab. */
  async catchUp(): Promise<void> {
    this.lookAgain = this.busy.peek();
    if (this.lookAgain || !(await this.game.isBehind().catch(() => false))) return;
    this.lookAgain = this.busy.peek();
    await this.step(() => this.game.catchUp(), false, this.around.focused());
  }

  private async step(make: () => Promise<Step>, tapped = false, playOn = true): Promise<void> {
    if (this.busy.peek() || this.closed) return;
    this.busy.value = true;
    this.skip();
    const doubleTapOver =
      tapped && new Promise<void>((done) => this.clock.after(MS.doubleTap, done));
    try {
      await this.show(await make());
    } catch (error) {
      this.error.value = error as Error;
      this.rollingOn.value = false;
    }
    await doubleTapOver;
    this.busy.value = false;
    if (this.error.peek() || this.gone.peek()) return;
    if (this.lookAgain) void this.catchUp();
    if (playOn) void this.playOn();
  }

  private async show(step: Step): Promise<void> {
    if (step === "same") return;
    const next = this.game.state;
    const moved = step === "made" && next.count > this.shown.peek().count;
    if (moved && next.rolled && !next.setup.real_dice && !this.closed) {
      this.around.onThrow();
      if (!this.around.calm()) {
        const milliseconds = MS.tumble * (this.hurried() ? 2 * HURRY : 1);
        this.tumble.value = { faces: next.rolled, milliseconds };
        await this.wait(milliseconds);
      }
    }
    if (moved && !this.closed) this.around.onLanding(next);
    batch(() => {
      this.tumble.value = null;
      this.fresh.value = moved;
      this.error.value = undefined;
      this.caughtUp.value = step === "caught_up";
      this.gone.value = step === "gone";
      this.settled.value = !moved || next.to_move !== null;
      if (step === "caught_up") this.rollingOn.value = false;
      this.shown.value = next;
    });
  }

  /** Makes the moves that are nobody's decision, each after a wait in which to see the last. */
  private async playOn(): Promise<void> {
    const state = this.shown.peek();
    const hasChoice = state.legal.length > 1;
    const othersWait = state.setup.seats.length > 1 && !this.around.drags(state);
    if (state.to_move === null || (!state.bot_to_move && (hasChoice || othersWait))) {
      this.rollingOn.value = false;
    }
    if (state.to_move === null) {
      if (!this.settled.peek()) await this.wait(MS.finish);
      if (this.shown.peek() === state) this.settled.value = true;
      return;
    }
    const due = (): boolean => this.shown.peek() === state && this.movesByItself() && !this.paused;
    if (!due()) return;
    const turnEnded = state.events.length > 1 || state.events[0]?.seat !== state.to_move;
    const wait = turnEnded ? MS.turn : state.bot_to_move ? MS.bot : MS.beat;
    await this.wait(this.hurried() ? Math.min(wait, MS.bot) * HURRY : wait);
    if (due()) await this.step(() => this.game.playOn());
  }

  private hurried(): boolean {
    return this.rollingOn.peek() || (this.around.fastBots() && this.shown.peek().bot_to_move);
  }

  private wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(milliseconds, resolve);
      this.endWait = () => {
        cancel();
        resolve();
      };
    });
  }
}
