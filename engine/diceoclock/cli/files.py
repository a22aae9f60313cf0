"""Opens chats as apps save them: text, zips, mail with its attachments, and mailboxes.

`web/src/data/chat-files.ts` does the same for the page. `tests/chat_files.py` checks both.
"""

import io
import json
import re
import sys
import zlib
from collections.abc import Iterable
from email import message_from_bytes, policy
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from diceoclock.core.errors import DiceOClockError, TooLarge, quoted
from diceoclock.sharing.chat import MOST_CHARACTERS, MOST_ENTRIES

WhyUnread = Literal["damaged", "compression", "password"]

# A file's kind is told from this many bytes at its start.
_START_BYTES = 16_384
# Deep enough for a zip that is attached to a mail in a zip.
_MOST_DEPTH = 3
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_NOT_TEXT = re.compile(
    rb"\x1f\x8b|7z\xbc\xaf|Rar!|\x89PNG|\xff\xd8\xff|GIF8|%PDF-|RIFF|OggS|.{4}ftyp|.{0,56}\0{8}",
    re.DOTALL,
)
_HEADERS = r"(?:(?:[!-9;-~]+:|[ \t]).*\n){0,500}?"
_MIME = "mime-version|content-type|content-transfer-encoding|received"
# Mail without MIME headers has nothing encoded, and is read as any text is.
_MAIL = re.compile(f"{_HEADERS}(?:{_MIME}):", re.IGNORECASE)
# The line before each message of a mailbox. Headers must follow, since a body may say "From" too.
_FROM_LINE = re.compile(
    rf"(?:^|\n)From(?: .*)?\n(?={_HEADERS}(?:from|subject|{_MIME}):)", re.IGNORECASE
)


class ChatFiles:
    """The texts in some files, `-` being standard input. The limits hold for all together."""

    def __init__(self, names: Iterable[str]) -> None:
        # Each with a name that says where it stood, such as `export.zip/chat.txt`.
        self.texts: list[tuple[str, str]] = []
        self.unread: list[tuple[str, WhyUnread]] = []
        self._room = MOST_CHARACTERS
        self._entries = 0
        self._not_text: list[str] = []
        for name in names:
            try:
                with _seekable(sys.stdin.buffer if name == "-" else Path(name).open("rb")) as file:
                    self._add(name, file, 0)
            except OSError as error:
                raise DiceOClockError(f"cannot read {_named(name)}: {error.strerror}") from None
        # A photo among the files of an export is skipped, but one given alone is a mistake.
        if self._not_text and not (self.texts or self.unread):
            raise DiceOClockError(f"{_named(self._not_text[0])} is not text, a zip or mail")

    def _add(self, name: str, file: IO[bytes], depth: int) -> None:
        start = file.read(_START_BYTES)
        if start.startswith(_ZIP):
            if depth < _MOST_DEPTH:
                self._add_zip(name, file, depth)
        elif _is_text(start):
            self._add_text(name, start + file.read(self._room + 1), depth)
        elif not depth:
            self._not_text.append(name)

    def _add_text(self, name: str, data: bytes, depth: int) -> None:
        if len(data) > self._room:
            limit = f"over {MOST_CHARACTERS // 10**6} MB"
            raise TooLarge(f"with {_named(name)} the text is {limit}; use a part of it")
        messages = _messages(data) if depth < _MOST_DEPTH else []
        if not any(map(_MAIL.match, messages)):
            self._keep(name, data)
            return
        if len(messages) > 1:
            self._count(name, len(messages))
        for number, message in enumerate(messages, 1):
            self._add_mail(f"{name}/{number}" if len(messages) > 1 else name, message, depth)

    def _keep(self, name: str, data: bytes) -> None:
        # A mail that was decoded and encoded again can be longer than the bytes that were read.
        self._room = max(0, self._room - len(data))
        self.texts.append((name, _decoded(data)))

    def _count(self, name: str, entries: int) -> None:
        self._entries += entries
        if self._entries > MOST_ENTRIES:
            raise TooLarge(f"{_named(name)} has over {MOST_ENTRIES:,} entries")

    def _add_zip(self, name: str, file: IO[bytes], depth: int) -> None:
        try:
            archive = ZipFile(file)
        except _ZIP_ERRORS as error:
            if not depth:
                raise DiceOClockError(f"the zip {_named(name)} cannot be read: {error}") from None
            self.unread.append((name, "damaged"))
            return
        with archive:
            self._count(name, len(archive.infolist()))
            entries = [entry for entry in archive.infolist() if entry.file_size]
            if not depth and entries and all(map(_is_locked, entries)):
                raise DiceOClockError(f"{_named(name)} is locked with a password")
            for entry in entries:
                self._add_entry(f"{name}/{entry.filename}", archive, entry, depth + 1)

    def _add_entry(self, name: str, archive: ZipFile, entry: ZipInfo, depth: int) -> None:
        if _is_locked(entry):
            self.unread.append((name, "password"))
        # Python can unpack more than these, but a browser cannot.
        elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            self.unread.append((name, "compression"))
        else:
            try:
                with archive.open(entry) as file:
                    start = file.read(_START_BYTES)
                    data = start + file.read(self._room + 1) if _is_text(start) else b""
            except _ZIP_ERRORS:
                self.unread.append((name, "damaged"))
            else:
                if data:
                    self._add_text(name, data, depth)

    def _add_mail(self, name: str, text: str, depth: int) -> None:
        if not _MAIL.match(text):
            self._keep(name, text.encode())
            return
        try:
            mail = message_from_bytes(text.encode(), policy=policy.default)
            parts = [(part.get_filename(), part.get_payload(decode=True)) for part in mail.walk()]
        # The parser raises an IndexError on a header that ends in the middle of a parameter.
        except (RecursionError, IndexError):
            self.unread.append((name, "damaged"))
            return
        for file_name, data in parts:
            if data and isinstance(data, bytes):
                self._add("/".join(filter(None, [name, file_name])), io.BytesIO(data), depth + 1)


def _decoded(data: bytes) -> str:
    """Codes are ASCII, so they also come through when Windows-1251 is read as UTF-8."""
    return data.decode(json.detect_encoding(data), errors="replace")


def _messages(data: bytes) -> list[str]:
    """The messages of a mailbox or of a single mail. Other text has none."""
    start = _mail_text(data[:_START_BYTES])
    if _FROM_LINE.match(start):
        return _FROM_LINE.split(_mail_text(data))[1:]
    return [_mail_text(data)] if _MAIL.match(start) else []


def _mail_text(data: bytes) -> str:
    """A space that an editor has left on a blank line would hide the end of the headers."""
    return "\n".join(line.rstrip(" \t") for line in re.split(r"\r\n?|\n", _decoded(data)))


def _is_text(start: bytes) -> bool:
    """Binary data has a known signature, zeros in its header, or every control character."""
    if start.startswith(_ZIP) or _NOT_TEXT.match(start):
        return False
    return not set(map(chr, range(1, 32))) <= set(_decoded(start))


def _is_locked(entry: ZipInfo) -> bool:
    return bool(entry.flag_bits & 1)


def _named(name: str) -> str:
    return quoted(name, 200)


def _seekable(file: IO[bytes]) -> IO[bytes]:
    """A zip is read from its end, which a pipe does not allow."""
    if file.seekable():
        return file
    spare = TemporaryFile()  # noqa: SIM115
    with file:
        copyfileobj(file, spare)
    spare.seek(0)
    return spare
