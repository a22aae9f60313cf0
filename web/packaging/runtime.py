"""The files that run Python in the browser."""

import json
import subprocess
import tempfile
import zipfile
from pathlib import Path

from web.packaging.paths import PYODIDE, PYODIDE_WHEELS, WEB, fingerprint
from web.packaging.server import as_served
from web.packaging.wheel import compiled_archive, read_zip

# Python imports these only when it first needs them, so a scan of imports misses them.
_LATE_MODULES = ("encodings.cp437", "encodings.ascii", "encodings.latin_1", "pkgutil")

# Pyodide loads an event loop, a package installer and their many imports, none of which the engine
# uses. These stand in for them, which halves the library and shortens start-up.
_REPLACED_MODULES = {
    "pyodide/__init__.py": b"",
    "asyncio/__init__.py": b"def __getattr__(name): return NotImplementedError",
    "importlib/resources/__init__.py": b"abc = None",
    "pyodide/_package_loader.py": Path(__file__).with_name("no_packages.py").read_bytes(),
    # Start-up makes no garbage worth looking for. The worker turns the collector back on.
    "sitecustomize.py": b"import gc; gc.disable()",
}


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
    return {
        "files": files,
        "gzipped": sum(len(as_served(path)) for path in (site / "runtime").iterdir()),
        "wheel": wheel.name,
        "lock": {"info": lock["info"], "packages": {}},
    }


def _stock_python(wheel: Path) -> dict[str, tuple[str, bytes]]:
    return {
        "library": ("library.zip", (PYODIDE / "python_stdlib.zip").read_bytes()),
        "engine": ("engine.whl", wheel.read_bytes()),
        "micropip": ("micropip.whl", next(PYODIDE_WHEELS.glob("micropip-*.whl")).read_bytes()),
    }


def _cut_python(wheel: Path) -> dict[str, tuple[str, bytes]]:
    library = read_zip(PYODIDE / "python_stdlib.zip") | _REPLACED_MODULES
    engine = {
        name: content
        for name, content in read_zip(wheel).items()
        if name.startswith("diceoclock/") and not name.startswith("diceoclock/cli/")
    }
    # The public names would load the whole analysis at start-up, and the page uses none of them.
    engine["diceoclock/__init__.py"] = b""
    used = {name: library[name] for name in _modules_used(library, engine)}
    # Not `.gz`, which some hosts would serve as an encoding for the browser to undo.
    return {
        "library": ("library.bin", compiled_archive(used)),
        "engine": ("engine.bin", compiled_archive(engine)),
    }


def _modules_used(library: dict[str, bytes], engine: dict[str, bytes]) -> list[str]:
    """Starts Pyodide on the whole library, imports all of the engine, and sees what was loaded."""
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in engine
        if name.endswith(".py") and "__main__" not in name
    ]
    with tempfile.TemporaryDirectory() as folder:
        archives = [Path(folder, "library.zip"), Path(folder, "engine.zip")]
        for path, files in zip(archives, (library, engine), strict=True):
            with zipfile.ZipFile(path, "w") as archive:
                for name, content in files.items():
                    archive.writestr(name, content)
        command = ["node", *map(str, (WEB / "packaging" / "used-modules.mjs", *archives))]
        return subprocess.check_output([*command, *modules, *_LATE_MODULES], text=True).split()
