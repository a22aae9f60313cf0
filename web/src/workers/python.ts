// Starts Pyodide on files that are already downloaded and checked.

import type { PyodideConfig, PyodideInterface } from "pyodide";
import runtime from "../../generated/runtime.json";

export interface Part {
  content: Response;
  /** Set if the service worker has the file. A browser keeps compiled code by its address. */
  address?: string;
}

type Role = "loader" | "glue" | "binary" | "library" | "engine";
export type Runtime = Record<Role, Part> & { micropip?: Part };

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
  // Pyodide avoids a crash on iPads only if it can tell one from a Mac, by a property that
  // workers lack. It looks while it is being imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const { binary, micropip } = parts;
  // The stock files of the --dev site come as they are.
  const unpacked = ({ content }: Part) => (micropip ? content : gunzipped(content)).arrayBuffer();
  const compiling = WebAssembly.compileStreaming(
    binary.address ? fetch(binary.address) : binary.content,
  );
  const [{ loadPyodide }, , library, engine] = await Promise.all([
    importScript<typeof import("pyodide")>(parts.loader),
    importScript(parts.glue),
    unpacked(parts.library),
    unpacked(parts.engine),
  ]);
  // Pyodide would fetch its library and binary only now, and hangs if either goes wrong.
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    performance.mark("scripts and WebAssembly");
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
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
