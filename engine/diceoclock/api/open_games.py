"""The games at hand, so that a move costs one step and not a replay."""

from diceoclock.play.record import Record, read_record, write_record

_KEPT = 4
# Keyed by the record's whole text, which holds the id and the moves. A count alone could
# mistake one line of play for another after an undo.
_open: dict[str, Record] = {}


def borrow(text: str) -> Record:
    """The record, for reading only."""
    record = take(text)
    _keep(text, record)
    return record


def take(text: str) -> Record:
    """The record, to be changed and then given to `put_back`."""
    return _open.pop(text, None) or read_record(text)


def put_back(record: Record) -> str:
    text = write_record(record)
    _keep(text, record)
    return text


def _keep(text: str, record: Record) -> None:
    _open[text] = record
    if len(_open) > _KEPT:
        del _open[next(iter(_open))]
