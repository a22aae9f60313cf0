"""Takes out of Pyodide what only a compiled package would use. The engine loads none.

For such packages the binary exports some 9,700 names, and the glue, the script round it, holds all
of Emscripten's library. Every start would link the one and parse the other.
"""

import io
import re
import subprocess
from collections.abc import Callable, Set

from web.packaging.paths import PYODIDE, WEB

_HEADER_BYTES = 8
_EXPORT_SECTION = 7

_IMPORT_TABLE = r"(?<=var wasmImports=\{).*?(?=\};)"
# The statements that offer a name to packages. The group is the name.
_FROM_BINARY = r'var (\w+)=Module\["\1"\]=(?:wasmExports\["[\w$]+"\]|\d+);'
_FROM_GLUE = r'Module\["(\w+)"\]=\1;'
_SIGNATURE = r'(\w+)\.sig="\w+";'


def unlinked() -> tuple[bytes, bytes]:
    """The glue and the binary."""
    binary = PYODIDE.joinpath("pyodide.asm.wasm").read_bytes()
    imported = _words(_node("imports", binary))
    glue = _node("minify", _glue_for(imported).encode())
    return glue.encode(), _with_exports(binary, imported | _words(glue))


def _node(task: str, content: bytes) -> str:
    command = ["node", str(WEB / "packaging" / "unlinking.mjs"), task]
    return subprocess.check_output(command, input=content).decode()


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w$]+", text))


def _replace(pattern: str, by: str | Callable[[re.Match[str]], str], glue: str) -> str:
    changed, count = re.subn(pattern, by, glue)
    if not count:
        raise LookupError(f"Pyodide's glue no longer has {pattern}")
    return changed


def _keep(statement: str, names: Set[str], glue: str) -> str:
    return _replace(statement, lambda found: found[0] if found[1] in names else "", glue)


def _glue_for(imported: Set[str]) -> str:
    """Drops each mention of an unused function, so that the minifier can drop the function."""
    loader, glue = (
        PYODIDE.joinpath(name).read_text("utf-8") for name in ("pyodide.mjs", "pyodide.asm.js")
    )
    # The binary imports all of OpenGL, which Python never calls.
    glue = _replace(r"\b(emscripten_gl\w+):\w+", r"\1:__abort_js", glue)
    # Beside a direct eval any name might be in use.
    glue = _replace(r"(?<![\w.])eval\(", "globalThis.eval(", glue)
    # It reads the whole function table, so that a package sees the same pointers as Python.
    glue = _replace(r"updateTableMap\(0,wasmTable\.length\)", "", glue)

    entries = re.findall(_IMPORT_TABLE, glue)[0].split(",")
    table = ",".join(entry for entry in entries if entry.split(":")[0] in imported)
    glue = _keep(_SIGNATURE, _words(table), _replace(_IMPORT_TABLE, table, glue))
    callers = loader + _replace(_FROM_BINARY, "", _replace(_FROM_GLUE, "", glue))
    members = set(re.findall(r'(?:\.|\[")([\w$]+)', callers))
    return _keep(_FROM_GLUE, members, _keep(_FROM_BINARY, _words(callers), glue))


def _with_exports(binary: bytes, names: Set[str]) -> bytes:
    """A section is its id, its size and its content. An export is a name, a kind and an index."""
    stream = io.BytesIO(binary)
    start = stream.seek(_HEADER_BYTES)
    while stream.read(1)[0] != _EXPORT_SECTION:
        start = stream.seek(_read_number(stream), io.SEEK_CUR)
    _read_number(stream)
    kept = []
    for _ in range(_read_number(stream)):
        entry = stream.tell()
        name = stream.read(_read_number(stream)).decode()
        stream.read(1)
        _read_number(stream)
        if name in names:
            kept.append(binary[entry : stream.tell()])
    content = _number(len(kept)) + b"".join(kept)
    return binary[: start + 1] + _number(len(content)) + content + stream.read()


def _read_number(stream: io.BytesIO) -> int:
    """In LEB128: seven bits a byte, the lowest first."""
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)
