"""The score sheet of a game with real dice, and what a correction would change on it."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from diceoclock.core.departures import leavers_of, staying
from diceoclock.core.protocol import ROLL, Position
from diceoclock.core.scorekeeping import Mark, Note
from diceoclock.play.corrections import Trial
from diceoclock.play.turns import Turns, entries_in


class SheetCell(TypedDict):
    key: str
    part: int
    row: int
    seat: int
    rolls: Sequence[str]
    score: int | None
    mark: Mark | None
    bonus: int


class SheetTotals(TypedDict):
    # By part and seat.
    totals: Sequence[Sequence[int]]
    games_won: Sequence[int] | None


class TurnEditor(TypedDict):
    cell: SheetCell
    # As the sheet has them now, and as they are meant.
    was: Sequence[str]
    entries: Sequence[str]
    # How many of them count. The others come after the turn's end, or from one that is refused.
    used: int
    # What may stand in place of each that counts, and then what may follow if the turn goes on.
    options: Sequence[Sequence[str]]


class SheetChange(TypedDict):
    """`lead` and `winner` list seats. `dropped` counts turns, and `cut` rolls of other turns."""

    kind: Literal["winner", "next", "dropped", "turn", "score", "total", "games", "lead", "cut"]
    # The seat and the part that it is about.
    cell: SheetCell
    was: Sequence[int]
    becomes: Sequence[int]


class SheetDraft(SheetTotals):
    # Only those that differ from the sheet's.
    cells: Sequence[SheetCell]
    # The keys of the turns that go, or that wait for the one that is asked about.
    gone: Sequence[str]
    chosen: TurnEditor | None
    asked: TurnEditor | None
    # Empty while a turn is asked about.
    changes: Sequence[SheetChange]
    differs: bool


def cell_of(turns: Turns, key: str) -> SheetCell:
    (part, row, seat, _), start, _, steps = turns.by_key[key]
    rolls, score, mark, bonus = turns.keeping.note(start, steps) if steps else Note((), None)
    if key == turns.key:
        mark = "under_way"
    elif not steps and seat in leavers_of(turns.position):
        mark = "left"
    return {
        "key": key, "part": part, "row": row, "seat": seat,
        "rolls": rolls, "score": score, "mark": mark, "bonus": bonus,
    }  # fmt: skip


def totals_of(turns: Turns) -> SheetTotals:
    end = turns.position
    return {"totals": turns.keeping.totals(end), "games_won": turns.game.variant.games_won(end)}


def entries_at(position: Position) -> list[str]:
    legal = position.legal()
    rolls = [roll for roll, _ in position.outcomes()] if ROLL in legal else []
    return rolls + [move for move in legal if move != ROLL]


def draft_of(old: Turns, trial: Trial, chosen: str | None) -> SheetDraft:
    new, asked = trial.turns, trial.asked
    cells = [cell_of(new, key) for key in new.by_key if _differs(old, new, key)]
    gone = [key for key in old.by_key if key not in new.by_key]
    return {
        **totals_of(new),
        "cells": cells,
        "gone": gone,
        "chosen": _editor(old, trial, chosen) if chosen in new.by_key else None,
        "asked": _editor(old, trial, asked) if asked else None,
        "changes": [] if asked else list(_changes(old, trial, cells, gone)),
        "differs": old.written() != new.written(),
    }


def _differs(old: Turns, new: Turns, key: str) -> bool:
    was, turn = old.by_key.get(key), new.by_key[key]
    if not was or was.moves != turn.moves:
        return True
    seat = turn.place.seat
    return was.start.scores[seat] != turn.start.scores[seat] and (
        cell_of(old, key) != cell_of(new, key)
    )


def _editor(old: Turns, trial: Trial, key: str) -> TurnEditor:
    turn, was = trial.turns.by_key[key], old.by_key.get(key)
    positions = (turn.start, *turn.steps)[: None if key == trial.turns.key else -1]
    return {
        "cell": cell_of(trial.turns, key),
        "was": entries_in(was.moves if was else ()),
        "entries": entries_in(trial.wanted.get(key, ())),
        "used": len(turn.steps),
        "options": [entries_at(position) for position in positions],
    }


def _first(turns: Turns) -> list[int]:
    """The winner, or else all who are level in the lead."""
    end = turns.position
    if end.winner is not None:
        return [end.winner]
    won = turns.game.variant.games_won(end) or end.scores
    seats = staying(len(won), leavers_of(end))
    best = max((won[seat], end.scores[seat]) for seat in seats)
    return [seat for seat in seats if (won[seat], end.scores[seat]) == best]


def _changes(
    old: Turns, trial: Trial, cells: Sequence[SheetCell], gone: Sequence[str]
) -> Iterator[SheetChange]:
    """The weightiest first."""
    if not cells:
        return
    new, first = trial.turns, cells[0]
    led, leads = _first(old), _first(new)
    if not new.key and (old.key or led != leads):
        yield {"kind": "winner", "cell": first, "was": [] if old.key else led, "becomes": leads}
    if new.key and new.key != old.key:
        undone = [] if old.key else led
        yield {"kind": "next", "cell": cell_of(new, new.key), "was": undone, "becomes": []}
    if dropped := sum(bool(old.by_key[key].steps) for key in gone):
        yield {"kind": "dropped", "cell": first, "was": [], "becomes": [dropped]}
    was = cell_of(old, first["key"])["score"] if first["key"] in old.by_key else None
    figures = list(_figures(old, new, first))
    repeated = not first["bonus"] and any(
        [*own["was"], *own["becomes"]] == [was, first["score"]] for own in figures
    )
    if first["score"] is not None and was != first["score"] and not repeated:
        scored = [] if was is None else [was]
        yield {"kind": "turn", "cell": first, "was": scored, "becomes": [first["score"]]}
    yield from figures
    if old.key and new.key and led != leads:
        yield {"kind": "lead", "cell": first, "was": led, "becomes": leads}
    later = [cell["key"] for cell in cells[1:]]
    unused = [entries_in(trial.wanted.get(key, ()))[len(new.by_key[key].steps) :] for key in later]
    if cut := sum(entry != new.keeping.CLOSING for entries in unused for entry in entries):
        yield {"kind": "cut", "cell": first, "was": [], "becomes": [cut]}


def _figures(old: Turns, new: Turns, first: SheetCell) -> Iterator[SheetChange]:
    """Each seat's score, or in a match of games its points in that game and its games won."""
    before, after, part = totals_of(old), totals_of(new), first["part"]
    rows: list[tuple[Literal["score", "total", "games"], Sequence[int], Sequence[int]]]
    if before["games_won"] and after["games_won"]:
        rows = [("games", before["games_won"], after["games_won"])]
        if part < len(before["totals"]):
            rows.insert(0, ("total", before["totals"][part], after["totals"][part]))
    else:
        rows = [("score", old.position.scores, new.position.scores)]
    for kind, was, becomes in rows:
        for seat in range(len(was)):
            if was[seat] != becomes[seat]:
                about: SheetCell = {**first, "seat": seat}
                yield {"kind": kind, "cell": about, "was": [was[seat]], "becomes": [becomes[seat]]}
