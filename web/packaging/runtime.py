"""The files that run Python in the browser."""

import gzip
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Literal

from web.packaging.paths import PYODIDE, PYODIDE_WHEELS, WEB, fingerprint
from web.packaging.pyodide_patches import ADDED, LATE_MODULES, STUBS
from web.packaging.server import as_served
from web.packaging.wheel import compiled_library, compiled_wheel, read_zip, source_wheel, zipped

# `shipped` has a cut library and the compiled wheel. `micropip` is the benchmark's baseline: stock
# Pyodide, which installs the source wheel. `sources` is the quickest to write, for development.
Kind = Literal["shipped", "micropip", "sources"]


def write_runtime(site: Path, kind: Kind) -> str:
    """Writes the runtime under names that change with their content.

    Returns the JSON that `web/src/engine/runtime.d.ts` describes.
    """
    parts = {
        "loader": ("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "glue": ("pyodide-asm.js", (PYODIDE / "pyodide.asm.js").read_bytes()),
        "binary": ("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
    }
    with tempfile.TemporaryDirectory() as folder:
        wheel = source_wheel(Path(folder))
        if kind == "shipped":
            # Gzipped whole, which is smaller than deflating each file. They are not named `.gz`,
            # which some hosts would serve as an encoding for the browser to undo.
            parts["library"] = ("library.bin", gzip.compress(_cut_library(wheel), mtime=0))
            wheel = compiled_wheel(wheel)
            parts["engine"] = ("engine.bin", gzip.compress(wheel.read_bytes(), mtime=0))
        else:
            parts["library"] = ("library.zip", (PYODIDE / "python_stdlib.zip").read_bytes())
            parts["engine"] = ("engine.whl", wheel.read_bytes())
    if kind == "micropip":
        micropip = next(PYODIDE_WHEELS.glob("micropip-*.whl"))
        parts["micropip"] = ("micropip.whl", micropip.read_bytes())
    (site / "runtime").mkdir(parents=True, exist_ok=True)
    files, download = {}, 0
    for role, (name, content) in parts.items():
        content_hash = fingerprint(content)
        url = f"runtime/{Path(name).stem}-{content_hash}{Path(name).suffix}"
        if not (site / url).exists():
            (site / url).write_bytes(content)
        files[role] = {"url": url, "size": len(content), "hash": content_hash}
        download += len(content if kind == "sources" else as_served(site / url))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    return json.dumps(
        {
            "files": files,
            "download": download,
            "gzipped": kind == "shipped",
            "wheel": wheel.name,
            "lock": {"info": lock["info"], "packages": {}},
        }
    )


def _cut_library(wheel: Path) -> bytes:
    library = read_zip(PYODIDE / "python_stdlib.zip") | STUBS | ADDED
    return compiled_library({name: library[name] for name in _modules_used(library, wheel)})


def _modules_used(library: dict[str, bytes], wheel: Path) -> list[str]:
    """Starts Pyodide on the whole library, imports what the page can call, and sees what loaded."""
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in read_zip(wheel)
        if name.endswith(".py") and "__main__" not in name and "/cli/" not in name
    ]
    archive = wheel.with_name("library.zip")
    archive.write_bytes(zipped(library))
    command = ["node", *map(str, (WEB / "packaging" / "used-modules.mjs", archive, wheel))]
    return subprocess.check_output([*command, *modules, *LATE_MODULES], text=True).split()
