// Wraps each change of a game in its animation, one change at a time:
//
//   idle -> saving -> tumbling (if dice were rolled) -> idle

import { batch, computed, signal } from "@preact/signals";
import type { GameState } from "#generated/contract";
import type { GameController, Step } from "./controller";
import type { Surroundings } from "./surroundings";
import { MS } from "./timers";

/**
 * How long to animate a tumble. The landing cuts its last, slow moment off, since an animation
 * that is about to end wakes the page's thread.
 */
export const animationOf = ({ milliseconds }: Tumble): number => milliseconds + 70;

export interface Tumble {
  /** Null for as long as the engine has not answered, and the dice must not land. */
  faces: number[] | null;
  milliseconds: number;
}

/** `gone`: the game was erased or cannot be opened. `closed`: the player left. Both are final. */
type Phase = { name: "idle" | "saving" | "gone" | "closed" } | { name: "tumbling"; tumble: Tumble };

/**
 * Why `shown` last changed. `final_move` becomes `move` when it is time for the result.
 * `none` is the game's opening, an undo or a hint, which are not animated.
 */
type Cause = "none" | "move" | "final_move" | "other_tab";

export type Change = () => Promise<Step>;
export type Outcome = Step | "failed";

interface Owner {
  tumbleMilliseconds(): number;
  /** Signals set here are drawn together with the new state. After a move, `movedFrom` is the old one. */
  afterChange(outcome: Outcome, movedFrom?: GameState): void;
}

export class Pacer {
  readonly phase = signal<Phase>({ name: "idle" });
  /** While the dice tumble, this is a move behind the saved state. */
  readonly shown;
  readonly cause = signal<Cause>("none");
  /** It stays until a change succeeds. */
  readonly error = signal<Error | undefined>(undefined);

  readonly busy = computed(() => ["saving", "tumbling"].includes(this.phase.value.name));
  readonly gone = computed(() => this.phase.value.name === "gone");
  readonly tumble = computed(() => ("tumble" in this.phase.value ? this.phase.value.tumble : null));

  private latest: Promise<Outcome> | undefined;
  private endWait: (() => void) | undefined;

  constructor(
    private readonly game: GameController,
    private readonly around: Surroundings,
    private readonly owner: Owner,
  ) {
    this.shown = signal(game.state);
  }

  is(name: Phase["name"]): boolean {
    return this.phase.peek().name === name;
  }

  /** Waits for earlier changes. It is dropped if one of them failed, or found another tab ahead. */
  async run(change: Change): Promise<void> {
    while (this.busy.peek()) {
      const outcome = await this.latest;
      if (outcome === "failed" || outcome === "caught_up") return;
    }
    if (!this.is("idle")) return;
    this.enter({ name: "saving" });
    this.latest = change()
      .then((step) => this.show(step))
      .catch((error) => this.fail(error));
    await this.latest;
    if (this.cause.peek() === "final_move") void this.pauseBeforeResult();
  }

  async whileBusy(): Promise<void> {
    while (this.busy.peek()) await this.latest;
  }

  /** Waits without changing the state. False if a change began or the player left meanwhile. */
  async pause(milliseconds: number): Promise<boolean> {
    const before = this.phase.peek();
    await this.wait(milliseconds);
    return this.phase.peek() === before;
  }

  /** Ends the tumble or the pause. It never makes a move for the player. */
  skip(): void {
    this.endWait?.();
  }

  /** For a change that takes long: the dice tumble until it has their faces. */
  throwBlankDice(): void {
    if (this.around.reducedMotion()) return;
    this.enter({ name: "tumbling", tumble: { faces: null, milliseconds: MS.tumble } });
  }

  end(name: "gone" | "closed"): void {
    this.enter({ name });
    this.skip();
  }

  private enter(phase: Phase): void {
    if (!this.is("gone") && !this.is("closed")) this.phase.value = phase;
  }

  private async show(step: Step): Promise<Outcome> {
    const [before, next] = [this.shown.peek(), this.game.state];
    const moved = step === "made" && next.count > before.count;
    if (moved && next.rolled && !next.setup.real_dice) await this.tumbleTo(next.rolled);
    if (moved && !this.is("closed")) this.around.onLanding(next);
    // One batch, so that the table is drawn once.
    batch(() => {
      if (step !== "same") {
        const move = next.to_move === null ? "final_move" : "move";
        this.cause.value = moved ? move : step === "caught_up" ? "other_tab" : "none";
        this.shown.value = next;
        this.error.value = undefined;
      }
      this.enter({ name: step === "gone" ? "gone" : "idle" });
      this.owner.afterChange(step, moved ? before : undefined);
    });
    return step;
  }

  private fail(error: Error): Outcome {
    batch(() => {
      this.error.value = error;
      this.enter({ name: "idle" });
      this.owner.afterChange("failed");
    });
    return "failed";
  }

  private async tumbleTo(faces: number[]): Promise<void> {
    if (this.is("closed")) return;
    this.around.onThrow();
    const milliseconds = this.owner.tumbleMilliseconds();
    if (this.around.reducedMotion() || !milliseconds) return;
    this.enter({ name: "tumbling", tumble: { faces, milliseconds } });
    await this.wait(milliseconds, this.around.timeToDraw);
  }

  private async pauseBeforeResult(): Promise<void> {
    if (await this.pause(MS.finish)) this.cause.value = "move";
  }

  /** Waits for the time and then for `thenFor`. `skip` ends the wait at once. */
  private wait(milliseconds: number, thenFor = async () => {}): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => thenFor().then(resolve), milliseconds);
      this.endWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
