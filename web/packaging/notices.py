"""The licence notices of everything that the site ships."""

import re
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from web.packaging.paths import MODULES, WEB

# For packages that hold no licence file.
_KEPT = WEB / "packaging" / "notices-kept"
_IN_A_PACKAGE = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)")
_CUT_FONT = re.compile(r"generated/fonts/(.+)-\w+\.woff2$")
_FONT = re.compile(r"\.(woff2?|[ot]tf)$")


def packages_of(sources: Iterable[str]) -> set[str]:
    """The packages that a bundle's source files came from."""
    found = set()
    for source in sources:
        path = source.replace("\\", "/")
        if package := _IN_A_PACKAGE.match(path):
            found.add(package[1])
        elif font := _CUT_FONT.search(path):
            found.add(f"@fontsource-variable/{font[1]}")
        elif _FONT.search(path):
            raise SystemExit(f"{source} needs a notice. Take fonts from a package: see fonts.py.")
    return found


def write_notices(site: Path, packages: Iterable[str]) -> None:
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    sections = {
        "pyodide": _licence_of("pyodide"),
        "CPython": python if python.exists() else python.parent.parent / "LICENSE.txt",
        **{package: _licence_of(package) for package in sorted(packages)},
    }
    texts = (f"{name}\n{'=' * len(name)}\n\n{p.read_text('utf-8')}" for name, p in sections.items())
    # The byte order mark tells a browser the encoding of plain text.
    (site / "licences.txt").write_text("\n\n".join(texts), encoding="utf-8-sig")


def _licence_of(package: str) -> Path:
    kept = _KEPT / f"{package.rpartition('/')[2]}.txt"
    own = sorted((MODULES / package).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"))
    if not (own or kept.exists()):
        raise SystemExit(f"{package} ships, and holds no licence file. Write its notice in {kept}.")
    return own[0] if own else kept
