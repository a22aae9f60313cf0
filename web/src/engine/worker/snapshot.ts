// Python's memory as it is once the engine is imported. A start that restores it runs no import.
// It is made on the device, where it costs no download, and holds nothing of the player's.

import * as runtime from "virtual:runtime";
import { ownName } from "../../browser/names";

/** It is kept only where it leaves this many times its size for saved games. */
const ROOM = 10;

export class Snapshot {
  private readonly name: string;
  private readonly key: string;

  constructor(base: string) {
    this.name = ownName(base, "snapshot");
    // Pyodide adapts to the browser while it starts, so a new version of that needs a new one too.
    const hashes = Object.values(runtime.files).map((file) => file.hash);
    const madeWith = [...hashes, import.meta.url, navigator.userAgent].join();
    this.key = `${base}snapshot?${encodeURIComponent(madeWith)}`;
  }

  async read(): Promise<ArrayBuffer | undefined> {
    try {
      return await (await caches.match(this.key, { cacheName: this.name }))?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /** Replaces any other. If it cannot be kept, the next start is merely slower. */
  async keep(copyMemory: () => Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      const memory = copyMemory();
      await caches.delete(this.name);
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < ROOM * memory.length) return;
      await (await caches.open(this.name)).put(this.key, new Response(memory));
    } catch {
      // Memory is short, or storage is full or refused.
    }
  }
}
