// Starts Pyodide on files that are already downloaded and checked.

import type { PyodideConfig, PyodideInterface } from "pyodide";
import runtime from "../../generated/runtime.json";

type Role = "loader" | "glue" | "binary" | "library" | "engine";
export type Runtime = Record<Role, Response> & { micropip?: Response };

async function importScript<Module>(script: Response): Promise<Module> {
  const address = URL.createObjectURL(await script.blob());
  try {
    return await import(/* @vite-ignore */ address);
  } finally {
    URL.revokeObjectURL(address);
  }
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
  // The stock files of the --dev site come as they are.
  const unpacked = (archive: Response) => (parts.micropip ? archive : gunzipped(archive));
  const library = unpacked(parts.library);
  const engine = unpacked(parts.engine).arrayBuffer();
  const [{ loadPyodide }] = await Promise.all([
    importScript<typeof import("pyodide")>(parts.loader),
    importScript(parts.glue),
  ]);
  // Pyodide fetches these two by itself, and hangs if that goes wrong.
  self.fetch = async (address) => (String(address).endsWith(".wasm") ? parts.binary : library);
  const pyodide = await loadPyodide({
    indexURL: base,
    packageBaseUrl: base,
    lockFileContents: runtime.lock as PyodideConfig["lockFileContents"],
  });
  const wheel = `/${runtime.wheel}`;
  pyodide.FS.writeFile(wheel, new Uint8Array(await engine));
  if (parts.micropip) {
    pyodide.unpackArchive(await parts.micropip.arrayBuffer(), "wheel");
    await pyodide.runPythonAsync(`import micropip; await micropip.install("emfs:${wheel}")`);
  } else {
    pyodide.runPython(`import sys; sys.path.insert(0, "${wheel}")`);
  }
  return pyodide;
}
