"""Many people's days in one code. docs/formats.md has the layout.

A pack holds the fields of single codes, each sender, day and game once. It knows no rule of any
game: it unpacks to those very codes, which are then replayed like any other.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diceoclock.core.errors import Damaged
from diceoclock.core.names import NICKNAME_BYTES
from diceoclock.play.record import PLAYER_IDS
from diceoclock.sharing.code import (
    DAYS,
    KINDS,
    MARKS,
    PACK,
    PLACES,
    VARIANT_NUMBERS,
    DailyCode,
    Digit,
    Digits,
    Key,
    payload_of,
    read_daily,
)
from diceoclock.sharing.envelope import DIGITS, MARKER, seal, unseal

MOST_DAYS = 7
MOST_GAMES = 32
MOST_SENDERS = 128
MOST_RESULTS = 1000

_VERSION = 2
# How a game is named: by a variant's number, by a place in the catalogue, or by its own marker.
_NUMBERED, _PLACED, _MARKED = _NAMINGS = range(3)
_ABSENT, _PLAIN, _WITH_MARKS = _STATES = range(3)
# In place of a nickname's length.
_SAME_NICKNAME = NICKNAME_BYTES + 1
# A count is a sum of digits, which goes on for as long as they are the highest.
_COUNT_RADIX = 64


class _Sender(NamedTuple):
    player: int
    name: bytes
    # A sender with two results of one daily is listed twice.
    repeat: int = 0


def packed(codes: Sequence[str]) -> list[str]:
    """The same results in as few codes as hold them. A lone result keeps its own code."""
    dailies = {code: read_daily(code) for code in codes}
    dated = [own for own in dailies.values() if own]
    return [*_packs(dated), *(code for code, own in dailies.items() if not own)]


def _packs(dailies: Sequence[DailyCode]) -> list[str]:
    if len(dailies) < 2:
        return [own.code() for own in dailies]
    if pack := _pack(dailies):
        return [pack]
    if len({own.day for own in dailies}) > MOST_DAYS:
        dailies = sorted(dailies, key=lambda own: own.day)
    half = len(dailies) // 2
    return [*_packs(dailies[:half]), *_packs(dailies[half:])]


def _pack(dailies: Sequence[DailyCode]) -> str | None:
    """None if they are too many, or too far apart."""
    repeats: Counter[tuple[int, Key, int, bytes]] = Counter()
    played: dict[tuple[int, Key], dict[_Sender, DailyCode]] = {}
    senders: dict[_Sender, None] = {}
    for own in dailies:
        sender = _Sender(own.player, own.name, repeats[own.day, own.key, own.player, own.name])
        repeats[own.day, own.key, own.player, own.name] += 1
        played.setdefault((own.day, own.key), {})[sender] = own
        senders[sender] = None
    games = list(dict.fromkeys(key for _, key in played))
    days = range(min(played)[0], max(played)[0] + 1)
    counts = [(len(days), MOST_DAYS), (len(games), MOST_GAMES), (len(senders), MOST_SENDERS)]
    if len(dailies) > MOST_RESULTS or any(count > most for count, most in counts):
        return None
    digits = [(PACK, KINDS), (days[0], DAYS), *((count - 1, most) for count, most in counts)]
    for key in games:
        digits += _key_digits(key)
    previous = None
    for player, name, _ in senders:
        digits += [(player, PLAYER_IDS), *_name_digits(name, previous)]
        previous = name
    for day in days:
        for key in games:
            results = played.get((day, key))
            digits.append((results is not None, 2))
            for sender in senders if results else ():
                digits += _result_digits(played[day, key].get(sender))
    return seal(payload_of(digits), _VERSION)


def _key_digits(key: Key) -> list[Digit]:
    if key.version > 1:
        return [(_PLACED, len(_NAMINGS)), (key.number, PLACES)]
    if key.marker == MARKER:
        return [(_NUMBERED, len(_NAMINGS)), (key.number, VARIANT_NUMBERS)]
    letters = ((DIGITS.index(letter), len(DIGITS)) for letter in key.marker)
    return [(_MARKED, len(_NAMINGS)), *letters, (key.number, VARIANT_NUMBERS)]


def _name_digits(name: bytes, previous: bytes | None) -> list[Digit]:
    if name == previous:
        return [(_SAME_NICKNAME, _SAME_NICKNAME + 1)]
    return [(len(name), _SAME_NICKNAME + 1), (int.from_bytes(name, "little"), 256 ** len(name))]


def _result_digits(daily: DailyCode | None) -> list[Digit]:
    if daily is None:
        return [(_ABSENT, len(_STATES))]
    state = [(_PLAIN, len(_STATES))]
    if daily.marks:
        state = [(_WITH_MARKS, len(_STATES)), (daily.marks, MARKS)]
    bits = daily.decisions.bit_length() - 1
    full, rest = divmod(bits, _COUNT_RADIX - 1)
    count = [(digit, _COUNT_RADIX) for digit in (*[_COUNT_RADIX - 1] * full, rest)]
    return [*state, *count, (daily.decisions - (1 << bits), 1 << bits)]


def pack_payload(code: str) -> int | None:
    """None for a code that is no pack. Raises `Damaged` or `CutShort`."""
    if not code.startswith(MARKER + DIGITS[_VERSION]):
        return None
    payload = unseal(code)
    return payload if payload % KINDS == PACK else None


def unpack(payload: int) -> list[DailyCode]:
    """By day, game and sender. Nothing is replayed. Raises `Damaged`."""
    digits = Digits(payload // KINDS, "the code ends before its results do")
    dailies = []
    for daily in _take_dailies(digits):
        dailies.append(daily)
        if len(dailies) > MOST_RESULTS:
            raise Damaged(f"the code claims over {MOST_RESULTS:,} results")
    if digits.rest != 1:
        raise Damaged("the code goes on after its last result")
    if not dailies:
        raise Damaged("the code holds no result")
    return dailies


def _take_dailies(digits: Digits) -> Iterator[DailyCode]:
    first = digits.take(DAYS)
    days, games, people = (digits.take(own) + 1 for own in (MOST_DAYS, MOST_GAMES, MOST_SENDERS))
    if first + days > DAYS:
        raise Damaged("the code claims an impossible date")
    keys = [_take_key(digits) for _ in range(games)]
    senders, name = [], b""
    for _ in range(people):
        player, length = digits.take(PLAYER_IDS), digits.take(_SAME_NICKNAME + 1)
        name = name if length == _SAME_NICKNAME else digits.take_bytes(length)
        senders.append((player, name))
    for day in range(first, first + days):
        for key in keys:
            for player, name in senders if digits.take(2) else ():
                if (state := digits.take(len(_STATES))) != _ABSENT:
                    marks = digits.take(MARKS) if state == _WITH_MARKS else 0
                    yield DailyCode(key, marks, day, player, name, _take_decisions(digits))


def _take_key(digits: Digits) -> Key:
    naming = digits.take(len(_NAMINGS))
    if naming == _PLACED:
        return Key(MARKER, _VERSION, digits.take(PLACES))
    marker = MARKER
    if naming == _MARKED:
        marker = "".join(DIGITS[digits.take(len(DIGITS))] for _ in MARKER)
    return Key(marker, 1, digits.take(VARIANT_NUMBERS))


def _take_decisions(digits: Digits) -> int:
    bits = digit = digits.take(_COUNT_RADIX)
    while digit == _COUNT_RADIX - 1:
        bits += (digit := digits.take(_COUNT_RADIX))
    return 1 << bits | digits.take(1 << bits)
