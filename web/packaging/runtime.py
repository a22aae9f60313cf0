"""The files that run Python in the browser."""

import json
import subprocess
from pathlib import Path

from web.packaging.paths import PYODIDE, PYODIDE_WHEELS, WEB, fingerprint
from web.packaging.wheel import compiled_archive, read_zip

# Python imports these only when it first needs them, so a scan of imports misses them.
_LATE_MODULES = ("encodings.cp437", "encodings.ascii", "encodings.latin_1")


def write_runtime(site: Path, wheel: Path, dev: bool) -> dict[str, object]:
    """Writes the runtime under names that change with their content, and describes it."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    parts = {
        "loader": ("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "glue": ("pyodide-asm.js", (PYODIDE / "pyodide.asm.js").read_bytes()),
        "binary": ("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        **(_stock_python(wheel) if dev else _cut_python(wheel)),
    }
    (site / "runtime").mkdir(parents=True)
    files = {}
    for role, (name, content) in parts.items():
        digest = fingerprint(content)
        url = f"runtime/{Path(name).stem}-{digest}{Path(name).suffix}"
        (site / url).write_bytes(content)
        files[role] = {"url": url, "size": len(content), "hash": digest}
    return {"files": files, "wheel": wheel.name, "lock": {"info": lock["info"], "packages": {}}}


def _stock_python(wheel: Path) -> dict[str, tuple[str, bytes]]:
    return {
        "library": ("library.zip", (PYODIDE / "python_stdlib.zip").read_bytes()),
        "engine": ("engine.whl", wheel.read_bytes()),
        "micropip": ("micropip.whl", next(PYODIDE_WHEELS.glob("micropip-*.whl")).read_bytes()),
    }


def _cut_python(wheel: Path) -> dict[str, tuple[str, bytes]]:
    script = WEB / "packaging" / "used-modules.mjs"
    used = subprocess.check_output(["node", script, wheel, *_LATE_MODULES], text=True).split()
    library = read_zip(PYODIDE / "python_stdlib.zip")
    engine = {
        name: content
        for name, content in read_zip(wheel).items()
        if name.startswith("diceoclock/") and not name.startswith("diceoclock/cli/")
    }
    # Not `.gz`, which some hosts would serve as an encoding for the browser to undo.
    return {
        "library": ("library.bin", compiled_archive({name: library[name] for name in used})),
        "engine": ("engine.bin", compiled_archive(engine)),
    }
