// All that the page changes round Pyodide, and why. tests/browser/test_pyodide_patches.py fails if
// an upgrade makes one of these reasons untrue. The build's side is packaging/pyodide_patches.py.
//
// Pyodide 0.27.1 crashed Safari on iPhones and iPads through WebAssembly's garbage collection,
// which 0.29.5 avoids there. See https://github.com/pyodide/pyodide/issues/5428 and
// https://github.com/pyodide/pyodide/issues/5670.

import type { PyodideConfig, PyodideInterface } from "pyodide";

/**
 * Pyodide avoids a WebAssembly feature that crashes Safari on iPads. It tells an iPad from a Mac by
 * `navigator.maxTouchPoints`, which a worker lacks. Call this before Pyodide is imported.
 */
export function revealTouchPoints(touchPoints: number): void {
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
}

const ownFetch = self.fetch;

/**
 * `loadPyodide` fetches its library and its binary by fixed names, and never settles if the binary
 * fails to compile or to be instantiated. This hands it the files that we have already checked,
 * and returns a promise that fails in its place.
 */
export function supplyFiles(library: ArrayBuffer, binary: Promise<WebAssembly.Module>) {
  // The binary's request gets the library as well, and that response is never read.
  self.fetch = async () => new Response(library);
  return new Promise((instantiated, failed) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const source = binary.then(async (module) => {
        performance.mark("scripts and WebAssembly");
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      });
      source.then(instantiated, failed);
      return source;
    };
  });
}

/** Call this once Pyodide has loaded. */
export function stopSupplyingFiles(): void {
  self.fetch = ownFetch;
}

/** Snapshots are a private feature. Without `memory`, these options allow `memoryOf`. */
export const snapshotOptions = (memory?: ArrayBuffer): PyodideConfig =>
  memory ? { _loadSnapshot: memory } : { _makeSnapshot: true };

export const memoryOf = (pyodide: PyodideInterface) =>
  pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;

/** The shipped library starts Python with the collector off. What is alive by now stays so. */
export function resumeGarbageCollection(pyodide: PyodideInterface): void {
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
}
