"""The engine's wheel, and Python sources as bytecode."""

import io
import py_compile
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from web.packaging.paths import ROOT


def build_wheel(folder: Path) -> Path:
    builder = WheelBuilder(str(ROOT))
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled_zip(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so an unchanged part is not fetched again."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in sorted(files.items()):
            source = name.endswith(".py")
            entry = zipfile.ZipInfo(name + "c" if source else name)
            packed = _bytecode(name, content) if source else content
            archive.writestr(entry, packed, zipfile.ZIP_DEFLATED, compresslevel=9)
    return output.getvalue()


def _bytecode(name: str, source: bytes) -> bytes:
    """Without docstrings, and without a timestamp."""
    with tempfile.TemporaryDirectory() as folder:
        before, after = Path(folder, "module.py"), Path(folder, "module.pyc")
        before.write_bytes(source)
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(before), str(after), name, True, 2, unchecked)
        return after.read_bytes()
