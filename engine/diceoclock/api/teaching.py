"""Calls for posing and answering a position, in practice or as a second try."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from diceoclock.analysis import practice
from diceoclock.analysis.advice import advice_at, compared
from diceoclock.analysis.practice import Likeness
from diceoclock.analysis.review import TOLERANCE
from diceoclock.analysis.rounding import rounded_value
from diceoclock.api import open_games
from diceoclock.api.coaching import FriendsGame, OwnGame, finished_game
from diceoclock.api.registry import call
from diceoclock.core.contract import GameId, Reason, Unit
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.protocol import move_name
from diceoclock.core.setup import Seat, Setup
from diceoclock.history.learning import learning
from diceoclock.history.missed import PuzzleJson, after_answer, due_on
from diceoclock.play.bots import WATCHMAKER, best_move
from diceoclock.play.game import Game
from diceoclock.play.record import Record, read_setup, setup_json
from diceoclock.play.state import GameState, preview_of
from diceoclock.play.variants import main_variant
from diceoclock.puzzles.search import Puzzle, drawn

# A game with a bot must have a seed. Nothing is drawn from this one.
_NO_DICE = "puzzle"


class Posed(TypedDict):
    puzzle: PuzzleJson
    # For the table to draw. It has no id and no record, so nothing can be saved from it.
    state: GameState


class MoveValue(TypedDict):
    move: str
    # Rounded as it is printed, a chance being in percent.
    value: float


class Solution(TypedDict):
    answer: str
    right: bool
    best: str
    # The best move, then the answer and the move played in the game, or else the next best.
    values: Sequence[MoveValue]
    unit: Unit
    exact: bool
    reason: Reason | None


class SecondTry(Posed):
    # What was played in the game.
    played: str


class OwnMistake(TypedDict):
    record: str
    # Of the game's move, from 0.
    number: int


class Asked(Likeness):
    moves: str


class Practised(Posed):
    # For the page to give back with each later request.
    asked: Asked
    # Whether it is one of the missed puzzles.
    again: bool


@call
def to_practise(
    game: GameId,
    idea: str,
    seed: str,
    mistakes: Sequence[OwnMistake],
    due: Sequence[PuzzleJson],
    asked: Sequence[Asked],
) -> Practised:
    """The next puzzle. A missed one that is `due` comes when its answer is the one wanted."""
    variant = main_variant(game)
    mistake = _like(idea, drawn(f"{seed}/mistake", mistakes)) if mistakes else None
    answer = practice.next_answer(variant.taught.IDEAS[idea].answers, mistake, asked, seed)
    for puzzle in due:
        if all(puzzle["moves"] != own["moves"] for own in asked):
            own = _asked(puzzle)
            if own["answer"] == answer and not practice.repeats(own, asked):
                return {**pose(puzzle), "asked": own, "again": True}
    found = practice.to_practise(variant, idea, answer, mistake, asked, seed)
    posed = against_the_watchmaker(found)
    return {**posed, "asked": _asked(posed["puzzle"]), "again": False}


@call
def to_repeat(due: Sequence[PuzzleJson], asked: Sequence[Asked]) -> Practised | None:
    """The next missed puzzle of any idea, with another choice than the last if one has."""
    left = [puzzle for puzzle in due if all(puzzle["moves"] != own["moves"] for own in asked)]
    if not left:
        return None
    puzzle = next((own for own in left if not practice.repeats(_asked(own), asked)), left[0])
    return {**pose(puzzle), "asked": _asked(puzzle), "again": True}


@call
def example(game: GameId, idea: str, mistakes: Sequence[OwnMistake]) -> Posed:
    mistake = _like(idea, mistakes[0]) if mistakes else None
    return against_the_watchmaker(practice.example(main_variant(game), idea, mistake))


@call
def second_try(source: OwnGame | FriendsGame, number: int) -> SecondTry:
    game, _ = finished_game(source)
    before = game.position_at(number)
    made = 0 <= number < len(game.moves) and game.is_own_move(before.to_move or 0, number)
    if not (game.reviewable and made and len(before.legal()) > 1):
        raise DiceOClockError(f"move {number + 1} was no choice of a finished game")
    played, ideas = move_name(before, game.moves[number]), game.variant.ideas
    advice = advice_at(game.variant, before, played)
    other = compared(advice.values, advice.best, played)
    idea = ideas.idea(before, advice.best, other) if ideas else None
    return {**_posed(game.setup, game.moves[:number], idea), "played": played}


def pose(puzzle: PuzzleJson) -> Posed:
    record = Record(_NO_DICE, _replayed(puzzle), 0, "2000-01-01")
    state: GameState = {**preview_of(record), "record": "", "id": "", "bot_to_move": False}
    return {"puzzle": puzzle, "state": state}


@call
def solve(puzzle: PuzzleJson, answer: str | None, played: str | None = None) -> Solution:
    """Judges an answer. Without one, it explains the best move. `played` is of a second try."""
    game = _replayed(puzzle)
    best = best_move(game.variant, game.position)
    others = [move for move in dict.fromkeys((answer, played)) if move and move != best]
    if refused := [move for move in others if move not in game.legal]:
        raise DiceOClockError(f"{refused[0]} is no answer here")
    advice = advice_at(game.variant, game.position, others[0] if others else None)
    values, given = advice.values, answer or best
    return {
        "answer": given,
        "right": abs(values[given] - values[best]) <= TOLERANCE,
        "best": best,
        "values": [
            {"move": move, "value": rounded_value(values[move], values[best], advice.unit)}
            for move in (best, *(others or [compared(values, best, None)]))
        ],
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


def _like(idea: str, mistake: OwnMistake) -> Likeness:
    game, number = open_games.for_reading(mistake["record"]).game, mistake["number"]
    before = game.position_at(number)
    return practice.like_mistake(game.variant, idea, before, move_name(before, game.moves[number]))


def _asked(puzzle: PuzzleJson) -> Asked:
    game = _replayed(puzzle)
    return {**practice.likeness(game.variant, game.position), "moves": puzzle["moves"]}


def _replayed(puzzle: PuzzleJson) -> Game:
    game = Game(read_setup(dict(puzzle["setup"])))
    game.moves = puzzle["moves"].split()
    game.position = game.position_at(len(game.moves))
    return game
