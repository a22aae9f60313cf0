// All that the first screen does not need is one file and its sentences, which load behind it.

import { signal } from "@preact/signals";
import { STALLED_SECONDS } from "../browser/silence";
import { Watchdog } from "../browser/watchdog";
import { loadWholeLanguage } from "../i18n/language";

type Later = typeof import("./screens");

export const later = signal<Later | "download" | "stalled" | null>(null);

let loading: Promise<void> | undefined;
let arrive: (screens: Later) => void;

/** Resolves whenever they come, however late. */
export const laterScreens = new Promise<Later>((resolve) => {
  arrive = resolve;
});

/** Resolves once they have come, failed or stalled. */
export function loadLater(): Promise<void> {
  loading ??= new Promise((settled) => {
    const watchdog = new Watchdog(() => document.hidden);
    const report = (outcome: typeof later.value): void => {
      watchdog.stop();
      later.value = outcome;
      settled();
    };
    watchdog.start(STALLED_SECONDS, () => report("stalled"));
    Promise.all([import("./screens"), loadWholeLanguage()]).then(
      ([screens]) => {
        screens.acceptDrops();
        report(screens);
        arrive(screens);
      },
      () => report("download"),
    );
  });
  return loading;
}
