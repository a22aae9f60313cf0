// Python's memory as it is once the engine is imported. A start that restores it runs no import.
// It is made on the device, where it costs no download, and holds nothing of the player's.

import * as runtime from "virtual:runtime";
import { sha256Of } from "../../browser/hash";
import { dropSnapshot, snapshotCache, trialCache } from "../../browser/snapshot-cache";
import { withoutZeros, withZeros } from "./sparse";

/** It is kept only where this many times its size is free. */
const ROOM = 5;
const HASH = "Snapshot-Hash";
/** Hashing takes too long to come before the first answer. */
const CHECK_AFTER_MS = 1000;

export class Snapshot {
  private readonly name: string;
  private readonly key: string;
  private replaced = false;

  constructor(private readonly base: string) {
    this.name = snapshotCache(base);
    // Pyodide adapts to the browser while it starts, so a new version of that needs a new one too.
    const hashes = Object.values(runtime.files).map((file) => file.hash);
    const madeWith = [...hashes, import.meta.url, navigator.userAgent].join();
    this.key = `${base}snapshot?${encodeURIComponent(madeWith)}`;
  }

  async read(): Promise<ArrayBuffer | undefined> {
    try {
      const kept = await caches.match(this.key, { cacheName: this.name });
      if (!kept) return undefined;
      const stored = await kept.arrayBuffer();
      const memory = withZeros(stored);
      setTimeout(() => this.check(stored, kept.headers.get(HASH)), CHECK_AFTER_MS);
      return memory;
    } catch {
      return undefined;
    }
  }

  /** The error ends this worker. The page starts another, which does without the snapshot. */
  private async check(stored: ArrayBuffer, hash: string | null | undefined): Promise<void> {
    if (this.replaced || (await sha256Of(stored)) === hash) return;
    await dropSnapshot(this.base);
    reportError(new Error("the snapshot is damaged"));
  }

  /** Replaces any other. If it cannot be kept, the next start is merely slower. */
  async keep(copyMemory: () => Uint8Array<ArrayBuffer>): Promise<void> {
    this.replaced = true;
    try {
      const content = withoutZeros(copyMemory());
      await dropSnapshot(this.base);
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < ROOM * content.size) return;
      const headers = { [HASH]: await sha256Of(await content.arrayBuffer()) };
      // Chrome reports 10 GiB whatever the quota, so only a write shows what is free.
      const trial = await caches.open(trialCache(this.base));
      await trial.put(this.key, new Response(new Blob(Array(ROOM).fill(content))));
      // If it is gone, a save has needed the room.
      if (!(await trial.delete(this.key))) return;
      await (await caches.open(this.name)).put(this.key, new Response(content, { headers }));
    } catch {
      // Memory is short, or storage is full or refused.
    }
  }
}
