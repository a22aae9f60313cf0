"""Reads chats as apps save them: text in any encoding, zips, and mail with its attachments.

A file is told by its content. `web/src/data/chat-files.ts` does the same for the page.
"""

import codecs
import io
import re
import sys
import zlib
from collections.abc import Iterator
from email import message_from_string
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO
from zipfile import BadZipFile, ZipFile

from diceoclock.core.errors import DiceOClockError, TooLarge, quoted
from diceoclock.sharing.chat import MOST_CHARACTERS, MOST_ENTRIES

_SAMPLE = 4096
# A zip in a mail in a zip.
_MOST_DEPTH = 3
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_HEADERS = re.compile(r"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+")
_MAIL_HEADER = re.compile(
    r"^(?:mime-version|content-type|content-transfer-encoding|received):", re.I | re.M
)


class ChatFiles:
    """Gives each text with the name of where it stood. The limits hold for all files together."""

    def __init__(self) -> None:
        self._room = MOST_CHARACTERS
        self._entries = 0

    def texts(self, name: str) -> Iterator[tuple[str, str]]:
        """`-` is standard input."""
        try:
            with _seekable(sys.stdin.buffer if name == "-" else Path(name).open("rb")) as file:
                yield from self._unpacked(name, file, 0)
        except OSError as error:
            raise DiceOClockError(f"cannot read {quoted(name, 200)}: {error.strerror}") from None

    def _unpacked(self, name: str, file: IO[bytes], depth: int) -> Iterator[tuple[str, str]]:
        sample = file.read(_SAMPLE)
        if sample.startswith(_ZIP):
            if depth < _MOST_DEPTH:
                yield from self._zip(name, file, depth)
        elif not (depth and _is_binary(sample)):
            data = sample + file.read(self._room + 1)
            if len(data) > self._room:
                limit = f"over {MOST_CHARACTERS // 10**6} MB"
                raise TooLarge(f"with {quoted(name, 200)} the text is {limit}; use a part of it")
            text = data.decode(_encoding(data), errors="replace")
            if depth < _MOST_DEPTH and _is_mail(text):
                yield from self._mail(name, text, depth)
            else:
                self._room -= len(data)
                yield name, text

    def _zip(self, name: str, file: IO[bytes], depth: int) -> Iterator[tuple[str, str]]:
        try:
            with ZipFile(file) as archive:
                self._entries += len(archive.infolist())
                if self._entries > MOST_ENTRIES:
                    raise TooLarge(f"{quoted(name, 200)} has over {MOST_ENTRIES:,} entries")
                for entry in archive.infolist():
                    if entry.flag_bits & 1:
                        raise DiceOClockError(f"{quoted(name, 200)} is locked with a password")
                    with archive.open(entry) as inner:
                        # A zip in a zip is one of the chat's attachments.
                        if not inner.read(4).startswith(_ZIP):
                            inner.seek(0)
                            yield from self._unpacked(f"{name}/{entry.filename}", inner, depth + 1)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
            raise DiceOClockError(f"the zip {quoted(name, 200)} cannot be read: {error}") from None

    def _mail(self, name: str, text: str, depth: int) -> Iterator[tuple[str, str]]:
        # A space that an editor has left on the blank line would hide the end of the headers.
        lines = (line.rstrip(" \t") for line in re.split(r"\r\n?|\n", text))
        try:
            parts = list(message_from_string("\n".join(lines)).walk())
        except RecursionError:
            raise DiceOClockError(f"the mail {quoted(name, 200)} is nested too deeply") from None
        for part in parts:
            data = part.get_payload(decode=True)
            if isinstance(data, bytes):
                own = "/".join(filter(None, [name, part.get_filename()]))
                yield from self._unpacked(own, io.BytesIO(data), depth + 1)


def _seekable(file: IO[bytes]) -> IO[bytes]:
    """A zip is read from its end, which a pipe does not allow."""
    if file.seekable():
        return file
    spare = TemporaryFile()  # noqa: SIM115
    with file:
        copyfileobj(file, spare)
    spare.seek(0)
    return spare


def _is_mail(text: str) -> bool:
    headers = _HEADERS.match(re.sub(r"\r\n?", "\n", text[:_SAMPLE]))
    return bool(headers and _MAIL_HEADER.search(headers[0]))


def _is_binary(sample: bytes) -> bool:
    text = sample.decode(_encoding(sample), errors="replace")
    return sum(character < "\t" for character in text) * 100 > len(text)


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
