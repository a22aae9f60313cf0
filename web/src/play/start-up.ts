// A table is drawn from its preview while the engine starts. One tap can wait for the engine,
// and with real dice every entry can.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { GameState } from "#generated/contract";
import type { GameController, Step } from "./controller";
import type { Change, Pacer } from "./pacer";

/**
 * `failed`: a tap was dropped because the engine stopped, and the preview is still on show.
 * `changed`: a tap was dropped because the engine, or another tab, had a different position,
 * or because it was against the rules.
 */
type Status = "starting" | "tap_waits" | "failed" | "changed" | "ready";

export interface StartingEngine {
  /** The state that the preview stands for. It is rejected if the game cannot be opened. */
  answer: Promise<GameState>;
  failed: ReadonlySignal<boolean>;
}

export class StartUp {
  readonly status = signal<Status>("starting");
  /** The taps made on the preview, in order. */
  readonly waiting = signal<Change[]>([]);
  /** How many of them were not played. After one that does not fit, none is. */
  dropped = 0;
  /** Resolves once the engine has answered, to the status that a waiting tap then gets. */
  readonly answered: Promise<Status>;

  constructor(
    private readonly game: GameController,
    private readonly pacer: Pacer,
    private readonly engine: StartingEngine,
  ) {
    this.answered = engine.answer.then(
      (state) => this.replacePreview(state),
      () => {
        pacer.end("gone");
        return "failed";
      },
    );
  }

  get previewing(): boolean {
    return this.status.value !== "ready" && this.status.value !== "changed";
  }

  /** Makes a tap's change once the engine has confirmed the position that the player saw. */
  async take(change: Change, rollsDice: boolean): Promise<void> {
    this.waiting.value = [...this.waiting.peek(), change];
    if (this.waiting.peek().length === 1) await this.pacer.run(() => this.playWaiting(rollsDice));
  }

  forgetDroppedTap(): void {
    if (this.status.peek() === "changed") this.status.value = "ready";
  }

  private async playWaiting(rollsDice: boolean): Promise<Step> {
    if (rollsDice) this.pacer.throwBlankDice();
    this.status.value = "tap_waits";
    const status = await this.answerOrFailure();
    const changes = this.waiting.peek();
    this.waiting.value = [];
    this.dropped = changes.length;
    this.status.value = status;
    // A player who has left saw no roll of the app's dice, and must not find one made.
    const unseen = this.pacer.is("closed") && !this.game.state.setup.real_dice;
    if (status !== "ready" || unseen) return "same";
    let outcome: Step = "same";
    for (const change of changes) {
      const step = await change();
      if (step !== "same") outcome = step;
      if (step !== "made") break;
      this.dropped--;
    }
    if (this.dropped) this.status.value = "changed";
    return outcome;
  }

  private replacePreview(state: GameState): Status {
    const same = this.game.confirm(state);
    batch(() => {
      this.pacer.shown.value = state;
      this.status.value = "ready";
    });
    return same ? "ready" : "changed";
  }

  private answerOrFailure(): Promise<Status> {
    let unsubscribe = (): void => {};
    const failure = new Promise<Status>((resolve) => {
      unsubscribe = this.engine.failed.subscribe((failed) => failed && resolve("failed"));
    });
    return Promise.race([this.answered, failure]).finally(unsubscribe);
  }
}
