"""The files that run Python in the browser."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Literal

from web.packaging import packing
from web.packaging.halves import halves
from web.packaging.paths import PYODIDE, PYODIDE_WHEELS, WEB, fingerprint
from web.packaging.pruning import pruned
from web.packaging.pyodide_patches import ADDED, LATE_MODULES, STUBS
from web.packaging.server import as_served
from web.packaging.unlinking import unlinked
from web.packaging.wheel import (
    compiled_library,
    compiled_wheel,
    is_for_the_terminal,
    read_zip,
    source_wheel,
    zipped,
)

# `shipped` has a cut library and the compiled wheel, and is packed. `micropip` is the benchmark's
# baseline: stock Pyodide, which installs the source wheel. `sources` is the quickest to write.
Kind = Literal["shipped", "micropip", "sources"]


def write_runtime(site: Path, kind: Kind) -> str:
    """Writes the runtime under names that change with their content.

    Returns the JSON that `web/src/engine/runtime.d.ts` describes.
    """
    stock = [(PYODIDE / f"pyodide.asm.{suffix}").read_bytes() for suffix in ("js", "wasm")]
    glue, binary = unlinked() if kind == "shipped" else stock
    parts = {
        "loader": ("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "glue": ("pyodide-asm.js", glue),
        "binary": ("pyodide.wasm", binary),
    }
    with tempfile.TemporaryDirectory() as folder:
        wheel = source_wheel(Path(folder))
        if kind == "shipped":
            library, wheel = _cut_library(wheel, binary), compiled_wheel(wheel)
        else:
            library = (PYODIDE / "python_stdlib.zip").read_bytes()
        parts["library"] = ("library.zip", library)
        parts["engine"] = ("engine.whl", wheel.read_bytes())
        if kind == "shipped":
            later, first = halves(read_zip(wheel))
            parts |= {"engine": ("engine.whl", first), "later": ("later.whl", later)}
    if kind == "micropip":
        micropip = next(PYODIDE_WHEELS.glob("micropip-*.whl"))
        parts["micropip"] = ("micropip.whl", micropip.read_bytes())
    (site / "runtime").mkdir(parents=True, exist_ok=True)
    files, download = {}, 0
    for role, (name, content) in parts.items():
        path = site / "runtime" / f"{Path(name).stem}-{fingerprint(content)}{Path(name).suffix}"
        if kind == "shipped":
            path, content = path.with_name(path.name + packing.SUFFIX), packing.pack(content)
        if not path.exists():
            path.write_bytes(content)
        files[role] = packing.described(site, path)
        download += len(content if kind == "sources" else as_served(path))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    return json.dumps(
        {
            "files": files,
            "download": download,
            "snapshots": kind == "shipped",
            "wheel": wheel.name,
            "lock": {"info": lock["info"], "packages": {}},
        }
    )


def _cut_library(wheel: Path, binary: bytes) -> bytes:
    library = read_zip(PYODIDE / "python_stdlib.zip") | STUBS | ADDED
    used = {name: library[name] for name in _modules_used(library, wheel)}
    return compiled_library(pruned(used, _callable_sources(wheel).values(), binary))


def _callable_sources(wheel: Path) -> dict[str, bytes]:
    """The engine's files that the page can reach."""
    return {
        name: source
        for name, source in read_zip(wheel).items()
        if name.endswith(".py") and not is_for_the_terminal(name)
    }


def _modules_used(library: dict[str, bytes], wheel: Path) -> list[str]:
    """Starts Pyodide on the whole library, imports what the page can call, and sees what loaded."""
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in _callable_sources(wheel)
    ]
    archive = wheel.with_name("library.zip")
    archive.write_bytes(zipped(library))
    command = ["node", *map(str, (WEB / "packaging" / "used-modules.mjs", archive, wheel))]
    return subprocess.check_output([*command, *modules, *LATE_MODULES], text=True).split()
