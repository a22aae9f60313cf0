"""A saved game. docs/formats.md describes the text; every later release must read it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NotRequired, TypedDict, cast

from diceoclock.core.contract import FormatKind, GameOrDaily, VariantId
from diceoclock.core.dates import day_number
from diceoclock.core.errors import Damaged, DiceOClockError, quoted
from diceoclock.core.fields import (
    Unchecked,
    as_object,
    check_version,
    dump,
    load_object,
    optional,
    required,
    timestamp,
)
from diceoclock.core.setup import Format, Seat, Setup
from diceoclock.dailies import daily_of
from diceoclock.dailies.daily import Daily
from diceoclock.play.game import Game
from diceoclock.play.variants import variant_named

VERSION = 2
# A free game has dice of its own, a challenge has a friend's, and practice has a past daily's.
Mode = Literal["free", "daily", "practice", "challenge"]
FREE: Final = "free"
DAILY: Final = "daily"
PRACTICE: Final = "practice"
CHALLENGE: Final = "challenge"
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_MOST_COUNTED = 10**6
PLAYER_IDS = 1 << 24
# A series names each game by the start of its seed.
SEED_DIGITS = 8
_SEED_START = re.compile(f"[0-9a-f]{{{SEED_DIGITS}}}")


class SeatJson(TypedDict):
    name: str
    bot: str | None
    head_start: int
    animal: NotRequired[str]


class FormatJson(TypedDict):
    kind: FormatKind
    length: int


class SetupJson(TypedDict):
    variant: VariantId
    format: FormatJson | None
    seats: Sequence[SeatJson]
    seed: str | None
    real_dice: bool


class SeriesMark(TypedDict):
    """A challenge's place in a series, which is named by the start of its first seed."""

    first: str
    # From 1.
    number: int
    # Device ids, the challenger's first. An unanswered first leg has only the challenger's.
    players: Sequence[int]
    # 3 or 5, as the series stood when this leg was begun or posted.
    best_of: NotRequired[int]


class Follows(TypedDict):
    """The game that a rematch took its seats from."""

    id: str
    # By seat, its place in that game. None for a newcomer.
    places: Sequence[int | None]


@dataclass
class Record:
    id: str
    game: Game
    # Milliseconds since 1970, and the player's local date at that time.
    started: int
    started_on: str
    mode: Mode = FREE
    # The date whose dice a daily or practice game has.
    date: str | None = None
    hinted: bool = False
    # Of a rematch: each seat's wins in the games before it.
    tally: tuple[int, ...] = ()
    # Of a challenge that the player has set, or of their answer to a first leg.
    series: SeriesMark | None = None
    # How often a correction was made or undone. It only rises.
    corrections: int = 0
    # The corrections that can be undone, the latest last. Each has, by the key of every turn that
    # it changed, that turn's moves before and after.
    rewrites: tuple[Mapping[str, Sequence[str]], ...] = ()
    # How often its names, its tally or the number of its seats changed. It only rises.
    reseats: int = 0
    follows: Follows | None = None

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id):
            raise Damaged(f"{quoted(self.id)} is not a game's id")
        if self.mode not in (FREE, DAILY, PRACTICE, CHALLENGE):
            raise Damaged(f"there is no mode {quoted(self.mode)}")
        if (self.date is not None) != (self.mode in (DAILY, PRACTICE)):
            raise Damaged("daily and practice games have a date, and others have none")
        if self.tally and len(self.tally) != len(self.game.setup.seats):
            raise Damaged("a tally has one number for each seat")
        if not 0 <= self.corrections < _MOST_COUNTED:
            raise Damaged(f"{quoted(self.corrections)} is no count of corrections")
        if not 0 <= self.reseats < _MOST_COUNTED:
            raise Damaged(f"{quoted(self.reseats)} is no count of reseats")
        day_number(self.started_on)
        daily = self.daily
        if daily and self.mode == DAILY and self.id != daily.record_id(self.date or ""):
            raise Damaged("a daily challenge's id is made of its game and date")

    @property
    def daily(self) -> Daily | None:
        """The daily that this game is, or whose dice it practises."""
        return None if self.date is None else daily_of(self.game.setup, self.date)

    @property
    def late(self) -> bool:
        return self.mode == DAILY and self.started_on != self.date

    @property
    def version(self) -> int:
        """The lowest that holds it, so that an earlier release opens all that it can."""
        return VERSION if self.corrections or self.reseats or self.game.departed else 1

    @property
    def wins(self) -> tuple[int, ...]:
        """The tally, plus this game's win once it is over. A bot wins nothing for a person."""
        earlier = self.tally or (0,) * len(self.game.setup.seats)
        winner = self.game.position.winner
        if winner in self.game.departed:
            return earlier
        return tuple([wins + (seat == winner) for seat, wins in enumerate(earlier)])


def listed_under(setup: Setup, date: str | None) -> GameOrDaily:
    """The tab of the archive, the statistics and the friends' tables that shows a game."""
    return variant_named(setup.variant).game if date is None else daily_of(setup, date).name


def challenge_id(seed: str) -> str:
    """One id for these dice, so that a challenge is resumed and never restarted."""
    return f"challenge-{seed}"


def write_record(record: Record) -> str:
    return dump(
        {
            "version": record.version,
            "id": record.id,
            "setup": setup_json(record.game.setup),
            "started": record.started,
            "started_on": record.started_on,
            "mode": record.mode,
            "date": record.date,
            "hinted": record.hinted,
            **({"tally": record.tally} if record.tally else {}),
            **({"series": record.series} if record.series else {}),
            **({"corrections": record.corrections} if record.corrections else {}),
            **({"rewrites": record.rewrites} if record.rewrites else {}),
            **({"reseats": record.reseats} if record.reseats else {}),
            **({"follows": record.follows} if record.follows else {}),
            "moves": " ".join(record.game.moves),
        }
    )


def read_record(text: str) -> Record:
    """Replays the record. Raises `TooNew` or `Damaged`."""
    source = load_object(text, "the record")
    check_version(source, VERSION, "the record")
    try:
        game = Game(read_setup(required(source, "setup", dict)))
        game.restore(required(source, "moves", str).split())
        return Record(
            id=required(source, "id", str),
            game=game,
            started=timestamp(source, "started", "the start time"),
            started_on=required(source, "started_on", str),
            mode=cast(Mode, required(source, "mode", str)),
            date=optional(source, "date", str),
            hinted=required(source, "hinted", bool),
            tally=_read_tally(source),
            series=read_series_mark(optional(source, "series", dict)),
            corrections=optional(source, "corrections", int) or 0,
            rewrites=tuple(map(_read_rewrite, optional(source, "rewrites", list) or ())),
            reseats=optional(source, "reseats", int) or 0,
            follows=_read_follows(optional(source, "follows", dict)),
        )
    except DiceOClockError as error:
        raise Damaged(f"the record is damaged: {error}") from None


def _read_tally(source: Unchecked) -> tuple[int, ...]:
    tally = optional(source, "tally", list) or []
    if not all(type(wins) is int and 0 <= wins < _MOST_COUNTED for wins in tally):
        raise Damaged(f"a tally counts wins, and {quoted(tally)} does not")
    return tuple(tally)


def _read_rewrite(source: object) -> Mapping[str, Sequence[str]]:
    rewrite = as_object(source, "a correction")
    pairs = {key: tuple(required(rewrite, key, list)) for key in rewrite}
    if not pairs or any(list(map(type, pair)) != [str, str] for pair in pairs.values()):
        raise Damaged(f"{quoted(rewrite)} is no correction")
    return pairs


def _read_follows(source: Unchecked | None) -> Follows | None:
    if source is None:
        return None
    places = required(source, "places", list)
    if not all(place is None or (type(place) is int and place >= 0) for place in places):
        raise Damaged(f"{quoted(places)} are no places at a table")
    return {"id": required(source, "id", str), "places": places}


def read_series_mark(mark: Unchecked | None) -> SeriesMark | None:
    if mark is None:
        return None
    first, players = required(mark, "first", str), required(mark, "players", list)
    ids = all(type(player) is int and 0 <= player < PLAYER_IDS for player in players)
    number, best_of = required(mark, "number", int), optional(mark, "best_of", int) or 0
    counts = max(abs(number), abs(best_of)) < _MOST_COUNTED
    if not (_SEED_START.fullmatch(first) and ids and len(players) in (1, 2) and counts):
        raise Damaged(f"{quoted(mark)} is no place in a series")
    read: SeriesMark = {"first": first, "number": number, "players": players}
    if best_of:
        read["best_of"] = best_of
    return read


def format_json(match: Format | None) -> FormatJson | None:
    return {"kind": match.kind, "length": match.length} if match else None


def setup_json(setup: Setup) -> SetupJson:
    return {
        "variant": setup.variant,
        "format": format_json(setup.format),
        "seats": [_seat_json(seat) for seat in setup.seats],
        "seed": setup.seed,
        "real_dice": setup.real_dice,
    }


def _seat_json(seat: Seat) -> SeatJson:
    written: SeatJson = {"name": seat.name, "bot": seat.bot, "head_start": seat.head_start}
    if seat.animal:
        written["animal"] = seat.animal
    return written


def read_setup(source: Unchecked) -> Setup:
    seats = (as_object(seat, "a seat") for seat in required(source, "seats", list))
    match = optional(source, "format", dict)
    return Setup(
        variant=required(source, "variant", str),
        seats=tuple(map(read_seat, seats)),
        format=Format(required(match, "kind", str), required(match, "length", int))
        if match
        else None,
        seed=optional(source, "seed", str),
        real_dice=required(source, "real_dice", bool),
    )


def read_seat(source: Unchecked) -> Seat:
    name, head_start = required(source, "name", str), required(source, "head_start", int)
    animal = optional(source, "animal", str) or ""
    return Seat(name, optional(source, "bot", str), head_start, animal)
