// Python's memory as it is once the engine is imported. A start that restores it runs no import.
// It is made on the device, where it costs no download, and holds nothing of the player's.

import * as runtime from "virtual:runtime";
import { sha256Of } from "../../browser/hash";
import { ownName } from "../../browser/names";

/** It is kept only where it leaves this many times its size for saved games. */
const ROOM = 10;
const HASH = "Snapshot-Hash";
/** Hashing takes too long to come before the first answer. */
const CHECK_AFTER_MS = 1000;

export class Snapshot {
  private readonly name: string;
  private readonly key: string;
  private replaced = false;

  constructor(base: string) {
    this.name = ownName(base, "snapshot");
    // Pyodide adapts to the browser while it starts, so a new version of that needs a new one too.
    const hashes = Object.values(runtime.files).map((file) => file.hash);
    const madeWith = [...hashes, import.meta.url, navigator.userAgent].join();
    this.key = `${base}snapshot?${encodeURIComponent(madeWith)}`;
  }

  async read(): Promise<ArrayBuffer | undefined> {
    try {
      const kept = await caches.match(this.key, { cacheName: this.name });
      const memory = await kept?.arrayBuffer();
      if (memory) setTimeout(() => this.check(memory, kept?.headers.get(HASH)), CHECK_AFTER_MS);
      return memory;
    } catch {
      return undefined;
    }
  }

  /** The error ends this worker. The page starts another, which does without the snapshot. */
  private async check(memory: ArrayBuffer, hash: string | null | undefined): Promise<void> {
    if (this.replaced || (await sha256Of(memory)) === hash) return;
    await caches.delete(this.name);
    reportError(new Error("the snapshot is damaged"));
  }

  /** Replaces any other. If it cannot be kept, the next start is merely slower. */
  async keep(copyMemory: () => Uint8Array<ArrayBuffer>): Promise<void> {
    this.replaced = true;
    try {
      const memory = copyMemory();
      await caches.delete(this.name);
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < ROOM * memory.length) return;
      const headers = { [HASH]: await sha256Of(memory) };
      await (await caches.open(this.name)).put(this.key, new Response(memory, { headers }));
    } catch {
      // Memory is short, or storage is full or refused.
    }
  }
}
