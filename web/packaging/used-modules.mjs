// Prints the standard library's files that Pyodide loads to start and to import some modules.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [library, engine, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: library });
pyodide.FS.writeFile("/engine.zip", readFileSync(engine));
console.log(
  pyodide.runPython(`
import sys
sys.path.insert(0, "/engine.zip")
import ${modules.join(", ")}
# A frozen module names a file too, but is compiled into the binary.
specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
files = (spec.origin for spec in specs if spec and spec.origin)
"\\n".join(file.partition(".zip/")[2] for file in files if file.startswith("/lib/"))
`),
);
