"""The engine's wheel, and Python sources as bytecode."""

import gzip
import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from web.packaging.paths import ROOT

# No docstrings, no column numbers for tracebacks, no timestamps and no path of this computer.
_COMPILE = "-X no_debug_ranges -m compileall -q -b -o 2 --invalidation-mode unchecked-hash"


def build_wheel(folder: Path) -> Path:
    builder = WheelBuilder(str(ROOT))
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled_archive(files: Mapping[str, bytes]) -> bytes:
    """A zip for `sys.path`, gzipped as a whole, which is smaller than deflating each file.

    The same files always give the same bytes, so an unchanged part is not fetched again.
    """
    output = io.BytesIO()
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(output, "w") as archive:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        subprocess.run([sys.executable, *_COMPILE.split(), "-s", folder, folder], check=True)
        for name in sorted(name + "c" if name.endswith(".py") else name for name in files):
            archive.writestr(zipfile.ZipInfo(name), Path(folder, name).read_bytes())
    return gzip.compress(output.getvalue(), mtime=0)
