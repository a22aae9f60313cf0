"""The last few games used, kept replayed, so that a move costs one step."""

from diceoclock.play.record import Record, read_record, write_record
from diceoclock.play.state import GameState, state_of

_MOST_KEPT = 4
# Keyed by the record's whole text. After an undo, two games can share an id and a move count.
_open: dict[str, Record] = {}


def for_reading(text: str) -> Record:
    record = for_changing(text)
    _remember(text, record)
    return record


def for_changing(text: str) -> Record:
    """Takes the record out of the cache, since its text will no longer match it."""
    return _open.pop(text, None) or read_record(text)


def changed(record: Record) -> GameState:
    """Caches a new or changed record, and gives its state."""
    text = write_record(record)
    _remember(text, record)
    return state_of(record, text)


def _remember(text: str, record: Record) -> None:
    _open[text] = record
    if len(_open) > _MOST_KEPT:
        del _open[next(iter(_open))]
