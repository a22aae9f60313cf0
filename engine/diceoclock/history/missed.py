"""Puzzles that the player got wrong. Each comes back after a few days, until it is got right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from diceoclock.core.contract import GameId
from diceoclock.core.dates import day_number, day_text
from diceoclock.core.errors import Damaged
from diceoclock.core.fields import Unchecked, optional, required
from diceoclock.core.setup import Seat
from diceoclock.play.game import Game
from diceoclock.play.record import SetupJson, read_setup, setup_json
from diceoclock.play.variants import variant_named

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


def read_missed(source: Unchecked) -> Missed:
    given = required(source, "puzzle", dict)
    setup, moves = read_setup(required(given, "setup", dict)), required(given, "moves", str)
    seats = tuple(Seat(head_start=seat.head_start) for seat in setup.seats)
    game = Game(replace(setup, seats=seats, seed=None))
    game.restore(moves.split())
    if len(game.legal) < 2 or not game.coached:
        raise Damaged("the position has no choice to make")
    puzzle: PuzzleJson = {
        "game": game.variant.game,
        "idea": optional(given, "idea", str),
        "setup": setup_json(setup),
        "moves": moves,
    }
    return {"puzzle": puzzle, "due": day_text(day_number(required(source, "due", str)))}


def after_answer(
    missed: Sequence[Missed], puzzle: PuzzleJson, right: bool, today: str
) -> list[Missed]:
    # Practice shows a position without its game, and so without a watch's rules.
    if variant_named(puzzle["setup"]["variant"]).collection:
        return list(missed)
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
