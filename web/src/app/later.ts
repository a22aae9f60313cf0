// All that the first screen does not need is one file and the games' sentences, which load behind it.

import { signal } from "@preact/signals";
import { loadWholeLanguage } from "../i18n/language";

type Later = typeof import("./screens");

export const later = signal<Later | "failed" | null>(null);

export async function loadLater(): Promise<Later | undefined> {
  const loaded = await Promise.all([import("./screens"), loadWholeLanguage()]).then(
    ([screens]) => screens,
    () => undefined,
  );
  loaded?.acceptDrops();
  later.value = loaded ?? "failed";
  return loaded;
}
