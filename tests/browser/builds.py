"""Other builds of the site, to update from and to.

After a release, set `LAST_RELEASE`, delete the old sample, and run
`python -m tests.browser.builds dist` on that release's site.

The sample borrows the installed Pyodide's three files, so an upgrade of Pyodide must add the
release's own to `test_updates.py`.
"""

import re
import shutil
import sys
import zipfile
from pathlib import Path

from web.packaging.packing import pack
from web.packaging.paths import PYODIDE, ROOT, fingerprint
from web.packaging.site import SITE, write_service_worker

LAST_RELEASE = "58d61eb"
SAMPLE = ROOT / "tests" / "samples" / f"site-{LAST_RELEASE}.zip"
# The sample leaves these out, since the installed Pyodide has the same ones.
BORROWED = {
    "pyodide.mjs": "pyodide-{}.js.xz",
    "pyodide.asm.js": "pyodide-asm-{}.js.xz",
    "pyodide.asm.wasm": "pyodide-{}.wasm.xz",
}
TRY_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing")
    await new Promise((ok) => worker.addEventListener("statechange", ok));
  return worker?.state ?? "redundant";
}"""


def write_sample(site):
    with zipfile.ZipFile(SAMPLE, "w", zipfile.ZIP_LZMA) as archive:
        for path in sorted(site.rglob("*.*")):
            if not path.name.startswith(("pyodide-", "preview.")):
                archive.write(path, path.relative_to(site))


def write_last_release(folder):
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extractall(folder)
    engine_worker = next(folder.glob("assets/main-*.js"))
    for source, name in BORROWED.items():
        content = (PYODIDE / source).read_bytes()
        packed = folder / "runtime" / name.format(fingerprint(content))
        packed.write_bytes(pack(content))
        # Another version of xz may pack the same file into other bytes.
        _update_checksum(packed, listed_in=engine_worker)
        _update_checksum(packed, listed_in=folder / "sw.js")
    _update_checksum(engine_worker, listed_in=folder / "sw.js")
    return folder


def _update_checksum(file, listed_in):
    content = file.read_bytes()
    text, found = re.subn(
        rf"(?<={re.escape(file.name)}`,)size:\w+,hash:`\w+`",
        f"size:{len(content)},hash:`{fingerprint(content)}`",
        listed_in.read_text("utf-8"),
    )
    assert found, f"the last release has no {file.name}: has Pyodide been upgraded?"
    listed_in.write_bytes(text.encode())


def write_next_build(folder):
    """The site with one sentence changed, which renames the files that lead to it."""
    site = shutil.copytree(SITE, folder)
    for path in [site / "index.html", *site.glob("assets/*.js*")]:
        text = path.read_text("utf-8").replace("Play any time", "Play whenever")
        for prefix in ("index", "screens", "en"):
            old = next(SITE.glob(f"assets/{prefix}-*.js*")).name
            text = text.replace(old, f"next-{old}")
            if path.name == old:
                path.unlink()
                path = path.with_name(f"next-{old}")
        path.write_text(text, "utf-8")
    write_service_worker(site)
    return site


if __name__ == "__main__":
    write_sample(Path(sys.argv[1]))
