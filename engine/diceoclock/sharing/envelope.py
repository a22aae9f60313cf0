"""The outside of a share code: marker, version, length, payload, checksum.

It is the same in every version, which is how a newer code is told from a damaged one. Only
letters and digits are used, since no chat app takes them for markup.
"""

from zlib import crc32

from diceoclock.core.errors import CutShort, Damaged, TooNew
from diceoclock.dailies import dailies

MARKER = "DoCk"
MARKERS = (MARKER, *(daily.marker for daily in dailies() if daily.marker))
# The newest version of a code under `MARKER`. Every other marker has only version 1.
VERSION = 2
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
HEADER = len(MARKER) + 3
CHECKSUM_DIGITS = 6
_BASE = len(DIGITS)
_VALUE = {digit: value for value, digit in enumerate(DIGITS)}
LONGEST = _BASE**2 - 1


def seal(payload: int, version: int = 1, marker: str = MARKER) -> str | None:
    """The code for a payload, or None if it would be too long."""
    body = _digits(payload)
    length = HEADER + len(body) + CHECKSUM_DIGITS
    if length > LONGEST:
        return None
    text = marker + _digits(version) + _digits(length, 2) + body
    return text + _digits(crc32(text.encode()), CHECKSUM_DIGITS)


def stated_length(code: str) -> int:
    """How long a code says that it is. Its start is enough."""
    if len(code) < HEADER:
        raise cut_short(len(code), HEADER)
    return _number(code[HEADER - 2 : HEADER])


def stated_version(code: str) -> int:
    return _number(code[len(MARKER)])


def cut_short(found: int, length: int) -> CutShort:
    """The error for a code of which only `found` characters are here."""
    if found < HEADER:
        return CutShort("the code is cut short")
    return CutShort(f"the code is cut short: {found} of its {length} characters are here")


def unseal(code: str, marker: str = MARKER) -> int:
    """Checks a code and returns its payload. Any marker must be as long as `MARKER`."""
    if not code.startswith(marker):
        raise Damaged(f"this is not a share code: it does not start with {marker}")
    length = stated_length(code)
    if len(code) < length:
        raise cut_short(len(code), length)
    body, checksum = code[:-CHECKSUM_DIGITS], code[-CHECKSUM_DIGITS:]
    # Checking every letter takes longer than the checksum, so it comes last.
    if not (
        code.isascii()
        and checksum.isalnum()
        and crc32(body.encode()) == _number(checksum)
        and body.isalnum()
    ):
        raise Damaged("the code was altered: its checksum does not match")
    version, newest = stated_version(code), VERSION if marker == MARKER else 1
    if version > newest:
        raise TooNew(f"the code has version {version}; this release reads up to {newest}")
    if version < 1 or len(code) != length:
        raise Damaged("the code's header is wrong")
    return _number(code[HEADER:-CHECKSUM_DIGITS])


def _digits(number: int, width: int = 1) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, _BASE)
        digits = DIGITS[digit] + digits
    return digits.rjust(width, "0")


def _number(digits: str) -> int:
    number = 0
    try:
        for digit in digits:
            number = number * _BASE + _VALUE[digit]
    except KeyError:
        raise Damaged("the code was altered: it holds more than letters and digits") from None
    return number
