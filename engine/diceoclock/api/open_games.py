"""The last few records used, kept replayed, so that a move costs one step and not a replay."""

from copy import copy
from dataclasses import replace

from diceoclock.play.record import Record, read_record, write_record
from diceoclock.play.state import GameState, preview_of

_MOST_KEPT = 4
# By their text, the latest last. A cached record is never changed, so threads can share it.
_replayed: dict[str, Record] = {}


def for_reading(text: str) -> Record:
    known = _replayed.pop(text, None)
    return _keep(text, known or read_record(text))


def for_changing(text: str) -> Record:
    record = for_reading(text)
    return replace(record, game=copy(record.game))


def changed(record: Record) -> GameState:
    """The state of a new or changed record. It is cached, so the caller must not change it."""
    text = write_record(record)
    return {**preview_of(_keep(text, record)), "record": text}


def _keep(text: str, record: Record) -> Record:
    _replayed[text] = record
    for oldest in list(_replayed)[:-_MOST_KEPT]:
        _replayed.pop(oldest, None)
    return record
