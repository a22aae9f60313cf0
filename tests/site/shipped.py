"""The Python that the site ships, run outside a browser."""

import lzma
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from web.packaging.paths import PYODIDE
from web.packaging.wheel import read_zip

RUNNER = Path(__file__).with_name("in-pyodide.mjs")


def unpack(site, folder):
    """The site's library and wheel, unpacked as the worker does. Pyodide lies beside them."""
    files = {"library": folder / "library.zip", "engine": folder / "engine.whl"}
    library, later, first, glue, binary = (
        lzma.decompress(next(site.glob(f"runtime/{name}")).read_bytes())
        for name in ("library-*", "later-*", "engine-*", "pyodide-asm-*", "*.wasm.xz")
    )
    (folder / "pyodide.asm.js").write_bytes(glue)
    (folder / "pyodide.asm.wasm").write_bytes(binary)
    shutil.copy(PYODIDE / "pyodide-lock.json", folder)
    files["library"].write_bytes(library)
    files["engine"].write_bytes(later + first)
    info = next(name for name in read_zip(files["engine"]) if ".dist-info" in name)
    name = f"{info.partition('.dist-info')[0]}-cp313-none-any.whl"
    return files["library"], files["engine"].rename(folder / name)


@contextmanager
def serving(library, wheel):
    """Gives the address of a WebSocket on which the engine answers."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", RUNNER, "serve", library, wheel], **pipes) as running:
        yield f"ws://127.0.0.1:{int(running.stdout.readline())}"
