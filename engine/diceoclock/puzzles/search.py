"""Finds a position that teaches an idea, by seeded play and a filter."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from math import inf
from typing import NamedTuple, TypeVar

from diceoclock.core.protocol import ROLL, AnyVariant, Position
from diceoclock.core.setup import Seat, Setup

T = TypeVar("T")

# The unit of a margin, by the number of players: turns or points for one, the chance to win for
# two. Each is slightly over 0.1 or 0.01, so that rounding cannot decide whether a margin fits.
_MARGIN_UNITS = {1: 0.10013, 2: 0.01002}
# Solving a turn's start is the slow part, so many turns are played from each.
_TURNS_TRIED = 40
_STARTS_OF_A_GAME = 24


class Wanted(NamedTuple):
    idea: str
    # The best move's kind.
    answer: str
    players: int = 1
    fools_steady: bool = False
    least_margin: float = 1
    most_margin: float = inf
    # Whether the screen may already show the answer.
    obvious: bool = False


class Puzzle(NamedTuple):
    # It has no seed, since `moves` has every roll written out.
    setup: Setup
    moves: tuple[str, ...]
    position: Position
    best: str
    idea: str


Path = tuple[tuple[str, ...], Position]


def drawn(seed: str, options: Sequence[T]) -> T:
    return options[int.from_bytes(sha256(seed.encode()).digest()) % len(options)]


def try_game(variant: AnyVariant, wanted: Wanted, dice: str) -> Puzzle | None:
    """Picks one turn's start from the game on these dice, and looks for the puzzle in that turn."""
    setup = Setup(variant.name, (Seat(),) * wanted.players, variant.default_format)
    # One start for each score. Lost turns repeat a score, which would be drawn too often.
    starts = {
        path[1].scores: path
        for path in turn_starts(variant, variant.start(setup), dice)
        if any(path[1].scores) and variant.taught.promising(path[1], wanted.idea)
    }
    tried = decisions(variant, drawn(dice, [*starts.values()]), dice) if starts else ()
    found = [
        Puzzle(setup, moves, position, ranked[0], wanted.idea)
        for (moves, position), ranked in tried
        if fits(variant, wanted, position, ranked)
    ]
    # The position latest in its turn is the least likely to repeat on another day.
    return max(found, key=lambda own: len(own.moves), default=None)


def _after(path: Path, move: str, dice: str) -> Path:
    moves, position = path
    written = position.draw(dice) if move == ROLL else move
    return (*moves, written), position.play(written)


def _steady(variant: AnyVariant, position: Position) -> str:
    bot = variant.simple_bot("steady")
    return bot(position) if bot else position.legal()[0]


def turn_starts(variant: AnyVariant, start: Position, dice: str) -> Iterator[Path]:
    """The start of each turn in a game between Steady players."""
    path: Path = ((), start)
    for _ in range(_STARTS_OF_A_GAME):
        if path[1].to_move is None:
            return
        yield path
        path = _after(path, ROLL, dice)
        while not variant.taught.between_turns(path[1]):
            path = _after(path, _steady(variant, path[1]), dice)


def decisions(variant: AnyVariant, start: Path, dice: str) -> Iterator[tuple[Path, list[str]]]:
    """Plays many turns from one start. Yields each decision with its moves, the best first."""
    for turn in range(_TURNS_TRIED):
        own = f"{dice}/{turn}"
        path = _after(start, ROLL, own)
        while not variant.taught.between_turns(position := path[1]):
            ranked = list(position.legal())
            if len(ranked) > 1:
                values, sign = variant.solved.values(position), variant.direction(position)
                # Rounded, so that equal moves keep their order on every machine.
                ranked.sort(key=lambda move: round(-sign * values[move], 9))
                yield path, ranked
            path = _after(path, ranked[0], own)


def fits(variant: AnyVariant, wanted: Wanted, position: Position, ranked: list[str]) -> bool:
    best, second, *_ = ranked
    return (
        variant.taught.answer(position, best) == wanted.answer
        and not (wanted.fools_steady and _steady(variant, position) == best)
        and _within(margin(variant, position, best, second), wanted)
        and variant.taught.idea(position, best, second) == wanted.idea
        and (wanted.obvious or not variant.taught.obvious(position, best, second))
    )


def margin(variant: AnyVariant, position: Position, best: str, second: str) -> float:
    values = variant.solved.values(position)
    return abs(values[best] - values[second]) / _MARGIN_UNITS[len(position.scores)]


def _within(found: float, wanted: Wanted) -> bool:
    return wanted.least_margin <= found < wanted.most_margin
