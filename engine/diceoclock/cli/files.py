"""Opens chats as apps save them: text, zips, mail with its attachments, and mailboxes.

`web/src/data/transfer/files.ts` does the same for the page. `tests/chat_files.py` checks both.

A file is told by its content. A zip is refused whole if its directory is damaged or all of its
entries have a password. A damaged mail or zip may give the page and the terminal different parts,
since each has its own library. The page also counts a mailbox's headers as text, and a mail
forwarded as an attachment as one level of nesting.

UTF-16 is known by its byte order mark. Without one its codes are still found, but emoji may put a
problem's line number off, and a shortened link or a code with invisible characters in it may be
reported as cut.
"""

import io
import json
import re
import sys
import zlib
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile, TemporaryFile
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from diceoclock.cli.mail import Message, NoRoom, has_base64, is_mail, messages
from diceoclock.core.errors import DiceOClockError, TooLarge, quoted
from diceoclock.sharing.chat import MOST_CHARACTERS, MOST_ENTRIES

WhyUnread = Literal["damaged", "compression", "password", "nested"]

# With its attachments, which pass through temporary files.
MOST_MAIL_BYTES = 2 * 10**9
# A file's kind is told from this many bytes at its start.
_START_BYTES = 16_384
# A larger entry of a zip is unpacked to disk.
_SPOOLED_BYTES = 262_144
# Deep enough for a zip that is attached to a mail in a zip.
_MOST_DEPTH = 3
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_NOT_TEXT = re.compile(
    rb"\x1f\x8b|7z\xbc\xaf|Rar!|\x89PNG|\xff\xd8\xff|GIF8|%PDF-|RIFF|OggS|.{4}ftyp|.{0,56}\0{8}",
    re.DOTALL,
)


class ChatFiles:
    """The texts in some files, `-` being standard input. The limits hold for all together."""

    def __init__(self, names: Iterable[str]) -> None:
        # Each with a name that says where it stood, such as `export.zip/chat.txt`.
        self.texts: list[tuple[str, str]] = []
        self.unread: list[tuple[str, WhyUnread]] = []
        # Names the first zip or mail that was not opened because of where it stood.
        self.closed = ""
        self._room = MOST_CHARACTERS
        self._mail_room = MOST_MAIL_BYTES
        self._entries = 0
        self._not_text: list[str] = []
        for name in names:
            try:
                with _seekable(sys.stdin.buffer if name == "-" else Path(name).open("rb")) as file:
                    self._add(name, file, 0)
            except OSError as error:
                raise DiceOClockError(f"cannot read {_named(name)}: {error.strerror}") from None
        # A photo among the files of an export is skipped, but photos alone are a mistake.
        if self._not_text and not (self.texts or self.unread or self.closed):
            raise DiceOClockError(f"{_named(self._not_text[0])} is not text, a zip or mail")

    def _add(self, name: str, file: IO[bytes], depth: int) -> None:
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        start = file.read(_START_BYTES)
        if start.startswith(_ZIP):
            if depth < _MOST_DEPTH:
                self._add_zip(name, file, depth)
            else:
                self._too_deep(name)
        elif not _is_text(start):
            self._not_text.append(name)
        elif size or not depth:
            self._check_size(name, start, size)
            if not (is_mail(start) and self._add_mail(name, file, size, depth)):
                self._add_text(name, file)

    def _too_deep(self, name: str) -> None:
        self.unread.append((name, "nested"))
        self.closed = self.closed or f"{_named(name)} is nested more than {_MOST_DEPTH} deep"

    def _check_size(self, name: str, start: bytes, size: int) -> None:
        if not is_mail(start):
            if size > self._room:
                raise _too_much_text(name)
        elif size > self._mail_room:
            limit = f"over {MOST_MAIL_BYTES // 10**9} GB"
            raise TooLarge(f"with {_named(name)} the mail is {limit}; use a part of it")

    def _add_text(self, name: str, file: IO[bytes]) -> None:
        file.seek(0)
        data = file.read(self._room + 1)
        if len(data) > self._room:
            raise _too_much_text(name)
        self._keep(name, data)

    def _keep(self, name: str, data: bytes) -> None:
        # A mail that was decoded and encoded again can be longer than the bytes that were read.
        self._room = max(0, self._room - len(data))
        self.texts.append((name, _decoded(data)))
        # A mail too spoilt to be taken apart is searched as text, which misses its encoded parts.
        if has_base64(data[:_START_BYTES]) and self.unread[-1:] != [(name, "nested")]:
            self.unread.append((name, "damaged"))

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
            with SpooledTemporaryFile(_SPOOLED_BYTES) as file:
                if self._unpack(name, archive, entry, file):
                    self._add(name, file, depth)

    def _unpack(self, name: str, archive: ZipFile, entry: ZipInfo, file: IO[bytes]) -> bool:
        """Of a photo or the like only the start is unpacked."""
        try:
            with archive.open(entry) as packed:
                file.write(start := packed.read(_START_BYTES))
                if _is_text(start):
                    self._check_size(name, start, entry.file_size)
                    copyfileobj(packed, file)
        except TooLarge:
            raise
        except _ZIP_ERRORS:
            self.unread.append((name, "damaged"))
            return False
        # A zip in a zip is nearly always one of the chat's attachments, such as a document.
        if start.startswith(_ZIP):
            self.closed = self.closed or f"{_named(name)} is a zip nested in a zip"
            return False
        return True

    def _add_mail(self, name: str, file: IO[bytes], size: int, depth: int) -> bool:
        """False where the file is to be read as one text."""
        mime = [message.is_mime for message in islice(messages(file), MOST_ENTRIES + 1)]
        if not any(mime):
            return False
        if depth == _MOST_DEPTH:
            self._too_deep(name)
            return False
        self._mail_room -= size
        if len(mime) > 1:
            self._count(name, len(mime))
        for number, message in enumerate(messages(file), 1):
            self._add_message(f"{name}/{number}" if len(mime) > 1 else name, message, depth)
        return True

    def _add_message(self, name: str, message: Message, depth: int) -> None:
        try:
            if not message.is_mime:
                self._keep(name, message.text(self._room))
                return
            for file_name, file in message.parts(self._room):
                self._add("/".join(filter(None, [name, file_name])), file, depth + 1)
        except NoRoom:
            raise _too_much_text(name) from None
        # The parser raises an IndexError on a header that ends in the middle of a parameter.
        except (RecursionError, IndexError):
            self.unread.append((name, "damaged"))


def _too_much_text(name: str) -> TooLarge:
    limit = f"over {MOST_CHARACTERS // 10**6} MB"
    return TooLarge(f"with {_named(name)} the text is {limit}; use a part of it")


def _decoded(data: bytes) -> str:
    """Codes are ASCII, so they also come through when Windows-1251 is read as UTF-8."""
    return data.decode(json.detect_encoding(data), errors="replace")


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
