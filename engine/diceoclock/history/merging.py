"""What to store when a game arrives from a backup or from another of the player's devices."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import GameOrDaily, Result
from diceoclock.core.errors import Damaged, DiceOClockError, TooNew
from diceoclock.history.backup import GameEntry
from diceoclock.history.copies import second_copy, settle, spare_id
from diceoclock.history.summary import Summary, summarise
from diceoclock.play.record import DAILY, Mode, Record, listed_under, read_record, write_record
from diceoclock.play.state import Progress, progress_of

# `add`, `unread`: the game is new. `advance`: the stored game is continued, or gains a mark.
# `displace`: another line of play counts now. `same`, `keep`: the stored game stays as it is.
MergeVerdict = Literal["add", "unread", "advance", "displace", "same", "keep"]


class StoredGame(TypedDict):
    """A record with what is derived from it. One that cannot be read has neither."""

    id: str
    record: str
    summary: Summary | None
    progress: Progress | None
    # Of a finished daily: the id that it has wherever it is kept as practice.
    copy_id: str | None


class Displaced(TypedDict):
    """A game of this device that gives way to the arriving copy."""

    game: GameOrDaily
    mode: Mode
    date: str | None
    started_on: str
    finished: bool
    # Of a finished solo game.
    result: Result | None
    # Whether it stays as a game of its own.
    kept: bool


class Merge(TypedDict):
    verdict: MergeVerdict
    store: StoredGame | None
    displaced: Displaced | None
    # Games that must be merged in their turn, under ids of their own.
    spares: Sequence[GameEntry]


def stored_game(record: Record) -> StoredGame:
    over = record.game.over
    return {
        "id": record.id,
        "record": write_record(record),
        "summary": summarise(record) if over else None,
        "progress": None if over else progress_of(record),
        "copy_id": second_copy(record).id if over and record.mode == DAILY else None,
    }


def entry_of(record: Record) -> GameEntry:
    return {"kind": "game", "id": record.id, "record": write_record(record)}


def merge_game(entry: GameEntry, stored: str | None) -> Merge:
    """`stored` is the record that this device has under the entry's id."""
    if stored == entry["record"]:
        return _merge("same")
    try:
        arriving = read_record(entry["record"])
    except DiceOClockError:
        if entry["kind"] == "game":
            raise
        return _merge_unreadable(entry, stored)
    if arriving.id != entry["id"]:
        return _merge("keep", spare=entry_of(arriving))
    if stored is None:
        return _merge("add", arriving)
    try:
        return _merge_copies(read_record(stored), arriving)
    except TooNew:
        return _merge("keep", spare=entry_of(second_copy(arriving)))
    except Damaged:
        return _merge("add", arriving, _set_aside(stored))


def _merge_copies(ours: Record, arriving: Record) -> Merge:
    counts, kept = settle(ours, arriving)
    spare = entry_of(kept) if kept else None
    moves = ours.game.moves
    if write_record(counts) == write_record(ours):
        return _merge("same" if moves == arriving.game.moves else "keep", spare=spare)
    continued = counts.game.moves[: len(moves)] == moves and counts.started == ours.started
    if continued or counts.game.moves == moves:
        return _merge("advance", counts, spare)
    merge = _merge("displace", counts, spare)
    game = ours.game
    merge["displaced"] = {
        "game": listed_under(game, ours.date),
        "mode": ours.mode,
        "date": ours.date,
        "started_on": ours.started_on,
        "finished": game.over,
        "result": game.position.result(0) if game.over and game.setup.solo else None,
        "kept": kept is not None,
    }
    return merge


def _merge_unreadable(entry: GameEntry, stored: str | None) -> Merge:
    if stored is not None:
        aside = _set_aside(entry["record"])
        return _merge("same", spare=aside if aside["id"] != entry["id"] else None)
    merge = _merge("unread")
    merge["store"] = {
        "id": entry["id"],
        "record": entry["record"],
        "summary": None,
        "progress": None,
        "copy_id": None,
    }
    return merge


def _set_aside(text: str) -> GameEntry:
    return {"kind": "unread", "id": spare_id(text), "record": text}


def _merge(
    verdict: MergeVerdict,
    store: Record | None = None,
    spare: GameEntry | None = None,
) -> Merge:
    return {
        "verdict": verdict,
        "store": stored_game(store) if store else None,
        "displaced": None,
        "spares": [spare] if spare else [],
    }
