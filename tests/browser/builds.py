"""Other builds of the site, to update from and to."""

import shutil
import zipfile

from web.packaging.paths import PYODIDE, ROOT, fingerprint

TRY_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing")
    await new Promise((ok) => worker.addEventListener("statechange", ok));
  return worker?.state ?? "redundant";
}"""


def write_first_release(folder):
    """The site as that release built it. Pyodide's files are still the same, so are not pinned."""
    with zipfile.ZipFile(ROOT / "tests" / "samples" / "site-1.zip") as archive:
        archive.extractall(folder)
    for source, name in {
        "pyodide.mjs": "pyodide-{}.js",
        "pyodide.asm.js": "pyodide-asm-{}.js",
        "pyodide.asm.wasm": "pyodide-{}.wasm",
    }.items():
        name = name.format(fingerprint((PYODIDE / source).read_bytes()))
        assert name in (folder / "sw.js").read_text("utf-8"), "this needs Pyodide 0.29.5's files"
        shutil.copy(PYODIDE / source, folder / "runtime" / name)
    return folder
