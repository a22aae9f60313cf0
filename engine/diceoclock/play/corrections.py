"""Entering earlier turns again, and undoing that. docs/rules.md gives the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypedDict

from diceoclock.core.departures import is_departure
from diceoclock.core.errors import DiceOClockError, quoted
from diceoclock.play.game import Game
from diceoclock.play.record import Record
from diceoclock.play.turns import Moves, Turns, entries_in

# How many of a game's latest corrections can be undone.
MOST_UNDONE = 20


class Correction(TypedDict):
    # Whether the latest correction is undone before the entries are applied.
    undoing: bool
    # By a turn's key: the turn as it really went.
    entries: Mapping[str, Sequence[str]]


class Trial(NamedTuple):
    """What a correction would make of a game."""

    wanted: dict[str, Moves]
    turns: Turns
    # The turn that the players must tell before the later ones can be settled.
    asked: str | None


def tried(record: Record, turns: Turns, correction: Correction) -> Trial:
    wanted = turns.written()
    if correction["undoing"]:
        latest = undoable(record, turns)
        if latest is None:
            raise DiceOClockError("there is no correction to undo")
        for key, (was, became) in record.rewrites[latest].items():
            # What was entered since stays, behind the moves that come back.
            since = _since(wanted.get(key, ()), became)
            if since is not None:
                wanted[key] = (*was.split(), *since)
    for key, entries in correction["entries"].items():
        if key not in wanted:
            raise DiceOClockError(f"the sheet has no turn {quoted(key)}")
        wanted[key] = _with_departures(entries, wanted[key])
    return Trial(wanted, *turns.settled(wanted))


def undoable(record: Record, turns: Turns) -> int | None:
    """The place in `rewrites` of the latest correction whose turn still stands as it left it."""
    written = turns.written()
    for place, rewrite in reversed(list(enumerate(record.rewrites))):
        key, (_, became) = next(iter(rewrite.items()))
        if key in turns.by_key and _since(written.get(key, ()), became) is not None:
            return place
    return None


def corrected(record: Record, turns: Turns, correction: Correction) -> Record:
    """The record itself, if nothing changes."""
    trial = tried(record, turns, correction)
    if trial.asked:
        raise DiceOClockError(f"turn {trial.asked} does not end, so say how it went")
    old, new = turns.written(), trial.turns.written()
    if correction["undoing"]:
        rewrites = record.rewrites[: undoable(record, turns)]
    elif old == new:
        return record
    else:
        both = {key: (" ".join(old.get(key, ())), " ".join(new.get(key, ()))) for key in old | new}
        rewrite = {key: texts for key, texts in both.items() if texts[0] != texts[1]}
        rewrites = (*record.rewrites, rewrite)[-MOST_UNDONE:]
    game = Game(record.game.setup)
    game.restore(move for moves in new.values() for move in moves)
    return replace(record, game=game, corrections=record.corrections + 1, rewrites=rewrites)


def _since(moves: Moves, start: str) -> Moves | None:
    """The moves after these first ones. None if they begin otherwise."""
    first = tuple(start.split())
    return moves[len(first) :] if moves[: len(first)] == first else None


def _with_departures(entries: Sequence[str], old: Moves) -> Moves:
    moves = list(entries_in(entries))
    for place, move in enumerate(old):
        if is_departure(move):
            moves.insert(place, move)
    return tuple(moves)
