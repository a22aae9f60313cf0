// The one cache that both workers fill, so that no file is downloaded twice.
//
// Sharing it is why the service worker is our own and not Workbox's: the engine's worker fetches
// its files itself, behind a real progress bar.

import { XzReadableStream } from "xz-decompress";
import { sha256Of } from "./hash";
import { ownName } from "./names";

interface Download {
  url: string;
  size: number;
  hash: string;
}

export interface HashedFile extends Download {
  /** What the host has in the file's place. It is unpacked once, on its way into the cache. */
  packed?: Download;
}

/** A host may add to the page, so it is known by the mark of its build, which stands at its end. */
interface MarkedPage {
  url: string;
  mark: string;
}

export type SiteFile = HashedFile | MarkedPage;
type Bytes = Uint8Array<ArrayBuffer>;
type Progress = (bytes: number) => void;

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
    return `${this.base}${file.url}?${"mark" in file ? file.mark : file.hash}`;
  }

  async cached(file: SiteFile): Promise<Response | undefined> {
    return (await this.cache())?.match(this.key(file)).catch(() => undefined);
  }

  /** A build may rename a file that it has not changed. False if no other name has its content. */
  async copyRenamed(file: SiteFile): Promise<boolean> {
    const cache = await this.cache();
    const same =
      "hash" in file && (await cache?.keys())?.find(({ url }) => url.endsWith(`?${file.hash}`));
    const content = same && (await cache?.match(same));
    if (content) await cache?.put(this.key(file), new Response(await content.blob(), content));
    return Boolean(content);
  }

  /** Fetches a file, checks that it is whole and of this build, and keeps it if there is room. */
  async download(file: SiteFile, progress?: Progress, signal?: AbortSignal): Promise<Response> {
    const onHost = ("packed" in file && file.packed) || file;
    const fetched = await this.fetchWhole(onHost, { signal }, progress).catch(() =>
      // The browser's own cache may hold another build's copy.
      this.fetchWhole(onHost, { signal, cache: "reload" }, progress),
    );
    const content = "packed" in file ? await unpacked(fetched.content, file) : fetched.content;
    const type = TYPES[file.url.split(".").at(-1) ?? ""] ?? fetched.type;
    const response = new Response(content, { headers: type ? { "Content-Type": type } : {} });
    await (await this.cache())?.put(this.key(file), response.clone()).catch(() => undefined);
    return response;
  }

  private async fetchWhole(file: SiteFile, options: RequestInit, progress?: Progress) {
    try {
      const response = await fetch(this.base + file.url, options);
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const content = await bytesOf(response.body, progress);
      await check(content, file);
      return { content, type: response.headers.get("Content-Type") };
    } catch (error) {
      throw new DownloadFailed(`${file.url}: ${(error as Error).message}`);
    }
  }
}

async function bytesOf(stream: ReadableStream<Uint8Array>, progress?: Progress): Promise<Bytes> {
  const reader = stream.getReader();
  const parts: [offset: number, bytes: Uint8Array][] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push([size, part.value]);
    size += part.value.length;
    progress?.(size);
  }
  const whole = new Uint8Array(size);
  for (const [offset, bytes] of parts) whole.set(bytes, offset);
  return whole;
}

/** The packed file has been checked, so a failure here is the device's and not the line's. */
async function unpacked(packed: Bytes, file: HashedFile): Promise<Bytes> {
  const content = await bytesOf(new XzReadableStream(new Response(packed).body as ReadableStream));
  await check(content, file);
  return content;
}

async function check(content: Bytes, file: SiteFile): Promise<void> {
  if ("mark" in file) {
    if (!new TextDecoder().decode(content).includes(file.mark)) throw new Error("another build's");
  } else if (content.length < file.size) {
    throw new Error("cut short");
  } else if (content.length > file.size || !(await hasHash(content, file.hash))) {
    throw new Error("wrong content");
  }
}

async function hasHash(bytes: Bytes, hash: string): Promise<boolean> {
  // A page on plain HTTP has no digest; the length has to do there.
  if (!crypto.subtle) return true;
  return (await sha256Of(bytes)).startsWith(hash);
}
