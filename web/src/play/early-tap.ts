// A table can be drawn before the engine has answered. One tap can then wait for it.

import { type ReadonlySignal, signal } from "@preact/signals";

export type Dropped = "failed" | "changed";

export class EarlyTap {
  readonly waiting = signal(false);
  /** Why the last such tap was not played. */
  readonly dropped = signal<Dropped | null>(null);

  /** `confirmed` tells whether the engine found the position that was drawn. */
  constructor(
    private readonly confirmed: Promise<boolean>,
    private readonly engineFailed: ReadonlySignal<boolean>,
  ) {}

  /** Whether the tap is to be played. */
  async wait(): Promise<boolean> {
    this.dropped.value = null;
    this.waiting.value = true;
    let unsubscribe = (): void => {};
    const dropped = await new Promise<Dropped | null>((resolve) => {
      void this.confirmed.then((same) => resolve(same ? null : "changed"));
      unsubscribe = this.engineFailed.subscribe((failed) => failed && resolve("failed"));
    });
    unsubscribe();
    this.waiting.value = false;
    this.dropped.value = dropped;
    return dropped === null;
  }
}
