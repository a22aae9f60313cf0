// Starts Pyodide on files that are already downloaded and checked.

import * as runtime from "virtual:runtime";
import type { PyodideConfig, PyodideInterface } from "pyodide";
import { revealTouchPoints, supplyFiles } from "./pyodide-patches";

export interface Part {
  content: Response;
  /** Set if the service worker has the file. A browser keeps compiled code by its address. */
  address?: string;
}

export type Runtime = { [Role in keyof typeof runtime.files]: Part };

async function importScript<Module>({ content, address }: Part): Promise<Module> {
  return import(/* @vite-ignore */ address ?? URL.createObjectURL(await content.blob()));
}

function gunzipped(archive: Response): Response {
  return new Response(archive.body?.pipeThrough(new DecompressionStream("gzip")));
}

export async function startPython(
  parts: Runtime,
  base: string,
  touchPoints: number,
): Promise<PyodideInterface> {
  revealTouchPoints(touchPoints);
  const { binary, micropip } = parts;
  const unpacked = ({ content }: Part) =>
    (runtime.gzipped ? gunzipped(content) : content).arrayBuffer();
  const compiling = WebAssembly.compileStreaming(
    binary.address ? fetch(binary.address) : binary.content,
  );
  const [{ loadPyodide }, , library, engine] = await Promise.all([
    importScript<typeof import("pyodide")>(parts.loader),
    importScript(parts.glue),
    unpacked(parts.library),
    unpacked(parts.engine),
  ]);
  supplyFiles(library, compiling);
  const loading = loadPyodide({
    indexURL: base,
    packageBaseUrl: base,
    lockFileContents: runtime.lock as PyodideConfig["lockFileContents"],
  });
  const [pyodide] = await Promise.all([loading, compiling]);
  const wheel = `/${runtime.wheel}`;
  pyodide.FS.writeFile(wheel, new Uint8Array(engine));
  if (micropip) {
    pyodide.unpackArchive(await micropip.content.arrayBuffer(), "wheel");
    await pyodide.runPythonAsync(`import micropip; await micropip.install("emfs:${wheel}")`);
  } else {
    pyodide.runPython(`import sys; sys.path.insert(0, "${wheel}")`);
  }
  return pyodide;
}
