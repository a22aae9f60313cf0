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
  /** Is told how many taps are not saved yet, whenever that changes. */
  onWaiting(count: number): void;
  /** Is told how many were dropped, if the table is not there to say so. */
  onLost(count: number): void;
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
    this.engine.onWaiting(this.waiting.peek().length);
    if (this.waiting.peek().length === 1) await this.pacer.run(() => this.playWaiting(rollsDice));
  }

  forgetDroppedTap(): void {
    if (this.status.peek() === "changed") this.status.value = "ready";
  }

  /** An automatic move takes the word's place on the table, perhaps before it has been read. */
  passOnDroppedTap(): void {
    if (this.status.peek() === "changed") this.engine.onLost(this.dropped);
    this.forgetDroppedTap();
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
    const playing = this.play(status === "ready" && !unseen ? changes : []);
    const outcome = await playing.finally(() => this.engine.onWaiting(0));
    const isOver = this.game.state.to_move === null || outcome === "gone";
    if (this.dropped && (isOver || this.pacer.is("closed") || this.pacer.is("gone"))) {
      this.engine.onLost(this.dropped);
    }
    return outcome;
  }

  private async play(changes: Change[]): Promise<Step> {
    let outcome: Step = "same";
    for (const change of changes) {
      const step = await change();
      if (step !== "same") outcome = step;
      if (step !== "made") break;
      this.engine.onWaiting(--this.dropped);
    }
    if (changes.length && this.dropped) this.status.value = "changed";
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
