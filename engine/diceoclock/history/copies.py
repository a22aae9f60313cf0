"""Two copies of one game, from two devices: which counts, and what becomes of the other.

The answer depends only on the two copies, so the order in which they arrive does not matter.
"""

from dataclasses import replace
from hashlib import sha256

from diceoclock.core.dates import LAST_DAY, day_number, day_text
from diceoclock.dailies import daily_of
from diceoclock.play.record import CHALLENGE, DAILY, FREE, PRACTICE, Record
from diceoclock.sharing.code import SharedGame

_COPY_PREFIX = "copy-"
_UNIX_EPOCH_DAY = 719_163
_DAY_MS = 86_400_000


def settle(one: Record, other: Record) -> tuple[Record, Record | None]:
    """The copy that counts, and the other one as a game of its own if it is to be kept."""
    first, second = sorted((one, other), key=_precedence)
    same_game = first.game.setup == second.game.setup
    moves, other_moves = first.game.moves, second.game.moves
    continued = same_game and moves[: len(other_moves)] == other_moves
    same_moves = same_game and moves == other_moves
    begun_first = _start(second) < _start(first) or (_start(second) == _start(first) and continued)
    if second.hinted and (same_moves or begun_first):
        first = replace(first, hinted=True)
    # An unfinished daily or challenge is dropped, or it would be a second try on the same dice.
    may_go_on = second.mode not in (DAILY, CHALLENGE) and not continued
    kept = not same_moves and (second.game.over or may_go_on)
    return first, second_copy(second) if kept else None


def _precedence(record: Record) -> tuple[object, ...]:
    """The order of docs/rules.md. The last two only make it total for games that were edited."""
    game = record.game
    progress = 0 if game.over else len(game.moves)
    rules = (record.late, not game.over, -progress, _start(record), " ".join(game.moves))
    return (*rules, record.started_on, repr(game.setup))


def _start(record: Record) -> tuple[bool, int]:
    return is_restored(record), record.started


def second_copy(record: Record) -> Record:
    """The record under an id of its own: a daily as practice, a challenge as a free game."""
    content = " ".join([record.id, record.game.setup.seed or "", *record.game.moves])
    return replace(record, id=spare_id(content), mode=PRACTICE if record.date else FREE)


def spare_id(content: str) -> str:
    """The same on every device, so a copy that arrives twice is stored once."""
    return _COPY_PREFIX + sha256(content.encode(errors="replace")).hexdigest()[:24]


def is_second_copy(record: Record) -> bool:
    return record.id.startswith(_COPY_PREFIX)


def restored_record(shared: SharedGame, date: str) -> Record:
    """The player's own daily, from its code. A code has no time of day, so noon UTC stands in."""
    started_on = day_text(min(day_number(date) + shared.late, LAST_DAY))
    record_id = daily_of(shared.game.setup, date).record_id(date)
    return Record(record_id, shared.game, _noon(started_on), started_on, DAILY, date, shared.hinted)


def is_restored(record: Record) -> bool:
    return record.date is not None and record.started == _noon(record.started_on)


def _noon(date: str) -> int:
    return (day_number(date) - _UNIX_EPOCH_DAY) * _DAY_MS + _DAY_MS // 2
