"""A finished solo game as a share code. It holds the decisions and no score.

The payload is one number in mixed radix, read from its low end. docs/formats.md has the layout.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from diceoclock.core.dates import day_number, day_text
from diceoclock.core.errors import BadSetup, Damaged, TooNew
from diceoclock.core.names import NICKNAME_BYTES, clean_nickname
from diceoclock.core.protocol import AnyVariant, Position
from diceoclock.core.setup import Format, Setup
from diceoclock.dailies import dailies, daily_of
from diceoclock.play.game import Game
from diceoclock.play.record import PLAYER_IDS, PRACTICE, Record
from diceoclock.play.variants import registered
from diceoclock.sharing.envelope import MARKER, MARKERS, seal, stated_version, unseal

# No real game is this long. The limit keeps a forged code from being replayed for ever.
MOST_MOVES = 20_000
VARIANT_NUMBERS = 64
# Version 2 starts with the kind of its content: one game of the catalogue, or many days.
KINDS = 16
_CATALOGUE_GAME, PACK = 0, 1
PLACES = 1024
DAYS = 1 << 22
_SEEDS = 1 << 128
_FORMAT_KINDS = 8
_FORMAT_LENGTHS = 1024
# The four flags, by the number that their digits make together.
_FLAGS = [tuple(bool(number >> bit & 1) for bit in range(4)) for number in range(16)]
# The first three together: hinted, late and practice.
MARKS = 8
_SEED = re.compile("[0-9a-f]{32}")
_NO_SUCH_GAME = "the code is for a game that this release does not have"

# A value and its radix.
Digit = tuple[int, int]


@dataclass(frozen=True)
class SharedGame:
    """What a code says. A game without a `date` is a challenge on its own seed."""

    game: Game
    date: str | None = None
    player: int = 0
    nickname: str = ""
    hinted: bool = False
    late: bool = False
    practice: bool = False


class Label(NamedTuple):
    """A code's fields before its game is replayed. `decisions` is what remains of the payload."""

    setup: Setup
    date: str | None
    player: int
    nickname: str
    hinted: bool
    late: bool
    practice: bool
    decisions: int


class Key(NamedTuple):
    """How a code names a variant: in version 1 by its number, and in version 2 by its place."""

    marker: str
    version: int
    number: int


class DailyCode(NamedTuple):
    """The fields of a daily's code just as they are written, with none of them looked up."""

    key: Key
    marks: int
    day: int
    player: int
    name: bytes
    decisions: int

    def code(self) -> str:
        """Raises `TooNew` for a marker that no daily has here, and `Damaged` if it is too long."""
        key = self.key
        if key.marker not in MARKERS:
            raise TooNew(_NO_SUCH_GAME)
        digits = [*_key_digits(key), (self.marks, MARKS), (1, 2), (self.day, DAYS)]
        digits += _sender_digits(self.player, self.name)
        code = seal(payload_of(digits, self.decisions), key.version, key.marker)
        if code is None:
            raise Damaged("the code claims a game that is too long")
        return code


def _key_of(variant: AnyVariant, marker: str | None = None) -> Key | None:
    if variant.number is not None:
        return Key(marker or MARKER, 1, variant.number)
    return None if variant.place is None else Key(MARKER, 2, variant.place)


def shared_game(record: Record, player: int, nickname: str) -> SharedGame:
    practice = record.mode == PRACTICE
    return SharedGame(
        record.game, record.date, player, nickname, record.hinted, record.late, practice
    )


def write_code(shared: SharedGame) -> str | None:
    """None for a game that cannot be replayed from a code, such as one with real dice."""
    game, setup = shared.game, shared.game.setup
    seat = setup.seats[0]
    plain_solo = setup.solo and seat.bot is None and not seat.head_start
    replayable = shared.date or _SEED.fullmatch(setup.seed or "")
    if not (game.over and plain_solo and replayable) or len(game.moves) > MOST_MOVES:
        return None
    key = _key_of(game.variant, shared.date and daily_of(setup, shared.date).marker)
    if key is None:
        return None
    if not 0 <= shared.player < PLAYER_IDS:
        raise BadSetup(f"a player's id is 0 to {PLAYER_IDS - 1}, not {shared.player}")
    nickname = clean_nickname(shared.nickname).encode()
    flags = (shared.hinted, shared.late, shared.practice, shared.date is not None)
    digits = [
        *_key_digits(key),
        *((int(flag), 2) for flag in flags),
        *([(day_number(shared.date), DAYS)] if shared.date else _seeded_digits(game)),
        *_sender_digits(shared.player, nickname),
        *decisions(game),
    ]
    return seal(payload_of(digits), key.version, key.marker)


def payload_of(digits: Sequence[Digit], rest: int = 1) -> int:
    for digit, radix in reversed(digits):
        rest = rest * radix + digit
    return rest


def _sender_digits(player: int, name: bytes) -> list[Digit]:
    letters = (int.from_bytes(name, "little"), 256 ** len(name))
    return [(player, PLAYER_IDS), (len(name), NICKNAME_BYTES + 1), letters]


def _key_digits(key: Key) -> list[Digit]:
    if key.version == 1:
        return [(key.number, VARIANT_NUMBERS)]
    return [(_CATALOGUE_GAME, KINDS), (key.number, PLACES)]


def decisions(game: Game) -> list[Digit]:
    """For each unforced move: its index among the legal moves, and how many those were."""
    choices = ((before.legal(), move) for before, move, _ in game.steps())
    return [(legal.index(move), len(legal)) for legal, move in choices if len(legal) > 1]


def _seeded_digits(game: Game) -> list[Digit]:
    match = game.setup.format
    kind = list(game.variant.formats).index(match.kind) + 1 if match else 0
    return [
        (int(game.setup.seed or "", 16), _SEEDS),
        (kind, _FORMAT_KINDS),
        (match.length if match else 0, _FORMAT_LENGTHS),
    ]


class Digits:
    """Takes digits off a payload. A leading 1 marks its end."""

    def __init__(self, payload: int, too_short: str = "the code ends before its game does") -> None:
        self.rest = payload
        self._too_short = too_short

    def take(self, radix: int) -> int:
        self.rest, digit = divmod(self.rest, radix)
        if not self.rest:
            raise Damaged(self._too_short)
        return digit

    def take_bytes(self, count: int) -> bytes:
        return self.take(256**count).to_bytes(count, "little")

    def take_move(self, _: Position, legal: tuple[str, ...]) -> str:
        return legal[self.take(len(legal))]

    def check_end(self, moves: int) -> None:
        """To be called once the game has been replayed."""
        if moves > MOST_MOVES:
            raise Damaged(f"the code claims a game of over {MOST_MOVES:,} moves")
        if self.rest != 1:
            raise Damaged("the code goes on after its game has ended")


def read_code(code: str) -> SharedGame:
    """Replays a code. Raises `Damaged`, `CutShort` or `TooNew`."""
    return replay_label(read_label(code))


def replay_label(label: Label) -> SharedGame:
    try:
        game = Game(label.setup)
    except BadSetup as error:
        raise _impossible(error) from None
    digits = Digits(label.decisions)
    game.play_on(digits.take_move, MOST_MOVES + 1)
    digits.check_end(len(game.moves))
    return SharedGame(game, *label[1:-1])


def _impossible(error: BadSetup) -> Damaged:
    return Damaged(f"the code claims an impossible game: {error}")


def read_label(code: str) -> Label:
    """Checks a code's envelope and reads its fields, with no replay."""
    key, digits = _opened(code)
    hinted, late, practice, dated = _FLAGS[digits.take(len(_FLAGS))]
    try:
        if dated:
            date, setup = _daily(key, digits.take(DAYS))
        else:
            date, setup = None, _seeded_setup(_variant(key), digits)
    except BadSetup as error:
        raise _impossible(error) from None
    player, name = _take_sender(digits)
    return Label(setup, date, player, _nickname(name), hinted, late, practice, digits.rest)


def read_daily(code: str) -> DailyCode | None:
    """None for a game without a date."""
    key, digits = _opened(code)
    marks, dated = digits.take(MARKS), digits.take(2)
    if not dated:
        return None
    day = digits.take(DAYS)
    player, name = _take_sender(digits)
    return DailyCode(key, marks, day, player, name, digits.rest)


def _opened(code: str) -> tuple[Key, Digits]:
    """A code's key, and the digits after it."""
    marker = next(filter(code.startswith, MARKERS), MARKER)
    digits, version = Digits(unseal(code, marker)), stated_version(code)
    if version == 1:
        return Key(marker, version, digits.take(VARIANT_NUMBERS)), digits
    if digits.rest % KINDS == PACK:
        raise Damaged("the code holds many results where one is needed")
    if digits.rest % KINDS != _CATALOGUE_GAME:
        raise TooNew("the code is of a newer kind than this release reads")
    digits.take(KINDS)
    return Key(marker, version, digits.take(PLACES)), digits


def _take_sender(digits: Digits) -> tuple[int, bytes]:
    return digits.take(PLAYER_IDS), digits.take_bytes(digits.take(NICKNAME_BYTES + 1))


@lru_cache(maxsize=64)
def _daily(key: Key, day: int) -> tuple[str, Setup]:
    date = day_text(day)
    for daily in dailies():
        if _key_of(daily.variant_on(date), daily.marker) == key:
            return date, daily.setup(date)
    variant = _variant(key)
    if variant.place is not None:
        # A later release may have a later rota.
        raise TooNew(f"the code has {variant.name} on {date}, which this release does not")
    raise BadSetup(f"{variant.name} has no daily challenge")


def _variant(key: Key) -> AnyVariant:
    for variant in registered():
        if _key_of(variant) == key:
            return variant
    raise TooNew(_NO_SUCH_GAME)


@lru_cache(maxsize=256)
def _nickname(name: bytes) -> str:
    return clean_nickname(name.decode(errors="replace"))


def _seeded_setup(variant: AnyVariant, digits: Digits) -> Setup:
    seed = f"{digits.take(_SEEDS):032x}"
    kind, length = digits.take(_FORMAT_KINDS), digits.take(_FORMAT_LENGTHS)
    if kind > len(variant.formats):
        raise BadSetup(f"{variant.name} has no such format")
    match = Format(list(variant.formats)[kind - 1], length) if kind else None
    return Setup(variant.name, format=match, seed=seed)
