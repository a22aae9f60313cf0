"""Where the build reads and writes."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "engine"
WEB = ROOT / "web"
SOURCE = WEB / "src"
MODULES = WEB / "node_modules"
PYODIDE = MODULES / "pyodide"
TOOLS = ROOT / ".tools"
PYODIDE_WHEELS = TOOLS / "wheels"
# What the Python steps write for the page to import, as `#generated/…`.
GENERATED = WEB / "generated"


def fingerprint(content: bytes) -> str:
    """The start of the SHA-256, which the page checks each download against."""
    return hashlib.sha256(content).hexdigest()[:16]


def write_if_changed(path: Path, text: str) -> None:
    """An untouched file causes no reload on the development server."""
    if not path.exists() or path.read_text("utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
