// The engine's worker: downloads the runtime, starts Python, and passes JSON text in and out.

import * as runtime from "virtual:runtime";
import { unlessSilent } from "../../browser/silence";
import { DownloadFailed, type HashedFile, SiteFiles } from "../../browser/site-files";
import type { Fault, FromWorker, Start } from "./messages";
import { type Part, type Python, type Runtime, startPython, writeLaterHalf } from "./python";

const post = (message: FromWorker): void => self.postMessage(message);

const sizeOnHost = (file: HashedFile): number => (file.packed ?? file).size;
const sum = (sizes: number[]): number => sizes.reduce((all, size) => all + size);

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

async function obtainRuntime({ base, served, whole }: Start): Promise<Runtime> {
  const files = new SiteFiles(base);
  const all: [string, HashedFile][] = Object.entries(runtime.files);
  const wanted = all.filter(([role]) => whole || role !== "later");
  // The browser counts bytes once it has unzipped them, but the player pays for those on the line.
  const onLine = runtime.download / sum(all.map(([, file]) => sizeOnHost(file)));
  const total = onLine * sum(wanted.map(([, file]) => sizeOnHost(file)));
  const received = new Map<string, number>();
  let downloading = false;
  const progress = (role: string, bytes: number): void => {
    received.set(role, bytes);
    post({ type: "progress", loaded: onLine * sum([...received.values()]), total, downloading });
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

async function obtainLaterHalf(base: string, file: HashedFile): Promise<ArrayBuffer> {
  const files = new SiteFiles(base);
  const download = () => unlessSilent((onBytes, signal) => files.download(file, onBytes, signal));
  return ((await files.cached(file)) ?? (await download())).arrayBuffer();
}

/** Answers the page's calls. `lacking` is the wheel's later half, until that has come. */
function serve({ pyodide, handle }: Python, base: string, lacking: HashedFile | undefined): void {
  // Once Python has died, `ffi` throws.
  const { PythonError } = pyodide.ffi;
  const complete = async (file: HashedFile): Promise<void> => {
    const half = await obtainLaterHalf(base, file).catch(() => undefined);
    if (half) {
      writeLaterHalf(pyodide, half);
      lacking = undefined;
    }
    post({ type: "later half", arrived: !lacking });
  };
  self.onmessage = ({ data }: MessageEvent<string | null>) => {
    if (data === null) return lacking && complete(lacking);
    try {
      post({ type: "answer", text: handle(data) });
    } catch (error) {
      // An exception leaves Python usable. Anything else has killed it.
      if (!(error instanceof PythonError)) return fail(error);
      if (lacking) return post({ type: "postponed" });
      const text = JSON.stringify({
        error: { cause: "internal", message: error.message, line: null },
      });
      post({ type: "answer", text });
    }
  };
}

async function start(order: Start): Promise<void> {
  // The marks are the benchmark's profile of start-up.
  performance.mark("page and worker");
  const held = holdUntilDeath(order.lock);
  const python = await startPython(await obtainRuntime(order), order);
  // For the benchmark, which measures Python's heap, and for a developer's console.
  Object.assign(self, { pyodide: python.pyodide });
  const lacking = order.whole ? undefined : runtime.files.later;
  serve(python, order.base, lacking);
  performance.mark("engine");
  await held;
  post({ type: "ready", lacksHalf: Boolean(lacking) });
}

// WebAssembly can fail before anything waits for it: Pyodide starts a small module on import.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
self.onmessage = ({ data }: MessageEvent<Start>) => void start(data).catch(fail);
