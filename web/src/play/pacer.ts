// When things happen at the table: the dice tumble, a bot waits, a double tap counts once.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Advice, GameState } from "#generated/contract";
import type { Clock, GameController, Step } from "./controller";
import { EarlyTap } from "./early-tap";

export const MS = {
  doubleTap: 320,
  tumble: 420,
  /** How long a roll that leaves no choice stays in view. */
  read: 950,
  /** From a kept die to the next roll. */
  beat: 500,
  bot: 700,
  turn: 1300,
  /** How long the scores of a match's game stay, however quick the bots are. */
  scores: 4500,
  /** How long the control that one seat was tapping ignores taps once it is the next seat's. */
  handover: 700,
  finish: 2300,
};
const HURRY = 0.3;
export const CONTROL = { undo: "#undo", finish: "#finish" };

/** What the pace depends on besides the game, and where its sounds go. */
export interface Surroundings {
  calm(): boolean;
  fastBots(): boolean;
  usingKeyboard(): boolean;
  /** Of two tabs with one game, only the focused one moves the bots. */
  focused(): boolean;
  /** Whether the next move is a roll that the player need not tap for. */
  rollsByItself(state: GameState): boolean;
  /** Whether a seat can roll for the finish, now or when its turn comes. */
  nearFinish(state: GameState, seat: number): boolean;
  /** Whether the last move ended one game of a match. */
  endedAGame(state: GameState): boolean;
  /** The moment at which dice that have landed are best drawn. */
  timeToDraw(): Promise<void>;
  onThrow(): void;
  onLanding(state: GameState): void;
}

export interface Tumble {
  /** Null for as long as the engine has not answered, and the dice must not land. */
  faces: number[] | null;
  milliseconds: number;
}

export class Pacer {
  /** The state on show. While the dice tumble it is a move behind the saved one. */
  readonly shown;
  readonly tumble = signal<Tumble | null>(null);
  /** Whether the last move was made here just now. One from before is not animated again. */
  readonly fresh = signal(false);
  readonly busy = signal(false);
  /** The control that was tapped just now, and ignores a second tap: a move, or one of `CONTROL`. */
  readonly resting = signal<string | null>(null);
  /** The seat that is rolling for the finish. */
  readonly finisher = signal<number | null>(null);
  /** False while the last move of the game is on show, before the result takes the table's place. */
  readonly settled = signal(true);
  readonly caughtUp = signal(false);
  readonly gone = signal(false);
  readonly error = signal<Error | undefined>(undefined);
  /** Whether what is on show is a preview, which the engine has yet to confirm. */
  readonly previewing = signal(false);
  early: EarlyTap | undefined;
  private paused = false;
  private closed = false;
  /** Whether the stored game changed during a step. */
  private lookAgain = false;
  private stepUnderWay: Promise<void> | undefined;
  private lastTapped: string | null = null;
  private endWait: (() => void) | undefined;
  private endRest: (() => void) | undefined;

  constructor(
    private readonly game: GameController,
    private readonly clock: Clock,
    private readonly around: Surroundings,
  ) {
    this.shown = signal(game.state);
  }

  /** Call at once if the controller's state is a preview. A game that cannot be opened is gone. */
  awaitEngine(opened: Promise<GameState>, engineFailed: ReadonlySignal<boolean>): void {
    this.previewing.value = true;
    const confirm = (state: GameState): boolean => {
      const same = this.game.confirm(state);
      batch(() => {
        this.shown.value = state;
        this.previewing.value = false;
        if (this.early) this.early.dropped.value = null;
      });
      if (this.lookAgain) void this.catchUp();
      this.setPaused(this.paused);
      return same;
    };
    const confirmed = opened.then(confirm, () => {
      this.gone.value = true;
      return false;
    });
    this.early = new EarlyTap(confirmed, engineFailed);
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
    const { game, finisher, around } = this;
    return game.movesByItself || finisher.peek() !== null || around.rollsByItself(game.state);
  }

  /** `legalAs` is the legal move that this one is a case of, such as `roll` for a real die's face. */
  play(move: string, legalAs = move): void {
    // With the app's dice, a move made during another would be made without seeing its roll.
    if (this.busy.peek() && !this.game.state.setup.real_dice) return;
    if (!this.takeTap(move)) return;
    void this.stepInTurn(async () => {
      const { legal, bot_to_move } = this.game.state;
      return legal.includes(legalAs) && !bot_to_move ? this.game.play(move) : "same";
    }, move === "roll");
  }

  undo(): void {
    if (!this.takeTap(CONTROL.undo)) return;
    void this.stepInTurn(async () => (this.game.state.count ? this.game.undo() : "same"));
  }

  /** Rolls for the mover and never banks, turn after turn, until `interrupt` or the finish. */
  rollForFinish(): void {
    const { state } = this.game;
    if (state.to_move === null || state.bot_to_move) return;
    if (!this.around.nearFinish(state, state.to_move) || !this.takeTap(CONTROL.finish)) return;
    this.finisher.value = state.to_move;
    void this.stepOfPlayer(() => this.game.play("roll"), true);
  }

  /** The second half of the double tap that began the rolls does not end them. */
  interrupt(byItsButton: boolean): void {
    if (this.finisher.peek() === null || (byItsButton && !this.isNewTap(CONTROL.finish))) return;
    this.finisher.value = null;
  }

  /** Null if there is nothing to choose by the time that the move under way has been shown. */
  async hint(): Promise<Advice | null> {
    let advice: Advice | undefined;
    await this.stepInTurn(async () => {
      const { legal, bot_to_move } = this.game.state;
      if (legal.length < 2 || bot_to_move) return "same";
      const hinted = await this.game.hint();
      advice = hinted.advice;
      return hinted.step;
    });
    return advice ?? null;
  }

  /** Ends the animation or wait at hand. It never makes a move for the player. */
  skip(): void {
    this.endWait?.();
  }

  /** Call when the stored game may have changed, as in another tab. */
  async catchUp(): Promise<void> {
    this.lookAgain = this.busy.peek() || this.previewing.peek();
    if (this.lookAgain || !(await this.game.isBehind().catch(() => false))) return;
    this.lookAgain = this.busy.peek();
    await this.step(() => this.game.catchUp(), this.around.focused());
  }

  private takeTap(control: string): boolean {
    return !this.early?.waiting.peek() && this.isNewTap(control);
  }

  /** False for a second tap on the control that was tapped last. Keys do not bounce. */
  private isNewTap(control: string): boolean {
    if (this.around.usingKeyboard()) return true;
    if (this.resting.peek() === control) return false;
    this.lastTapped = control;
    this.rest(control, MS.doubleTap);
    return true;
  }

  private rest(control: string | null, milliseconds: number): void {
    this.endRest?.();
    this.resting.value = control;
    this.endRest = this.clock.after(milliseconds, () => {
      this.resting.value = null;
    });
  }

  /** A tap that comes a moment late must not play for the next person. */
  private guardHandover(from: GameState, to: GameState): void {
    const passes = to.to_move !== null && to.to_move !== from.to_move && !to.bot_to_move;
    if (!passes || to.setup.real_dice || this.around.usingKeyboard()) return;
    if (this.finisher.peek() !== null) return;
    // During a bot's turn the button that rolls for the finish hurries the bots.
    if (!from.bot_to_move) this.rest(this.lastTapped, MS.handover);
    else if (this.around.nearFinish(to, to.to_move ?? 0)) this.rest(CONTROL.finish, MS.handover);
  }

  /** Waits for the steps before it, and is dropped if one of them did not go as the player meant. */
  private async stepInTurn(make: () => Promise<Step>, rolls = false): Promise<void> {
    while (this.stepUnderWay) {
      await this.stepUnderWay;
      if (this.error.peek() || this.caughtUp.peek() || this.gone.peek()) return;
    }
    await this.stepOfPlayer(make, rolls);
  }

  /** On a preview it waits for the engine, with the dice in the air if it rolls them. */
  private stepOfPlayer(make: () => Promise<Step>, rolls: boolean): Promise<void> {
    const { early } = this;
    if (early) early.dropped.value = null;
    if (!early || !this.previewing.peek()) return this.step(make);
    return this.step(async () => {
      if (rolls && !this.around.calm())
        this.tumble.value = { faces: null, milliseconds: MS.tumble };
      let step: Step = "same";
      try {
        // Nothing was shown of it, so a player who has left does not find it made.
        if ((await early.wait()) && !this.closed) step = await make();
      } finally {
        if (step !== "made") {
          this.tumble.value = null;
          this.finisher.value = null;
        }
      }
      if (step === "caught_up") early.dropped.value = "changed";
      return step;
    });
  }

  private async step(make: () => Promise<Step>, playOn = true): Promise<void> {
    if (this.busy.peek() || this.closed) return;
    this.busy.value = true;
    this.skip();
    this.stepUnderWay = make()
      .then((step) => this.show(step))
      .catch((error) => {
        this.error.value = error;
        this.finisher.value = null;
      });
    await this.stepUnderWay;
    this.stepUnderWay = undefined;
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
        await this.wait(milliseconds, this.around.timeToDraw);
      }
    }
    if (moved && !this.closed) this.around.onLanding(next);
    batch(() => {
      this.tumble.value = null;
      this.fresh.value = moved;
      this.error.value = undefined;
      this.caughtUp.value = step === "caught_up";
      if (moved && this.early) this.early.dropped.value = null;
      this.gone.value = step === "gone";
      this.settled.value = !moved || next.to_move !== null;
      if (step === "caught_up" || !this.finisherGoesOn(next)) this.finisher.value = null;
      if (moved) this.guardHandover(this.shown.peek(), next);
      this.shown.value = next;
      // With the rest, so that the table is drawn once.
      this.busy.value = false;
    });
  }

  /** Makes the moves that are nobody's decision, each after a wait in which to see the last. */
  private async playOn(): Promise<void> {
    const state = this.shown.peek();
    const still = (): boolean => this.shown.peek() === state && !this.busy.peek();
    if (state.to_move === null) {
      if (!this.settled.peek()) await this.wait(MS.finish);
      if (still()) this.settled.value = true;
      return;
    }
    const due = (): boolean =>
      still() && this.movesByItself() && !this.paused && !this.previewing.peek();
    if (!due()) return;
    await this.wait(this.timeToSee(state));
    if (!due()) return;
    const finishing = this.finisher.peek() === state.to_move;
    await this.step(() => (finishing ? this.game.play("roll") : this.game.playOn()));
  }

  /** Bots take their turns in between. Another person's turn is not this player's to roll. */
  private finisherGoesOn(state: GameState): boolean {
    const seat = this.finisher.peek();
    if (seat === null || !(state.bot_to_move || state.to_move === seat)) return false;
    return this.around.nearFinish(state, seat);
  }

  private timeToSee(state: GameState): number {
    const { events, to_move, bot_to_move, rolled } = state;
    if (this.around.endedAGame(state)) return MS.scores;
    // Without a tumble, its time goes to reading.
    if (this.hurried()) return HURRY * (MS.bot + (this.around.calm() ? 2 * MS.tumble : 0));
    if (events.length > 1 || events[0]?.seat !== to_move) return MS.turn;
    if (bot_to_move) return MS.bot;
    return rolled ? MS.read : MS.beat;
  }

  private hurried(): boolean {
    const fastBot = this.around.fastBots() && this.shown.peek().bot_to_move;
    return fastBot || this.finisher.peek() !== null;
  }

  /** Waits so long and then for `thenFor`, unless it is skipped. */
  private wait(milliseconds: number, thenFor = async () => {}): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(milliseconds, () => thenFor().then(resolve));
      this.endWait = () => {
        cancel();
        resolve();
      };
    });
  }
}
