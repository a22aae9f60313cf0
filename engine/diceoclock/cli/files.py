"""Reads a text file in whichever encoding a chat app or an editor saved it."""

import codecs
import sys
from pathlib import Path

from diceoclock.core.errors import DiceOClockError, TooLarge, quoted
from diceoclock.sharing.chat import MOST_CHARACTERS

_SAMPLE = 4096


def read_text(name: str) -> str:
    """`-` is standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MOST_CHARACTERS + 1)
    except OSError as error:
        raise DiceOClockError(f"cannot read {quoted(name, 200)}: {error.strerror}") from None
    if len(data) > MOST_CHARACTERS:
        raise TooLarge(f"the file is over {MOST_CHARACTERS // 10**6} MB; use a part of it")
    if data.startswith(b"PK\x03\x04"):
        raise DiceOClockError("this is a zip archive; unpack it and use the chat's text file")
    return data.decode(_encoding(data), errors="replace")


def _encoding(data: bytes) -> str:
    """Codes are ASCII, so only the width of a character matters: UTF-8 serves for Windows-1251."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 20 > len(sample):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"
