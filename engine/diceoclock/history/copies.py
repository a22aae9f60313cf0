"""Several copies of one game: which counts, and what becomes of the others.

The answer depends only on the copies, so the order in which they arrive does not matter.

The other copy is kept if it is finished and its moves differ. Unless the game is a daily or a
challenge, an unfinished one is kept too if it went another way. After a correction the other is
kept only if it was played further. Its hint mark passes to the copy that counts only if it was
begun first, has the same moves, or is the start of that very game. No stored record is rewritten.

Names decide nothing: every copy takes those of the copy that was reseated most often.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple, TypedDict

from diceoclock.core.dates import LAST_DAY, day_number, day_text
from diceoclock.core.errors import DiceOClockError, TooNew
from diceoclock.dailies import daily_of
from diceoclock.league.results import ResultFact
from diceoclock.league.roster import Roster
from diceoclock.play.game import Game
from diceoclock.play.record import (
    CHALLENGE,
    DAILY,
    FREE,
    PRACTICE,
    Record,
    read_record,
    write_record,
)
from diceoclock.sharing.code import SharedGame, read_code, read_label, shared_game

COPY_PREFIX = "copy-"
_UNIX_EPOCH_DAY = 719_163
_DAY_MS = 86_400_000


class GameFact(TypedDict):
    """A game as it is stored. Its record may be unreadable."""

    id: str
    record: str
    # The id of the device that played it, or None for this one.
    device: int | None
    # When it was last moved in, or received.
    touched: int


class CountedGame(GameFact):
    """A game of the player's history."""

    # The id of the facts that it comes from. A second copy has another id itself.
    of: str
    # The code that it was restored from.
    code: str | None


class _Copy(NamedTuple):
    record: Record
    game: CountedGame


def counted_games(
    games: Iterable[GameFact], results: Iterable[ResultFact], roster: Roster
) -> list[CountedGame]:
    """The history that some games make, with the days that the player's own results restore."""
    copies: dict[str, list[CountedGame]] = defaultdict(list)
    for game in games:
        copies[game["id"]].append({**game, "of": game["id"], "code": None})
    for day in filter(None, map(restored_day, filter(roster.is_agreed, results))):
        copies[day["id"]].append(day)
    return [game for _, own in sorted(copies.items()) for game in _settled(own)]


def restored_day(result: ResultFact) -> CountedGame | None:
    """None unless it is a daily. A code has no time of day, so the game starts at noon UTC."""
    date = result["date"]
    with suppress(DiceOClockError):
        shared = read_code(result["code"])
        if date and not shared.practice:
            day = min(day_number(date) + shared.late, LAST_DAY)
            noon = (day - _UNIX_EPOCH_DAY) * _DAY_MS + _DAY_MS // 2
            name = daily_of(shared.game.setup, date).record_id(date)
            record = Record(name, shared.game, noon, day_text(day), DAILY, date, shared.hinted)
            return {
                "id": name,
                "record": write_record(record),
                "device": result["device"],
                "touched": result["received"],
                "of": name,
                "code": result["code"],
            }
    return None


def as_shared(game: CountedGame, record: Record, me: int, nickname: str) -> SharedGame:
    """A game keeps the id of the device that played it."""
    if game["code"]:
        label = read_label(game["code"])
        return shared_game(record, label.player, signature(label.player, label.nickname, nickname))
    return shared_game(record, me if game["device"] is None else game["device"], nickname)


def signature(player: int, signed: str, nickname: str) -> str:
    """A code keeps its nickname. One without gets the player's, unless that would change its id."""
    return signed or (nickname if player else "")


def _settled(games: Sequence[CountedGame]) -> Iterator[CountedGame]:
    """The copy that counts, and then those that are kept under ids of their own."""
    if len(games) == 1:
        yield games[0]
        return
    copies, newer, damaged = [], [], []
    for game in sorted(games, key=_content):
        try:
            copies.append(_Copy(read_record(game["record"]), game))
        except TooNew:
            newer.append(game)
        except DiceOClockError:
            damaged.append(game)
    latest = max((own.record for own in copies), key=naming, default=None)
    copies = sorted((_named_as(latest or own.record, own) for own in copies), key=_precedence)
    unread = list({own["record"]: own for own in newer + damaged}.values())
    # A record of a later release stays in its place, untouched.
    readable_counts = bool(copies) and not newer
    if not readable_counts:
        yield unread.pop(0)
    for place, (record, game) in enumerate(copies):
        if any(outdates(better.record, record) for better in copies[:place]):
            continue
        counts = readable_counts and not place
        # An unfinished daily or challenge is dropped, or it would be a second try on the same dice.
        if not (counts or record.game.over or record.mode not in (DAILY, CHALLENGE)):
            continue
        marked = any(_passes_hint(other, copies[place], counts) for other in copies)
        kept = replace(record if counts else second_copy(record), hinted=marked)
        yield game if kept == record else {**game, "id": kept.id, "record": write_record(kept)}
    for game in unread:
        yield {**game, "id": _spare_id(game["record"])}


def naming(record: Record) -> tuple[int, str]:
    """The greater, the later its names. The text only breaks a tie."""
    return record.reseats, repr((record.game.setup.seats, record.tally)) if record.reseats else ""


def _named_as(latest: Record, copy: _Copy) -> _Copy:
    record, seats = copy.record, copy.record.game.setup.seats
    if naming(latest) == naming(record) or not (_holds(latest, record) or _holds(record, latest)):
        return copy
    given, count = latest.game.setup.seats, len(seats)
    game = Game(replace(record.game.setup, seats=given[:count] + seats[len(given) :]))
    game.restore(record.game.moves)
    tally = latest.tally and (latest.tally + (0,) * count)[:count]
    named = replace(record, game=game, tally=tally, reseats=latest.reseats)
    return _Copy(named, {**copy.game, "record": write_record(named)})


def _holds(wider: Record, record: Record) -> bool:
    """Whether the first has the second's setup, but for names and latecomers."""
    table, other = (
        [own.variant, own.format, own.seed, *((seat.bot, seat.head_start) for seat in own.seats)]
        for own in (record.game.setup, wider.game.setup)
    )
    return other[: len(table)] == table


def _content(game: CountedGame) -> tuple[object, ...]:
    """Of identical records, this device's goes first."""
    return game["record"], game["device"] is not None, game["device"], game["touched"]


def _precedence(copy: _Copy) -> tuple[object, ...]:
    """The order of docs/rules.md. The last four only make it total."""
    record, game = copy.record, copy.record.game
    progress = 0 if game.over else len(game.moves)
    rules = (record.late, not game.over, -progress, _start(copy), " ".join(game.moves))
    return (
        -record.corrections,
        *rules,
        -len(game.setup.seats),
        record.started_on,
        repr(game.setup),
        copy.game["code"] or "",
    )


def _start(copy: _Copy) -> tuple[bool, int]:
    return copy.game["code"] is not None, copy.record.started


def leads_to(record: Record, other: Record) -> bool:
    """Whether the other has the same moves, or goes on from them."""
    moves = record.game.moves
    return _holds(other, record) and other.game.moves[: len(moves)] == moves


def outdates(better: Record, record: Record) -> bool:
    """Whether a copy is only an earlier state of a better one, and so no game of its own."""
    changes = [pair for own in (*better.rewrites, *record.rewrites) for pair in own.values()]
    if better.corrections <= record.corrections or not changes:
        return better.corrections >= record.corrections and leads_to(record, better)
    # Any of its moves may have been the slip. Only a copy that was played further is a game.
    spare = sum(abs(len(was.split()) - len(became.split())) for was, became in changes)
    return _holds(better, record) and len(record.game.moves) <= len(better.game.moves) + spare


def _passes_hint(other: _Copy, copy: _Copy, counts: bool) -> bool:
    continued = leads_to(other.record, copy.record)
    same_moves = continued and len(other.record.game.moves) == len(copy.record.game.moves)
    same_game = continued and _start(other) == _start(copy)
    # A code tells its day but no time, so a game played on a later day was not begun before it.
    later_day = copy.game["code"] and other.record.started_on > copy.record.started_on
    begun_first = counts and _start(other) < _start(copy) and not later_day
    return other.record.hinted and (same_moves or same_game or begun_first)


def second_copy(record: Record) -> Record:
    """The record under an id of its own: a daily as practice, a challenge as a free game."""
    content = " ".join([record.id, record.game.setup.seed or "", *record.game.moves])
    return replace(record, id=_spare_id(content), mode=PRACTICE if record.date else FREE)


def _spare_id(content: str) -> str:
    """The same on every device, so a copy that arrives twice is one game."""
    return COPY_PREFIX + sha256(content.encode(errors="replace")).hexdigest()[:24]


def is_second_copy(record: Record) -> bool:
    return record.id.startswith(COPY_PREFIX)
