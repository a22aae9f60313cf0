// A table is drawn from its preview while the engine starts. One tap can wait for the engine,
// and with real dice every entry can.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { GameState } from "#generated/contract";
import type { GameController, Step } from "./controller";
import type { Change, Pacer } from "./pacer";

/**
 * `failed`: a tap was dropped because the engine stopped, and the preview is still on show.
 * `changed`: a tap was dropped because the engine, or another tab, had a different position.
 */
type Status = "starting" | "tap_waits" | "failed" | "changed" | "ready";

export interface StartingEngine {
  /** The state that the preview stands for. It is rejected if the game cannot be opened. */
  answer: Promise<GameState>;
  failed: ReadonlySignal<boolean>;
}

export class StartUp {
  readonly status = signal<Status>("starting");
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
  async whenReady(change: Change, rollsDice: boolean): Promise<Step> {
    if (this.previewing) {
      if (rollsDice) this.pacer.throwBlankDice();
      this.status.value = "tap_waits";
      const status = await this.answerOrFailure();
      this.status.value = status;
      // A player who has left saw no move, and must not find one made.
      if (status !== "ready" || this.pacer.is("closed")) return "dropped";
    }
    const step = await change();
    if (step === "caught_up" || step === "dropped") this.status.value = "changed";
    return step;
  }

  forgetDroppedTap(): void {
    if (this.status.peek() === "changed") this.status.value = "ready";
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
