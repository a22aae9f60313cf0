"""Files that we compress ourselves, since a static host sends gzip at best."""

import lzma
from pathlib import Path
from typing import NotRequired, TypedDict

from web.packaging.paths import TOOLS, fingerprint

SUFFIX = ".xz"
# Packing Pyodide's binary takes five seconds, so each result is kept for the next build.
_KEPT = TOOLS / "packed"
_MOST_KEPT = 12


class SiteFile(TypedDict):
    """`HashedFile` in `web/src/browser/site-files.ts`."""

    url: str
    size: int
    hash: str
    packed: NotRequired["SiteFile"]


def pack(content: bytes) -> bytes:
    kept = _KEPT / (fingerprint(Path(__file__).read_bytes() + content) + SUFFIX)
    if not kept.exists():
        # The browser sets the whole dictionary aside, so it is no larger than the file.
        size = max(len(content), 4096)
        best = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": size}
        _keep(kept, lzma.compress(content, check=lzma.CHECK_CRC32, filters=[best]))
    kept.touch()
    return kept.read_bytes()


def _keep(path: Path, packed: bytes) -> None:
    _KEPT.mkdir(parents=True, exist_ok=True)
    for old in sorted(_KEPT.iterdir(), key=lambda file: file.stat().st_mtime)[:-_MOST_KEPT]:
        old.unlink()
    # An interrupted build must not leave half a file under the whole one's name.
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(packed)
    unfinished.replace(path)


def described(site: Path, path: Path) -> SiteFile:
    """A packed file is cached unpacked, under its name without the suffix."""
    url, content = path.relative_to(site).as_posix(), path.read_bytes()
    as_it_lies = _file(url, content)
    if path.suffix != SUFFIX:
        return as_it_lies
    return {**_file(url.removesuffix(SUFFIX), lzma.decompress(content)), "packed": as_it_lies}


def _file(url: str, content: bytes) -> SiteFile:
    return {"url": url, "size": len(content), "hash": fingerprint(content)}
