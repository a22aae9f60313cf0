"""Which Node.js the locked packages run on. It is read before anything is installed."""

import json
import re

from web.packaging.paths import WEB

Version = tuple[int, ...]


def refusal(node_version: str) -> str | None:
    """Names a package that does not run on this version, such as `v22.11.0`."""
    version = _numbers(node_version)
    packages = json.loads((WEB / "package-lock.json").read_text("utf-8"))["packages"]
    for path, package in packages.items():
        wanted = package.get("engines", {}).get("node")
        # The optional ones are builds for other systems, and the nameless one is our own.
        if path and wanted and not package.get("optional") and not allows(wanted, version):
            return f"{path.rpartition('node_modules/')[2]} needs {wanted}"
    return None


def allows(wanted: str, version: Version) -> bool:
    """For the forms of npm's ranges that the lock file has: `20`, `^20.19.0`, `>= 18` and `||`."""
    return any(_fits(part.strip(), version) for part in wanted.split("||"))


def _fits(part: str, version: Version) -> bool:
    form = re.fullmatch(r"(>=|\^|)\s*(\d+(?:\.\d+){0,2})", part)
    if form is None:
        raise SystemExit(f"node_range.py does not know the range {part!r} of a locked package.")
    sign, least = form[1], _numbers(form[2])
    fixed = {">=": 0, "^": 1, "": len(least)}[sign]
    return version >= least and version[:fixed] == least[:fixed]


def _numbers(text: str) -> Version:
    return tuple(map(int, re.findall(r"\d+", text)[:3]))
