// The one cache that both workers fill, so that no file is downloaded twice.

import { hexOf } from "./entropy";
import { ownName } from "./names";

export interface SiteFile {
  url: string;
  size: number;
  hash: string;
}

export class DownloadFailed extends Error {}

const TYPES: Record<string, string> = { wasm: "application/wasm", js: "text/javascript" };

export class SiteFiles {
  private opened: Promise<Cache> | undefined;

  constructor(private readonly base: string) {}

  async cache(): Promise<Cache | undefined> {
    try {
      this.opened ??= caches.open(ownName(this.base, "files"));
      return await this.opened;
    } catch {
      return undefined;
    }
  }

  /** With the hash in the key, two builds' files lie side by side and are never confused. */
  key(file: SiteFile): string {
    return `${this.base}${file.url}?${file.hash}`;
  }

  async cached(file: SiteFile): Promise<Response | undefined> {
    return (await this.cache())?.match(this.key(file)).catch(() => undefined);
  }

  /** Fetches a file, checks that it is whole and of this build, and keeps it if there is room. */
  async download(file: SiteFile, progress?: (bytes: number) => void): Promise<Response> {
    const response = await this.fetchWhole(file, "default", progress).catch(() =>
      // The browser's own cache may hold another build's copy.
      this.fetchWhole(file, "reload", progress),
    );
    await (await this.cache())?.put(this.key(file), response.clone()).catch(() => undefined);
    return response;
  }

  private async fetchWhole(
    file: SiteFile,
    cache: RequestCache,
    progress?: (bytes: number) => void,
  ): Promise<Response> {
    try {
      const response = await fetch(this.base + file.url, { cache });
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const bytes = new Uint8Array(file.size);
      const reader = response.body.getReader();
      let received = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        bytes.set(part.value, received);
        received += part.value.length;
        progress?.(received);
      }
      if (received < file.size) throw new Error("cut short");
      if (!(await hasHash(bytes, file.hash))) throw new Error("wrong content");
      const type = TYPES[file.url.split(".").at(-1) ?? ""] ?? response.headers.get("Content-Type");
      return new Response(bytes, { headers: type ? { "Content-Type": type } : {} });
    } catch (error) {
      throw new DownloadFailed(`${file.url}: ${(error as Error).message}`);
    }
  }
}

async function hasHash(bytes: Uint8Array<ArrayBuffer>, hash: string): Promise<boolean> {
  // A page on plain HTTP has no digest; the length has to do there.
  if (!crypto.subtle) return true;
  return hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))).startsWith(hash);
}
