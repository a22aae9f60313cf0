"""Calls for posing and answering a position, in practice or as a second try."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from diceoclock.analysis.advice import advice_at, compared
from diceoclock.analysis.review import TOLERANCE
from diceoclock.api.coaching import FriendsGame, OwnGame, finished_game
from diceoclock.api.registry import call
from diceoclock.core.contract import GameId, Reason, Unit
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.protocol import move_name
from diceoclock.core.setup import Seat, Setup
from diceoclock.history.learning import learning
from diceoclock.history.missed import PuzzleJson, after_answer, due_on
from diceoclock.play.bots import WATCHMAKER
from diceoclock.play.game import Game
from diceoclock.play.record import Record, read_setup, setup_json
from diceoclock.play.state import GameState, preview_of
from diceoclock.play.variants import main_variant
from diceoclock.puzzles import practice
from diceoclock.puzzles.search import Puzzle

# A game with a bot must have a seed. Nothing is drawn from this one.
_NO_DICE = "puzzle"


class Posed(TypedDict):
    puzzle: PuzzleJson
    # For the table to draw. It has no id and no record, so nothing can be saved from it.
    state: GameState


class MoveValue(TypedDict):
    move: str
    value: float


class Solution(TypedDict):
    answer: str
    right: bool
    best: str
    # The best move, and then the answer or the next best.
    values: Sequence[MoveValue]
    unit: Unit
    exact: bool
    reason: Reason | None


class SecondTry(Posed):
    # What was played in the game.
    played: str


@call
def to_practise(game: GameId, idea: str, seed: str) -> Posed:
    return against_the_watchmaker(practice.to_practise(main_variant(game), idea, seed))


@call
def example(game: GameId, idea: str) -> Posed:
    setup, moves = practice.example(main_variant(game), idea)
    played = Game(setup)
    played.restore(moves)
    return against_the_watchmaker(Puzzle(setup, tuple(moves), played.position, "", idea))


@call
def second_try(source: OwnGame | FriendsGame, number: int) -> SecondTry:
    game, _ = finished_game(source)
    before = game.position_at(number)
    if not (game.reviewable and 0 <= number < len(game.moves) and len(before.legal()) > 1):
        raise DiceOClockError(f"move {number + 1} was no choice of a finished game")
    played, ideas = move_name(before, game.moves[number]), game.variant.ideas
    advice = advice_at(game.variant, before, played)
    other = compared(advice.values, advice.best, played)
    idea = ideas.idea(before, advice.best, other) if ideas else None
    return {**_posed(game.setup, game.moves[:number], idea), "played": played}


@call
def pose(puzzle: PuzzleJson) -> Posed:
    record = Record(_NO_DICE, _replayed(puzzle), 0, "2000-01-01")
    state: GameState = {**preview_of(record), "record": "", "id": "", "bot_to_move": False}
    return {"puzzle": puzzle, "state": state}


@call
def solve(puzzle: PuzzleJson, answer: str | None) -> Solution:
    """Judges an answer. Without one, it explains the best move."""
    game = _replayed(puzzle)
    advice = advice_at(game.variant, game.position, answer)
    best, values, given = advice.best, advice.values, answer or advice.best
    if given not in values:
        raise DiceOClockError(f"{given} is no answer here")
    other = compared(values, best, given)
    return {
        "answer": given,
        "right": abs(values[given] - values[best]) <= TOLERANCE,
        "best": best,
        "values": [{"move": move, "value": values[move]} for move in (best, other)],
        "unit": advice.unit,
        "exact": advice.exact,
        "reason": advice.reason if advice.margin > TOLERANCE else None,
    }


call(after_answer, "teaching.note_answer")
call(due_on, "teaching.due")
call(learning, "teaching.learning")


def against_the_watchmaker(found: Puzzle) -> Posed:
    """Seats the Watchmaker as the rival, since a puzzle's values assume best play."""
    mover = found.position.to_move
    seats = (Seat(bot=None if n == mover else WATCHMAKER) for n in range(len(found.setup.seats)))
    return _posed(replace(found.setup, seats=tuple(seats)), found.moves, found.idea)


def _posed(setup: Setup, moves: Sequence[str], idea: str | None) -> Posed:
    shown = replace(setup, seed=_NO_DICE, real_dice=False)
    game = Game(shown).variant.game
    return pose({"game": game, "idea": idea, "setup": setup_json(shown), "moves": " ".join(moves)})


def _replayed(puzzle: PuzzleJson) -> Game:
    game = Game(read_setup(dict(puzzle["setup"])))
    game.moves = puzzle["moves"].split()
    game.position = game.position_at(len(game.moves))
    return game
