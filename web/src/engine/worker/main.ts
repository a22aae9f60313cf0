// The engine's worker: downloads the runtime, starts Python, and passes JSON text in and out.

import * as runtime from "virtual:runtime";
import { DownloadFailed, type HashedFile, SiteFiles } from "../../browser/site-files";
import type { Fault, FromWorker, Start } from "./messages";
import { type Part, type Runtime, startPython } from "./python";

const post = (message: FromWorker): void => self.postMessage(message);

const sizeOnHost = (file: HashedFile): number => (file.packed ?? file).size;

function faultOf(error: unknown): Fault {
  if (error instanceof DownloadFailed) return "download";
  // Browsers differ in the kind of error, but each names the memory or the allocation.
  if (/out of memory|allocat/i.test(String(error))) return "memory";
  const refusals = [WebAssembly.CompileError, WebAssembly.LinkError];
  return refusals.some((refusal) => error instanceof refusal) ? "wasm_refused" : "crash";
}

function fail(error: unknown): void {
  post({
    type: "failed",
    cause: faultOf(error),
    detail: String((error as Error).message ?? error),
  });
}

async function obtainRuntime({ base, served }: Start): Promise<Runtime> {
  const files = new SiteFiles(base);
  const wanted: [string, HashedFile][] = Object.entries(runtime.files);
  const total = wanted.reduce((sum, [, file]) => sum + sizeOnHost(file), 0);
  const received = new Map<string, number>();
  let downloading = false;
  const progress = (role: string, bytes: number): void => {
    received.set(role, bytes);
    const loaded = [...received.values()].reduce((sum, size) => sum + size);
    post({ type: "progress", loaded, total, downloading });
  };
  const obtain = async ([role, file]: [string, HashedFile]): Promise<[string, Part]> => {
    const kept = await files.cached(file);
    downloading ||= !kept;
    progress(role, kept ? sizeOnHost(file) : 0);
    const content = kept ?? (await files.download(file, (bytes) => progress(role, bytes)));
    return [role, { content, address: kept && served ? base + file.url : undefined }];
  };
  return Object.fromEntries(await Promise.all(wanted.map(obtain))) as Runtime;
}

function holdUntilDeath(lock: string): Promise<void> {
  return new Promise((held) => {
    const forever = (): Promise<never> => new Promise(() => held());
    if (navigator.locks) navigator.locks.request(lock, forever).catch(() => held());
    else held();
  });
}

async function start(order: Start): Promise<void> {
  // The marks are the benchmark's profile of start-up.
  performance.mark("page and worker");
  const held = holdUntilDeath(order.lock);
  const parts = await obtainRuntime(order);
  const { pyodide, handle } = await startPython(parts, order);
  // For the benchmark, which measures Python's heap, and for a developer's console.
  Object.assign(self, { pyodide });
  self.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      post({ type: "answer", text: handle(data) });
    } catch (error) {
      // An exception leaves Python usable. Anything else has killed it.
      if (!(error instanceof pyodide.ffi.PythonError)) return fail(error);
      const text = JSON.stringify({
        error: { cause: "internal", message: error.message, line: null },
      });
      post({ type: "answer", text });
    }
  };
  performance.mark("engine");
  await held;
  post({ type: "ready" });
}

// WebAssembly can fail before anything waits for it: Pyodide starts a small module on import.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
self.onmessage = ({ data }: MessageEvent<Start>) => void start(data).catch(fail);
