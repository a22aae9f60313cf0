"""The reasons in engine/worker/pyodide-patches.ts, tried on stock Pyodide in a bare worker."""

from tests.browser.server import FaultyServer
from web.packaging.paths import PYODIDE

WORKER = """
const seen = { fetched: [], askedTouchPoints: false, streamed: 0, settled: false };
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
seen.hasTouchPoints = "maxTouchPoints" in navigator;
Object.defineProperty(navigator, "maxTouchPoints", {
  get() { seen.askedTouchPoints = true; return 5; },
});
const { loadPyodide } = await import(`${BASE}pyodide.mjs`);
seen.askedOnImport = seen.askedTouchPoints;
const fetchFile = fetch;
self.fetch = (url, ...rest) => {
  seen.fetched.push(String(url).replace(BASE, ""));
  return fetchFile(url, ...rest);
};
WebAssembly.instantiateStreaming = async () => {
  seen.streamed++;
  throw new Error("no memory");
};
// Pyodide only warns. A promise that this had settled would be so before the next task.
console.warn = () => setTimeout(() => postMessage(seen));
const settle = () => { seen.settled = true; postMessage(seen); };
loadPyodide({ indexURL: BASE, packageBaseUrl: BASE, lockFileContents: { info: {}, packages: {} } })
  .then(settle, settle);
"""
RUN = """([base, source]) => new Promise((resolve) => {
  const code = new Blob([`const BASE = "${base}";`, source], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(code), { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => resolve(message);
})"""


def test_each_reason_for_patching_pyodide_still_holds(browser):
    server, page = FaultyServer(PYODIDE), browser.new_page()
    page.goto(f"{server.url}package.json")
    seen = page.evaluate(RUN, [server.url, WORKER])
    page.close()
    server.stop()
    assert (seen["hasTouchPoints"], seen["askedOnImport"]) == (False, True)
    assert sorted(seen["fetched"]) == ["pyodide.asm.wasm", "python_stdlib.zip"]
    assert (seen["streamed"], seen["settled"]) == (1, False)
