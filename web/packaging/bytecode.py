"""Takes the line numbers out of bytecode. They are a seventh of its packed size."""

import marshal
from types import CodeType

_HEADER = 16
# An entry of CPython's location table: "the line does not change", for 1 to 8 instructions.
_SAME_LINE = 0x80 | 13 << 3
_LONGEST_ENTRY = 8


def without_lines(pyc: bytes) -> bytes:
    """A traceback still names each function, and gives the line on which it begins."""
    return pyc[:_HEADER] + marshal.dumps(_on_one_line(marshal.loads(pyc[_HEADER:])))


def _on_one_line(code: CodeType) -> CodeType:
    whole, rest = divmod(len(code.co_code) // 2, _LONGEST_ENTRY)
    lengths = [_LONGEST_ENTRY] * whole + [rest] * bool(rest)
    return code.replace(
        co_linetable=b"".join(bytes([_SAME_LINE | length - 1, 0]) for length in lengths),
        co_consts=tuple(
            _on_one_line(own) if isinstance(own, CodeType) else own for own in code.co_consts
        ),
    )
