"""Where the build reads and writes."""

import hashlib
import json
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
MODULES = WEB / "node_modules"
PYODIDE = MODULES / "pyodide"
# What the Python steps write for Vite to import.
GENERATED = WEB / "generated"
PYODIDE_WHEELS = ROOT / ".tools" / "wheels"


def fingerprint(content: bytes) -> str:
    """The start of the SHA-256, which the page checks each download against."""
    return hashlib.sha256(content).hexdigest()[:16]


def generate(name: str, value: object) -> None:
    (GENERATED / name).write_text(json.dumps(value), encoding="utf-8")
