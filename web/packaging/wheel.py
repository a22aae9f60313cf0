"""The engine's wheel: from the sources, and compiled for Pyodide."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from wheel.wheelfile import WheelFile

from web.packaging.bytecode import without_lines
from web.packaging.paths import ROOT

# Bytecode without docstrings or the column numbers of tracebacks. With SOURCE_DATE_EPOCH it
# holds no time of day, so the same sources give the same bytes and are not downloaded again.
_COMPILER_SETTINGS = {
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
    "SOURCE_DATE_EPOCH": "315532800",
    # With the project's root on the path, build.py would hide the `build` package.
    "PYTHONPATH": "",
    "PYTHONHASHSEED": "0",
}
_TERMINAL = ("diceoclock/cli/", "diceoclock/__main__.")


def is_for_the_terminal(name: str) -> bool:
    return name.startswith(_TERMINAL) or name.endswith("/entry_points.txt")


def source_wheel(folder: Path) -> Path:
    builder = WheelBuilder(str(ROOT))
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def compiled_wheel(source: Path) -> Path:
    """Written beside the source wheel, with its files stored uncompressed, and no terminal."""
    wheel = _py_compile(source)
    files = {
        name: own for name, own in _bytecode_in(wheel).items() if not is_for_the_terminal(name)
    }
    # py-compile leaves the wheel's RECORD and its tag describing the sources.
    tag = "-".join(wheel.stem.split("-")[-3:]).encode()
    with WheelFile(wheel, "w", compression=zipfile.ZIP_STORED) as archive:
        for name, content in files.items():
            if name.endswith(".dist-info/WHEEL"):
                archive.writestr(_entry(name), content.replace(b"py3-none-any", tag))
            elif "/solutions/" in name:
                # Still zlib's format, but left for xz to compress, which does it a sixth better.
                archive.writestr(_entry(name), zlib.compress(zlib.decompress(content), 0))
            elif name != archive.record_path:
                archive.writestr(_entry(name), content)
    # The archive's own writer stamps RECORD with the time of day.
    wheel.write_bytes(zipped(read_zip(wheel)))
    return wheel


def compiled_library(files: Mapping[str, bytes]) -> bytes:
    """Python sources as a zip of bytecode, for `sys.path`."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "library.zip")
        source.write_bytes(zipped(dict(sorted(files.items()))))
        return zipped(_bytecode_in(_py_compile(source)))


def _py_compile(archive: Path) -> Path:
    pyodide = Path(sys.executable).with_name("pyodide")
    options = ["--keep", "--silent", "--compression-level", "0"]
    command = [str(pyodide), "py-compile", *options, str(archive)]
    subprocess.run(command, env=os.environ | _COMPILER_SETTINGS, check=True)
    # A wheel gets a new name, with the interpreter's tag. A zip keeps its own.
    return next(archive.parent.glob("*-cp3*.whl")) if archive.suffix == ".whl" else archive


def _bytecode_in(archive: Path) -> dict[str, bytes]:
    return {
        name: without_lines(content) if name.endswith(".pyc") else content
        for name, content in read_zip(archive).items()
    }


def read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in files.items():
            archive.writestr(_entry(name), content)
    return output.getvalue()


def _entry(name: str) -> zipfile.ZipInfo:
    """A readable file dated 1980, whichever system builds it."""
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry
