"""The last few games used, kept replayed, so that a move costs one step.

The page names one by its fingerprint, so no record crosses to the engine and back with a move.
"""

from hashlib import sha256
from typing import TypedDict

from diceoclock.play.game import Game
from diceoclock.play.record import RECORD_END, Record, read_record, write_last_move, write_record
from diceoclock.play.state import GameState, Preview, preview_of

_MOST_KEPT = 4


class Moved(TypedDict):
    """The next state. Its record is the last one with `new_end` in the place of `old_end`."""

    preview: Preview
    old_end: str
    new_end: str


class _Fingerprint:
    """Of a record's whole text. After an undo, two games can share an id and a move count."""

    def __init__(self, text: str) -> None:
        self._start = sha256(text[: -len(RECORD_END)].encode(errors="surrogatepass"))
        self._end = text[-len(RECORD_END) :].encode(errors="surrogatepass")

    def insert(self, text: str) -> None:
        """Before the record's end."""
        self._start.update(text.encode())

    def __str__(self) -> str:
        whole = self._start.copy()
        whole.update(self._end)
        return whole.hexdigest()[:16]


class _Open:
    def __init__(self, record: Record, text: str, as_we_write: bool = True) -> None:
        self.record = record
        self.fingerprint = _Fingerprint(text)
        # A text that is laid out otherwise, as by hand in a backup, has to be replaced whole.
        self.odd_text = None if as_we_write else text


_open: dict[str, _Open] = {}


def for_reading(text: str) -> Record:
    return _read(text).record


def for_changing(text: str) -> Record:
    """Takes the record out of the cache, since its text will no longer match it."""
    found = _open.pop(str(_Fingerprint(text)), None)
    return found.record if found else read_record(text)


def opened(text: str) -> GameState:
    """The stored text goes back as it came, since a save compares it with what is stored."""
    found = _read(text)
    return {**preview_of(found.record, str(found.fingerprint)), "record": text}


def changed(record: Record) -> GameState:
    """Caches a new or changed record, and gives its state."""
    text = write_record(record)
    return {**preview_of(record, _remember(_Open(record, text))), "record": text}


def game_of(fingerprint: str) -> Game | None:
    """None if it is not open here, as in a new worker. The page then opens it and asks again."""
    return _open[fingerprint].record.game if fingerprint in _open else None


def moved(fingerprint: str, move: str) -> Moved:
    found = _open[fingerprint]
    record = found.record
    record.game.play(move)
    del _open[fingerprint]
    if found.odd_text is None:
        written = write_last_move(record)
        found.fingerprint.insert(written)
        old_end, new_end = RECORD_END, written + RECORD_END
    else:
        old_end, new_end = found.odd_text, write_record(record)
        found = _Open(record, new_end)
    return {"preview": preview_of(record, _remember(found)), "old_end": old_end, "new_end": new_end}


def _read(text: str) -> _Open:
    found = _open.pop(str(_Fingerprint(text)), None)
    if found is None:
        record = read_record(text)
        found = _Open(record, text, as_we_write=text == write_record(record))
    _remember(found)
    return found


def _remember(game: _Open) -> str:
    fingerprint = str(game.fingerprint)
    _open[fingerprint] = game
    if len(_open) > _MOST_KEPT:
        del _open[next(iter(_open))]
    return fingerprint
