"""Puzzles that the player got wrong. Each comes back after a few days, until it is got right."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.core.contract import GameId
from diceoclock.core.dates import day_number, day_text
from diceoclock.play.record import SetupJson

DAYS_AWAY = 3
_MOST_KEPT = 40


class PuzzleJson(TypedDict):
    """Any position to answer: of the day, of practice, or of a past game."""

    game: GameId
    idea: str | None
    setup: SetupJson
    moves: str


class Missed(TypedDict):
    puzzle: PuzzleJson
    due: str


def after_answer(
    missed: Sequence[Missed], puzzle: PuzzleJson, right: bool, today: str
) -> list[Missed]:
    others = [own for own in missed if own["puzzle"] != puzzle]
    if right:
        # A puzzle stays until its due date, since an earlier right answer proves little.
        return [own for own in missed if own in others or own["due"] > today]
    again: Missed = {"puzzle": puzzle, "due": day_text(day_number(today) + DAYS_AWAY)}
    return [*others, again][-_MOST_KEPT:]


def due_on(
    missed: Sequence[Missed], today: str, game: GameId | None = None, idea: str | None = None
) -> list[PuzzleJson]:
    """The puzzles that are due, the earliest missed first. `game` and `idea` filter together."""
    due = [own["puzzle"] for own in missed if own["due"] <= today]
    return [own for own in due if game is None or (own["game"], own["idea"]) == (game, idea)]
