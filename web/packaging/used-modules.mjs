// Prints the standard library's files that stock Pyodide loads to start and to import the engine.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [wheel, ...lateModules] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/engine.zip", readFileSync(wheel));
console.log(
  pyodide.runPython(`
import sys
sys.path.insert(0, "/engine.zip")
import ${["diceoclock.api", ...lateModules].join(", ")}
files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
"\\n".join(file.partition(".zip/")[2] for file in files if file.startswith("/lib/"))
`),
);
