// What a player can do to an open game. It joins the other parts of this folder.

import type { Advice, GameState } from "#generated/contract";
import { AutomaticMoves } from "./automatic-moves";
import type { GameController, Step, Taker } from "./controller";
import { followOtherTab } from "./other-tabs";
import { type Change, type Outcome, Pacer } from "./pacer";
import { type StartingEngine, StartUp } from "./start-up";
import type { Surroundings } from "./surroundings";
import { CONTROL, TapGuard } from "./tap-guard";

/**
 * Gives a game the state that `rewrite` makes of its present one, with no animation. False, and
 * nothing changes, if another tab was ahead. It is rejected if `rewrite` or the save is.
 */
export type ChangeRecord = (rewrite: (state: GameState) => Promise<GameState>) => Promise<boolean>;

export class Table {
  readonly pacer: Pacer;
  readonly guard: TapGuard;
  readonly automatic: AutomaticMoves;
  readonly startUp: StartUp | undefined;

  /** Give `engine` if the controller's state is only a preview. */
  constructor(
    private readonly game: GameController,
    private readonly around: Surroundings,
    engine?: StartingEngine,
  ) {
    this.pacer = new Pacer(game, around, {
      tumbleMilliseconds: () => this.automatic.tumbleMilliseconds(),
      afterChange: (outcome, movedFrom) => this.afterChange(outcome, movedFrom),
    });
    this.guard = new TapGuard(around);
    this.automatic = new AutomaticMoves(game, this.pacer, around);
    if (!engine) return;
    this.startUp = new StartUp(game, this.pacer, engine);
    this.automatic.waitFor("start_up", true);
    void this.startUp.answered.then(() => this.automatic.waitFor("start_up", false));
  }

  /** Whether the state is still a preview, which the engine has not confirmed. */
  get previewing(): boolean {
    return this.startUp?.previewing ?? false;
  }

  /** Whether a tap waits for the engine to start. With the app's dice no other is taken meanwhile. */
  get tapWaits(): boolean {
    return this.startUp?.status.value === "tap_waits";
  }

  /** `legalAs` is the legal move that this one is a case of, such as `roll` for a real die's face. */
  play(move: string, legalAs = move): void {
    // With the app's dice, a move made during another would be made without seeing its roll.
    if (this.pacer.busy.peek() && !this.game.state.setup.real_dice) return;
    if (!this.accept(move)) return;
    void this.run(async () => {
      const { legal, bot_to_move } = this.game.state;
      return legal.includes(legalAs) && !bot_to_move ? this.game.play(move) : "same";
    }, move === "roll");
  }

  /** It takes every tap, since people go back several moves by tapping quickly. */
  undo(): void {
    void this.run(async () => (this.game.state.count ? this.game.undo() : "same"));
  }

  /** Null if there is nothing to choose by the time that the move under way has been shown. */
  async hint(): Promise<Advice | null> {
    let advice: Advice | undefined;
    await this.run(async () => {
      const { legal, bot_to_move } = this.game.state;
      if (legal.length < 2 || bot_to_move) return "same";
      const hinted = await this.game.hint();
      advice = hinted.advice;
      return hinted.step;
    });
    return advice ?? null;
  }

  depart(seat: number, bot: Taker): void {
    this.automatic.finisher.value = null;
    void this.run(() => this.game.depart(seat, bot));
  }

  readonly changeRecord: ChangeRecord = async (rewrite) => {
    await this.startUp?.answered;
    let step: Promise<Step> = Promise.resolve("same");
    await this.pacer.run(() => {
      step = rewrite(this.game.state).then((next) => this.game.replace(next));
      // The caller shows a refusal, and the table goes on.
      return step.catch(() => "same");
    });
    return (await step) === "replaced";
  };

  rollForFinish(): void {
    const { state } = this.game;
    if (state.to_move === null || state.bot_to_move) return;
    if (!this.around.nearFinish(state, state.to_move) || !this.accept(CONTROL.finish)) return;
    this.automatic.startFinishing(state.to_move);
    // Roll at once. If a move is under way, the automatic moves go on after it.
    if (!this.pacer.busy.peek()) void this.run(() => this.game.play("roll"), true);
  }

  /** The second half of the double tap that began the rolls does not stop them. */
  stopRolling(byItsButton: boolean): void {
    const { finisher } = this.automatic;
    if (finisher.peek() === null || (byItsButton && !this.guard.accept(CONTROL.finish))) return;
    finisher.value = null;
  }

  /** Call when the stored game may have changed. */
  async catchUp(): Promise<void> {
    await this.startUp?.answered;
    await followOtherTab(this.game, this.pacer);
  }

  private accept(control: string): boolean {
    return (!this.tapWaits || this.game.state.setup.real_dice) && this.guard.accept(control);
  }

  private run(change: Change, rollsDice = false): Promise<void> {
    const { startUp, pacer } = this;
    startUp?.forgetDroppedTap();
    return startUp?.previewing ? startUp.take(change, rollsDice) : pacer.run(change);
  }

  private afterChange(outcome: Outcome, movedFrom?: GameState): void {
    this.automatic.afterChange(outcome);
    if (!movedFrom) return;
    // With real dice the move may be the entry before the one that was dropped.
    if (!movedFrom.setup.real_dice) this.startUp?.passOnDroppedTap();
    if (this.automatic.finisher.peek() === null) this.guard.afterMove(movedFrom, this.game.state);
  }
}
