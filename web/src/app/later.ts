// All that the first screen does not need is one file, which loads behind it.

import { signal } from "@preact/signals";

type Later = typeof import("./screens");

export const later = signal<Later | "failed" | null>(null);

export async function loadLater(): Promise<Later | undefined> {
  const loaded = await import("./screens").catch(() => undefined);
  loaded?.acceptDrops();
  later.value = loaded ?? "failed";
  return loaded;
}
