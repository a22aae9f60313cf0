// Runs Python inside Pyodide, under Node.
//   examples ROOT WHEEL TEST...   stock Pyodide: micropip installs the wheel, pytest runs the tests
//   stock CODE                    stock Pyodide: prints the value of some code
//   script LIBRARY WHEEL CODE     the same on the site's cut Pyodide
//   calls LIBRARY WHEEL FILE      the site's cut Pyodide: answers a JSON file of requests
//   serve LIBRARY WHEEL           the same over WebSockets: prints its port, and ends with its input
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";
// Pyodide itself depends on this package.
import { WebSocketServer } from "../../web/node_modules/ws/wrapper.mjs";

async function examples(root, wheel, ...tests) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/project", root);
  const wheels = readdirSync(`${root}/.tools/wheels`).filter((name) => name.endsWith(".whl"));
  const micropip = wheels.find((name) => name.startsWith("micropip"));
  pyodide.unpackArchive(new Uint8Array(readFileSync(`${root}/.tools/wheels/${micropip}`)), "wheel");
  const others = wheels.filter((name) => name !== micropip).map((name) => `.tools/wheels/${name}`);
  pyodide.FS.writeFile(`/${basename(wheel)}`, readFileSync(wheel));
  const addresses = [`emfs:/${basename(wheel)}`, ...others.map((path) => `emfs:/project/${path}`)];
  process.exitCode = await pyodide.runPythonAsync(`
import os, sys
import micropip
await micropip.install(${JSON.stringify(addresses)}, deps=False)
sys.dont_write_bytecode = True
os.chdir("/project")
import diceoclock, pytest
assert diceoclock.__file__.endswith("site-packages/diceoclock/__init__.pyc")
int(pytest.main(["--noconftest", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys",
                 "-o", "pythonpath=.", *${JSON.stringify(tests)}]))
`);
}

async function shipped(library, wheel) {
  const pyodide = await loadPyodide({ indexURL: dirname(library), stdLibURL: library });
  pyodide.FS.writeFile("/engine.whl", readFileSync(wheel));
  pyodide.runPython(`import sys; sys.path.insert(0, "/engine.whl")`);
  return pyodide;
}

const stock = async (code) => console.log((await loadPyodide()).runPython(code));
const script = async (library, wheel, code) =>
  console.log((await shipped(library, wheel)).runPython(code));

async function calls(library, wheel, requests) {
  const { handle } = (await shipped(library, wheel)).pyimport("diceoclock.api");
  for (const request of JSON.parse(readFileSync(requests, "utf8"))) console.log(handle(request));
}

async function serve(library, wheel) {
  const pyodide = await shipped(library, wheel);
  const { handle } = pyodide.pyimport("diceoclock.api");
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  const answer = (request) => {
    try {
      return handle(String(request));
    } catch ({ message }) {
      return JSON.stringify({ error: { cause: "internal", message, line: null } });
    }
  };
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("listening", () => console.log(String(server.address().port)));
  server.on("connection", (page) => page.on("message", (request) => page.send(answer(request))));
  process.stdin.on("end", () => process.exit()).resume();
}

const [mode, ...rest] = process.argv.slice(2);
await { examples, stock, script, calls, serve }[mode](...rest);
