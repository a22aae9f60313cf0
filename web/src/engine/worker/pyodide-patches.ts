// All that the page changes round Pyodide, and why. tests/browser/test_pyodide_patches.py fails if
// an upgrade makes one of these reasons untrue. The build's side is packaging/pyodide_patches.py.

import type { PyodideInterface } from "pyodide";

/**
 * Pyodide avoids a WebAssembly feature that crashes Safari on iPads. It tells an iPad from a Mac by
 * `navigator.maxTouchPoints`, which a worker lacks. Call this before Pyodide is imported.
 */
export function revealTouchPoints(touchPoints: number): void {
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
}

/**
 * `loadPyodide` fetches its library and its binary by fixed names, and never settles if the binary
 * fails. This hands it the files that we have already checked, so a caller must await `binary` too.
 */
export function supplyFiles(library: ArrayBuffer, binary: Promise<WebAssembly.Module>): void {
  // The binary's request gets the library as well, and that response is never read.
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await binary;
    performance.mark("scripts and WebAssembly");
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

/** The shipped library starts Python with the collector off. What is alive by now stays so. */
export function resumeGarbageCollection(pyodide: PyodideInterface): void {
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
}
