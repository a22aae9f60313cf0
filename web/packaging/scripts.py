"""Plays a lesson's script, so that the page needs neither the rules nor Python."""

from collections.abc import Mapping
from typing import TypedDict

from diceoclock import new_game
from diceoclock.core.page import Script
from diceoclock.core.protocol import move_name
from diceoclock.dailies.daily import FIRST_NUMBERED_DAY
from diceoclock.play.record import Record
from diceoclock.play.state import GameState, preview_of

# The move that leads to a step's `then`.
NEXT = "next"


class LessonStep(TypedDict):
    # It has no id and no record, so nothing can be saved from it.
    state: GameState
    # None where the one move is made without a tap.
    says: str | None
    part: int
    # By move, the step that it leads to. It is empty at the lesson's end.
    leads: Mapping[str, int]


def steps_of(script: Script) -> list[LessonStep]:
    """The lesson begins with the first of them."""
    places = {moves: place for place, moves in enumerate(script.steps)}
    found: list[LessonStep] = []
    for moves, step in script.steps.items():
        game = new_game(script.variant)
        made = ""
        for move in moves.split():
            made = move_name(game.position, move)
            game.play(move)
        preview = preview_of(Record("lesson", game, 0, FIRST_NUMBERED_DAY))
        leads = {} if step.then is None else {NEXT: places[step.then]}
        state: GameState = {**preview, "id": "", "record": ""}
        found.append({"state": state, "says": step.says, "part": step.part, "leads": leads})
        before = moves.rpartition(" ")[0]
        if made and before in places:
            earlier = found[places[before]]
            earlier["leads"] = {**earlier["leads"], made: places[moves]}
    return found
