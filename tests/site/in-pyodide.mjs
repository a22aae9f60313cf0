// Runs Python inside Pyodide, under Node.
//   examples ROOT WHEEL TEST...   stock Pyodide: micropip installs the wheel, pytest runs the tests
//   shipped LIBRARY ENGINE CALLS  the site's cut library: answers a JSON file of requests
import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

async function examples(root, wheel, ...tests) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/project", root);
  const wheels = readdirSync(`${root}/.tools/wheels`).filter((name) => name.endsWith(".whl"));
  const micropip = wheels.find((name) => name.startsWith("micropip"));
  pyodide.unpackArchive(new Uint8Array(readFileSync(`${root}/.tools/wheels/${micropip}`)), "wheel");
  const others = wheels.filter((name) => name !== micropip).map((name) => `.tools/wheels/${name}`);
  const addresses = [wheel, ...others].map((path) => `emfs:/project/${path}`);
  process.exitCode = await pyodide.runPythonAsync(`
import os, sys
import micropip
await micropip.install(${JSON.stringify(addresses)}, deps=False)
sys.dont_write_bytecode = True
os.chdir("/project")
import diceoclock, pytest
assert "site-packages" in diceoclock.__file__
int(pytest.main(["--noconftest", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys",
                 "-o", "pythonpath=.", *${JSON.stringify(tests)}]))
`);
}

async function shipped(library, engine, requests) {
  const pyodide = await loadPyodide({ stdLibURL: library });
  pyodide.FS.writeFile("/engine.whl", readFileSync(engine));
  pyodide.runPython(`import sys; sys.path.insert(0, "/engine.whl")`);
  const { handle } = pyodide.pyimport("diceoclock.api");
  for (const request of JSON.parse(readFileSync(requests, "utf8"))) console.log(handle(request));
}

const [mode, ...rest] = process.argv.slice(2);
await { examples, shipped }[mode](...rest);
