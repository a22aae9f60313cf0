"""Plays strategies against each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt

from diceoclock.core.errors import BadSetup
from diceoclock.core.protocol import Position
from diceoclock.core.seats import win_share
from diceoclock.play.bots import Bot, bot_named
from diceoclock.play.game import new_game

# 95% of a normal distribution lies within this many standard deviations of its mean.
NORMAL_95 = 1.96
_MOVE_LIMIT = 1_000_000


@dataclass(frozen=True)
class Estimate:
    """A mean, and half the width of its 95% confidence interval."""

    mean: float
    margin: float


def simulate(
    variant: str,
    bots: Sequence[str | Bot],
    runs: int = 1000,
    *,
    seed: str = "simulation",
    progress: Callable[[int], None] | None = None,
    **match_format: int,
) -> list[Estimate]:
    """One bot's mean turns or points, or each bot's share of wins, a draw counting half.

    A bot is a name, or a function from a position to a legal move. The starter moves on each run.
    """
    if runs < 2:
        raise BadSetup(f"a simulation needs at least 2 runs, not {runs}")
    players = len(bots)
    rules = new_game(variant, players, seed=seed, **match_format).variant
    movers = [bot_named(rules, bot) if isinstance(bot, str) else bot for bot in bots]
    samples: list[list[float]] = [[] for _ in bots]
    for run in range(runs):
        game = new_game(variant, players, seed=f"{seed}/{run}", **match_format)
        while (seat := game.position.to_move) is not None:
            if len(game.moves) == _MOVE_LIMIT:
                raise BadSetup(f"these bots did not finish a game in {_MOVE_LIMIT:,} moves")
            game.play(movers[(seat + run) % players](game.position))
        for seat in range(players):
            samples[(seat + run) % players].append(_outcome(game.position, seat, rules.measure))
        if progress:
            progress(run + 1)
    return [_estimate(sample) for sample in samples]


def _outcome(end: Position, seat: int, measure: str) -> float:
    if len(end.scores) == 1:
        return end.result(seat)[measure]
    return win_share(end.winner, end.scores, seat)


def _estimate(sample: list[float]) -> Estimate:
    mean = sum(sample) / len(sample)
    variance = sum((value - mean) ** 2 for value in sample) / (len(sample) - 1)
    return Estimate(mean, NORMAL_95 * sqrt(variance / len(sample)))
