"""Skips a build step whose sources have not changed since it last ran."""

from collections.abc import Callable, Iterable
from pathlib import Path

from web.packaging.paths import ROOT, TOOLS, fingerprint


def sources(*patterns: str) -> list[Path]:
    found = (path for pattern in patterns for path in ROOT.glob(pattern))
    return sorted(path for path in found if path.is_file() and path.suffix != ".pyc")


def refresh(
    output: Path, inputs: Iterable[Path], make: Callable[[], None], extra: str = ""
) -> None:
    """Calls `make` unless `output` was made from these very files and this `extra` text."""
    contents = b"".join(bytes(path.relative_to(ROOT)) + path.read_bytes() for path in inputs)
    wanted = fingerprint(contents + extra.encode())
    stamp = TOOLS / "stamps" / output.name
    if output.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    stamp.unlink(missing_ok=True)
    make()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(wanted)
