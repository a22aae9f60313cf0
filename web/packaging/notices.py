"""The licence notices of everything that the site ships."""

import sysconfig
from pathlib import Path

from web.packaging.paths import MODULES, WEB

_BUNDLED = (
    "preact",
    "@preact/signals",
    "@preact/signals-core",
    "idb",
    "@fontsource-variable/rubik",
    "@fontsource-variable/playfair-display",
)


def write_notices(site: Path) -> None:
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    sections = {
        # Pyodide's package holds no licence file, so its notices are kept here.
        "The Python runtime": WEB / "packaging" / "runtime-notices.txt",
        "CPython": python if python.exists() else python.parent.parent / "LICENSE.txt",
        **{package: MODULES / package / "LICENSE" for package in _BUNDLED},
        "postal-mime": MODULES / "postal-mime" / "LICENSE.txt",
    }
    texts = (f"{name}\n{'=' * len(name)}\n\n{p.read_text('utf-8')}" for name, p in sections.items())
    # The byte order mark tells a browser the encoding of plain text.
    (site / "licences.txt").write_text("\n\n".join(texts), encoding="utf-8-sig")
