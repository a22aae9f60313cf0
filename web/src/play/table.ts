// What a player can do to an open game. It joins the other parts of this folder.

import type { Advice, GameState } from "#generated/contract";
import { AutomaticMoves, type AutomaticSurroundings } from "./automatic-moves";
import type { Clock, GameController } from "./controller";
import { followOtherTab } from "./other-tabs";
import { type Change, type Outcome, Pacer, type PacerSurroundings } from "./pacer";
import { type StartingEngine, StartUp } from "./start-up";
import { CONTROL, type GuardSurroundings, TapGuard } from "./tap-guard";

/** What the table needs from the browser, the settings and the game's own code. */
export interface Surroundings extends PacerSurroundings, AutomaticSurroundings, GuardSurroundings {
  focused(): boolean;
}

export class Table {
  readonly pacer: Pacer;
  readonly guard: TapGuard;
  readonly automatic: AutomaticMoves;
  readonly startUp: StartUp | undefined;

  /** Give `engine` if the controller's state is only a preview. */
  constructor(
    private readonly game: GameController,
    clock: Clock,
    private readonly around: Surroundings,
    engine?: StartingEngine,
  ) {
    this.pacer = new Pacer(game, clock, around, {
      tumbleMilliseconds: () => this.automatic.tumbleMilliseconds(),
      afterChange: (outcome, before) => this.afterChange(outcome, before),
    });
    this.guard = new TapGuard(clock, around);
    this.automatic = new AutomaticMoves(game, this.pacer, around);
    if (!engine) return;
    this.startUp = new StartUp(game, this.pacer, engine);
    this.automatic.waitFor("start_up", true);
    void this.startUp.answered.then(() => this.automatic.waitFor("start_up", false));
  }

  /** Whether a tap waits for the engine to start. No other is taken meanwhile. */
  get tapWaits(): boolean {
    return this.startUp?.status.value === "tap_waits";
  }

  /** `legalAs` is the legal move that this one is a case of, such as `roll` for a real die's face. */
  play(move: string, legalAs = move): void {
    // With the app's dice, a move made during another would be made without seeing its roll.
    if (this.pacer.busy.peek() && !this.game.state.setup.real_dice) return;
    if (!this.accept(move)) return;
    void this.enqueue(async () => {
      const { legal, bot_to_move } = this.game.state;
      return legal.includes(legalAs) && !bot_to_move ? this.game.play(move) : "same";
    }, move === "roll");
  }

  undo(): void {
    if (!this.accept(CONTROL.undo)) return;
    void this.enqueue(async () => (this.game.state.count ? this.game.undo() : "same"));
  }

  /** Null if there is nothing to choose by the time that the move under way has been shown. */
  async hint(): Promise<Advice | null> {
    let advice: Advice | undefined;
    await this.enqueue(async () => {
      const { legal, bot_to_move } = this.game.state;
      if (legal.length < 2 || bot_to_move) return "same";
      const hinted = await this.game.hint();
      advice = hinted.advice;
      return hinted.step;
    });
    return advice ?? null;
  }

  rollForFinish(): void {
    const { state } = this.game;
    if (state.to_move === null || state.bot_to_move) return;
    if (!this.around.nearFinish(state, state.to_move) || !this.accept(CONTROL.finish)) return;
    this.automatic.finisher.value = state.to_move;
    // The first roll has no pause before it. A move that is under way takes its place.
    if (!this.pacer.busy.peek()) void this.enqueue(() => this.game.play("roll"), true);
  }

  /** The second half of the double tap that began the rolls does not stop them. */
  stopRolling(byItsButton: boolean): void {
    const { finisher } = this.automatic;
    if (finisher.peek() === null || (byItsButton && !this.guard.accept(CONTROL.finish))) return;
    finisher.value = null;
  }

  /** Call when the stored game may have changed. Of two tabs, the focused one moves the bots. */
  async catchUp(): Promise<void> {
    await this.startUp?.answered;
    const outcome = await followOtherTab(this.game, this.pacer);
    if (this.around.focused()) this.playOnAfter(outcome);
  }

  private accept(control: string): boolean {
    return !this.tapWaits && this.guard.accept(control);
  }

  private async enqueue(change: Change, rollsDice = false): Promise<void> {
    const whenReady = () => this.startUp?.whenReady(change, rollsDice) ?? change();
    this.playOnAfter(await this.pacer.enqueue(whenReady));
  }

  private playOnAfter(outcome: Outcome): void {
    if (outcome !== "failed" && outcome !== "dropped") void this.automatic.playOn();
  }

  private afterChange(outcome: Outcome, before: GameState): void {
    const { state } = this.game;
    this.automatic.afterChange(outcome);
    if (outcome !== "made" || state.count <= before.count) return;
    this.startUp?.forgetDroppedTap();
    if (this.automatic.finisher.peek() === null) this.guard.afterMove(before, state);
  }
}
