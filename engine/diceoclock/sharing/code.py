"""A finished solo game as a share code. It holds the decisions and no score.

The payload is one number in mixed radix, read from its low end. docs/formats.md has the layout.
"""

import re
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
from diceoclock.sharing.envelope import MARKER, MARKERS, seal, unseal

# No real game is this long. The limit keeps a forged code from being replayed for ever.
MOST_MOVES = 20_000
VARIANT_NUMBERS = 64
_DAYS = 1 << 22
_SEEDS = 1 << 128
_FORMAT_KINDS = 8
_FORMAT_LENGTHS = 1024
# The four flags, by the number that their digits make together.
_FLAGS = [tuple(bool(number >> bit & 1) for bit in range(4)) for number in range(16)]
_SEED = re.compile("[0-9a-f]{32}")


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
    if game.variant.number is None:
        return None
    if not 0 <= shared.player < PLAYER_IDS:
        raise BadSetup(f"a player's id is 0 to {PLAYER_IDS - 1}, not {shared.player}")
    nickname = clean_nickname(shared.nickname).encode()
    flags = (shared.hinted, shared.late, shared.practice, shared.date is not None)
    digits = [
        (game.variant.number, VARIANT_NUMBERS),
        *((int(flag), 2) for flag in flags),
        *([(day_number(shared.date), _DAYS)] if shared.date else _seeded_digits(game)),
        (shared.player, PLAYER_IDS),
        (len(nickname), NICKNAME_BYTES + 1),
        *((byte, 256) for byte in nickname),
        *decisions(game),
    ]
    payload = 1
    for digit, radix in reversed(digits):
        payload = payload * radix + digit
    own_marker = shared.date and daily_of(setup, shared.date).marker
    return seal(payload, marker=own_marker or MARKER)


def decisions(game: Game) -> list[tuple[int, int]]:
    """For each unforced move: its index among the legal moves, and how many those were."""
    choices = ((before.legal(), move) for before, move, _ in game.steps())
    return [(legal.index(move), len(legal)) for legal, move in choices if len(legal) > 1]


def _seeded_digits(game: Game) -> list[tuple[int, int]]:
    match = game.setup.format
    kind = list(game.variant.formats).index(match.kind) + 1 if match else 0
    return [
        (int(game.setup.seed or "", 16), _SEEDS),
        (kind, _FORMAT_KINDS),
        (match.length if match else 0, _FORMAT_LENGTHS),
    ]


class Digits:
    """Takes digits off a payload. A leading 1 marks its end."""

    def __init__(self, payload: int) -> None:
        self.rest = payload

    def take(self, radix: int) -> int:
        self.rest, digit = divmod(self.rest, radix)
        if not self.rest:
            raise Damaged("the code ends before its game does")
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
    marker = marker_of(code)
    return read_payload(unseal(code, marker), marker)


def marker_of(code: str) -> str:
    return next(filter(code.startswith, MARKERS), MARKER)


def read_label(code: str) -> Label:
    """Checks a code's envelope and reads its fields, with no replay."""
    marker = marker_of(code)
    return _label(unseal(code, marker), marker)


def read_payload(payload: int, marker: str = MARKER) -> SharedGame:
    label = _label(payload, marker)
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


def _label(payload: int, marker: str) -> Label:
    digits = Digits(payload)
    number = digits.take(VARIANT_NUMBERS)
    hinted, late, practice, dated = _FLAGS[digits.take(len(_FLAGS))]
    try:
        if dated:
            date, setup = _daily(marker, number, digits.take(_DAYS))
        else:
            date, setup = None, _seeded_setup(_variant(marker, number), digits)
    except BadSetup as error:
        raise _impossible(error) from None
    player = digits.take(PLAYER_IDS)
    name = digits.take_bytes(digits.take(NICKNAME_BYTES + 1))
    return Label(setup, date, player, _nickname(name), hinted, late, practice, digits.rest)


@lru_cache(maxsize=64)
def _daily(marker: str, number: int, day: int) -> tuple[str, Setup]:
    for daily in dailies():
        if (daily.marker or MARKER, daily.variant.number) == (marker, number):
            return day_text(day), daily.setup(day_text(day))
    raise BadSetup(f"{_variant(marker, number).name} has no daily challenge")


def _variant(marker: str, number: int) -> AnyVariant:
    for variant in registered():
        if (MARKER, variant.number) == (marker, number):
            return variant
    raise TooNew("the code is for a game that this release does not have")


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
