// All that the first screen does not need is one file and the games' sentences, which load behind it.

import { signal } from "@preact/signals";
import { loadWholeLanguage } from "../i18n/language";

type Later = typeof import("./screens");

export const later = signal<Later | "failed" | null>(null);

let underWay: Promise<Later | undefined> | undefined;

/** Loading sentences redraws the waiting screen, which asks again. A second load would never end. */
export function loadLater(): Promise<Later | undefined> {
  underWay ??= load().finally(() => {
    underWay = undefined;
  });
  return underWay;
}

async function load(): Promise<Later | undefined> {
  const loaded = await Promise.all([import("./screens"), loadWholeLanguage()]).then(
    ([screens]) => screens,
    () => undefined,
  );
  loaded?.acceptDrops();
  later.value = loaded ?? "failed";
  return loaded;
}
