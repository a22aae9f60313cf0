// Starts Pyodide and the engine on files that are already downloaded and checked.

import * as runtime from "virtual:runtime";
import type { PyodideConfig, PyodideInterface } from "pyodide";
import type { Start } from "./messages";
import {
  memoryOf,
  resumeGarbageCollection,
  revealTouchPoints,
  snapshotOptions,
  stopSupplyingFiles,
  supplyFiles,
} from "./pyodide-patches";
import { Snapshot } from "./snapshot";

export interface Part {
  content: Response;
  /** Set if the service worker has the file. A browser keeps compiled code by its address. */
  address?: string;
}

export type Runtime = { [Role in keyof typeof runtime.files]: Part };

export interface Python {
  pyodide: PyodideInterface;
  handle(request: string): string;
}

const WHEEL = `/${runtime.wheel}`;

/** Until then the file has zeros there: see packaging/halves.py. */
export function writeLaterHalf({ FS }: PyodideInterface, half: ArrayBuffer): void {
  const file = FS.open(WHEEL, "r+");
  FS.write(file, new Uint8Array(half), 0, half.byteLength, 0);
  FS.close(file);
}

async function importScript<Module>({ content, address }: Part): Promise<Module> {
  return import(/* @vite-ignore */ address ?? URL.createObjectURL(await content.blob()));
}

export async function startPython(parts: Runtime, order: Start): Promise<Python> {
  revealTouchPoints(order.touchPoints);
  const { binary, micropip } = parts;
  const snapshot = runtime.snapshots ? new Snapshot(order.base) : undefined;
  const compiling = WebAssembly.compileStreaming(
    binary.address ? fetch(binary.address) : binary.content,
  );
  const [{ loadPyodide }, , library, engine, later, memory] = await Promise.all([
    importScript<typeof import("pyodide")>(parts.loader),
    importScript(parts.glue),
    parts.library.content.arrayBuffer(),
    parts.engine.content.arrayBuffer(),
    parts.later?.content.arrayBuffer(),
    order.afresh ? undefined : snapshot?.read(),
  ]);

  const load = async (options: PyodideConfig): Promise<PyodideInterface> => {
    const instantiated = supplyFiles(library, compiling);
    const loading = loadPyodide({
      indexURL: order.base,
      packageBaseUrl: order.base,
      lockFileContents: runtime.lock as PyodideConfig["lockFileContents"],
      ...options,
    });
    const [pyodide] = await Promise.all([loading, instantiated]);
    stopSupplyingFiles();
    const cut = runtime.files.later?.size ?? 0;
    const wheel = new Uint8Array(cut + engine.byteLength);
    if (later) wheel.set(new Uint8Array(later));
    wheel.set(new Uint8Array(engine), cut);
    pyodide.FS.writeFile(WHEEL, wheel);
    return pyodide;
  };

  const anew = async (): Promise<Python> => {
    const pyodide = await load(snapshot ? snapshotOptions() : {});
    await installWheel(pyodide, micropip);
    performance.mark("Python");
    pyodide.runPython("import diceoclock.api");
    resumeGarbageCollection(pyodide);
    void snapshot?.keep(() => memoryOf(pyodide));
    return withEngine(pyodide);
  };

  if (!memory) return anew();
  return load(snapshotOptions(memory))
    .then((pyodide) => {
      performance.mark("Python");
      return withEngine(pyodide);
    })
    .catch(anew);
}

async function installWheel(pyodide: PyodideInterface, micropip: Part | undefined): Promise<void> {
  if (micropip) {
    pyodide.unpackArchive(await micropip.content.arrayBuffer(), "wheel");
    await pyodide.runPythonAsync(`import micropip; await micropip.install("emfs:${WHEEL}")`);
  } else {
    pyodide.runPython(`import sys; sys.path.insert(0, "${WHEEL}")`);
  }
}

function withEngine(pyodide: PyodideInterface): Python {
  const toBytes = pyodide.pyimport("diceoclock.api").handle_to_bytes;
  const decoder = new TextDecoder();
  const handle = (request: string): string => {
    const bytes = toBytes(request);
    const answer = decoder.decode(bytes.toJs());
    bytes.destroy();
    return answer;
  };
  return { pyodide, handle };
}
