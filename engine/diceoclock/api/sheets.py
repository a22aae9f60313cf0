"""Calls for the score sheet of a game with real dice, and for correcting it."""

from collections.abc import Sequence
from functools import lru_cache

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.play.corrections import Correction, corrected, tried, undoable
from diceoclock.play.sheet import (
    SheetCell,
    SheetDraft,
    SheetTotals,
    cell_of,
    draft_of,
    entries_at,
    totals_of,
)
from diceoclock.play.state import GameState
from diceoclock.play.turns import Turns, turns_of


class ScoreSheet(SheetTotals):
    # In the order of play.
    cells: Sequence[SheetCell]
    # Every entry that stands for a die, and the one that ends a turn.
    keys: Sequence[str]
    closing: str
    can_undo: bool


@lru_cache(maxsize=1)
def _turns(record: str) -> Turns:
    return turns_of(open_games.for_reading(record).game)


@call
def read(record: str) -> ScoreSheet:
    turns = _turns(record)
    return {
        **totals_of(turns),
        "cells": [cell_of(turns, key) for key in turns.by_key],
        "keys": entries_at(turns.game.position_at(0)),
        "closing": turns.keeping.CLOSING,
        "can_undo": undoable(open_games.for_reading(record), turns) is not None,
    }


@call
def draft(record: str, correction: Correction, chosen: str | None) -> SheetDraft:
    """What the correction would change. `chosen` is the key of the turn that is being entered."""
    turns = _turns(record)
    return draft_of(turns, tried(open_games.for_reading(record), turns, correction), chosen)


@call
def correct(record: str, correction: Correction) -> GameState:
    return open_games.changed(corrected(open_games.for_reading(record), _turns(record), correction))
