"""Takes mail and mailboxes apart a line at a time, so that no photo is ever held in memory."""

import io
import json
import re
from binascii import a2b_base64
from collections.abc import Iterable, Iterator
from email import policy
from email.message import EmailMessage
from email.parser import BytesFeedParser
from functools import partial
from itertools import chain, dropwhile, groupby, islice, takewhile
from operator import itemgetter
from tempfile import TemporaryFile
from typing import IO, Any

# A part's file name, and its content.
Part = tuple[str | None, IO[bytes]]

_MOST_HEADERS = 500
# A longer line is read in pieces.
_LONGEST_LINE = 65_536
_HEADER = re.compile(r"[!-9;-~]+:|[ \t]")
_MIME = "mime-version|content-type|content-transfer-encoding|received"
_MIME_HEADER = re.compile(f"(?:{_MIME}):", re.IGNORECASE)
_MAIL_HEADER = re.compile(f"(?:from|subject|{_MIME}):", re.IGNORECASE)
_BASE64_HEADER = re.compile("content-transfer-encoding: *base64", re.IGNORECASE)
_FROM_LINE = re.compile(r"From(?: .*)?\n", re.IGNORECASE)
# A From line that is bare or has a time, and so is hardly a sentence.
_POSTMARK = re.compile(r"From(?:\n| .*\d:\d\d)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_NOT_BASE64 = re.compile("[^0-9A-Za-z+/]")
# What is left of the headers if a blank line has got among them.
_BEFORE_DATA = re.compile(r"\n|content-[\w-]+:|mime-version:", re.IGNORECASE)
_BASE64_LINE = re.compile(r"[0-9A-Za-z+/=]*\n?")


class NoRoom(Exception):
    """A message has more characters than there is room for, besides its bodies in base64."""


class Message:
    """One mail, which can be read once."""

    def __init__(self, lines: Iterator[str]) -> None:
        start = list(islice(lines, _MOST_HEADERS + 1))
        # Mail without MIME headers has nothing encoded, and is read as any text is.
        self.is_mime = _has_header(start, _MIME_HEADER)
        self._lines = chain(start, lines)

    def text(self, room: int) -> bytes:
        return "".join(self._within(room)).encode()

    def parts(self, room: int) -> Iterator[Part]:
        """In order. The parser would keep every body, so those in base64 go past it."""
        begun: list[EmailMessage] = []

        def new_part(**settings: Any) -> EmailMessage:
            begun.append(EmailMessage(**settings))
            return begun[-1]

        parser, checked = BytesFeedParser(new_part, policy=policy.default), None
        for line in self._within(room):
            part = begun[-1] if begun else None
            parser.feed(line.encode())
            # A part's first blank line ends its headers.
            if line == "\n" and part is not None and part is not checked:
                checked = part
                # Without that line, which is a defect, the parser has taken the body already.
                if _is_base64(part) and not part.defects:
                    yield from _parsed(begun[: begun.index(part)])
                    del begun[: begun.index(part)]
                    with TemporaryFile() as body:
                        following = _decode_base64(self._lines, body)
                        yield part.get_filename(), body
                    # Whatever else stands in this part is plain text.
                    del part["content-transfer-encoding"]
                    parser.feed(following.encode())
        epilogue = parser.close().epilogue or ""
        yield from _parsed(begun)
        if epilogue.strip():
            yield None, io.BytesIO(epilogue.encode(errors="surrogateescape"))

    def _within(self, room: int) -> Iterator[str]:
        for line in self._lines:
            if (room := room - len(line)) < 0:
                raise NoRoom
            yield line


def is_mail(start: bytes) -> bool:
    """Whether a file that starts so is a mail or a mailbox."""
    lines = list(_lines(io.BytesIO(start)))
    return _has_header(lines, _MIME_HEADER) or _begins_a_message(lines)


def has_base64(start: bytes) -> bool:
    """Whether a text that starts so has a mail's encoded part in it."""
    return any(map(_BASE64_HEADER.match, _lines(io.BytesIO(start))))


def messages(file: IO[bytes]) -> Iterator[Message]:
    """Those of a mailbox, or the single mail."""
    lines = _lines(file)
    first = next(lines)
    if _FROM_LINE.fullmatch(first):
        for _, own in groupby(_numbered(chain([first], lines)), itemgetter(0)):
            yield Message(map(itemgetter(1), own))
    else:
        yield Message(chain([first], lines))


def _lines(file: IO[bytes]) -> Iterator[str]:
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, errors="replace")
    last = ""
    try:
        for line in map(_tidied, iter(partial(text.readline, _LONGEST_LINE), "")):
            if line != "\n" or not _POSTMARK.match(last):
                yield (last := line)
    finally:
        # The wrapper would close the file with itself.
        if not file.closed:
            text.detach()


def _tidied(line: str) -> str:
    """Without what an editor, a web page or a terminal adds, which would hide the structure."""
    line = _COLOUR_CODE.sub("", line).replace("\xa0", " ").replace("\0", "")
    return line.rstrip(" \t\n") + "\n" if line.endswith((" \n", "\t\n")) else line


def _numbered(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Each line with the number of its message, but for the From lines between them."""
    number, held = 0, list[str]()
    for line in lines:
        if held:
            if _MAIL_HEADER.match(line):
                number += 1
                del held[0]
            elif _HEADER.match(line) and len(held) <= _MOST_HEADERS:
                held.append(line)
                continue
            yield from ((number, own) for own in held)
            held = []
        # It is held until its headers are seen, since a body may say "From" too.
        if _FROM_LINE.fullmatch(line):
            held = [line]
        else:
            yield number, line
    yield from ((number, own) for own in held)


def _begins_a_message(lines: list[str]) -> bool:
    return bool(lines and _FROM_LINE.fullmatch(lines[0])) and _has_header(lines[1:], _MAIL_HEADER)


def _has_header(lines: list[str], wanted: re.Pattern[str]) -> bool:
    return any(map(wanted.match, takewhile(_HEADER.match, lines[: _MOST_HEADERS + 1])))


def _is_base64(part: EmailMessage) -> bool:
    encoding = str(part.get("content-transfer-encoding", "")).strip().lower()
    return encoding == "base64" and part.get_content_maintype() != "multipart"


def _parsed(parts: Iterable[EmailMessage]) -> Iterator[Part]:
    for part in parts:
        data = part.get_payload(decode=True)
        if data and isinstance(data, bytes):
            yield part.get_filename(), io.BytesIO(data)


def _decode_base64(lines: Iterator[str], file: IO[bytes]) -> str:
    """Decodes up to a boundary, or to text after a blank or padded line, and returns that line."""
    letters = following = ""
    may_end = False
    for line in dropwhile(_BEFORE_DATA.match, lines):
        if line.startswith("--") or (may_end and not _BASE64_LINE.fullmatch(line)):
            following = line
            break
        may_end = line == "\n" or line.endswith("=\n")
        letters += _NOT_BASE64.sub("", line)
        whole = len(letters) // 4 * 4
        file.write(a2b_base64(letters[:whole]))
        letters = letters[whole:]
    # One letter holds no byte.
    if len(letters) > 1:
        file.write(a2b_base64(letters + "=="))
    return following
