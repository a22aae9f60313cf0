// All that the first screen does not need is one file and the games' sentences, which load behind it.

import { signal } from "@preact/signals";
import { Watchdog } from "../engine/watchdog";
import { loadWholeLanguage } from "../i18n/language";

type Later = typeof import("./screens");

export const later = signal<Later | "download" | "stalled" | null>(null);

const STALLED_SECONDS = 20;
let loading: Promise<Later | undefined> | undefined;

/** A browser does not try a failed import again, so after a failure only a reload helps. */
export function loadLater(): Promise<Later | undefined> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Later | undefined> {
  const watchdog = new Watchdog(() => document.hidden);
  watchdog.start(STALLED_SECONDS, () => {
    later.value = "stalled";
  });
  const loaded = await Promise.all([import("./screens"), loadWholeLanguage()]).then(
    ([screens]) => screens,
    () => undefined,
  );
  watchdog.stop();
  loaded?.acceptDrops();
  later.value = loaded ?? "download";
  return loaded;
}
