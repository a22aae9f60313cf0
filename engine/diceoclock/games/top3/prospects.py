"""A seat's chance to win between two attempts, a draw counting half."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, chain, repeat
from math import ceil, exp, factorial, isqrt, prod
from operator import mul

from diceoclock.core import solutions
from diceoclock.core.seats import win_share, with_seat
from diceoclock.games.top3.attempt import MOST_POINTS
from diceoclock.games.top3.graph import ENDINGS, attempt_graph
from diceoclock.games.top3.match import GAMES, Match

# Even over the longest match, a larger lead is overturned less than once in a million.
MAX_LEAD = 250
_NEGLIGIBLE = 1e-9
# With fewer attempts left than this, the chances of neighbouring totals are uneven.
_SMOOTH_FROM = 12


@cache
def mean_points(with_joker: bool) -> float:
    return attempt_graph(with_joker).solve(range(ENDINGS))[-1]


def win_chance(match: Match, with_joker: bool, seat: int) -> float:
    """Exact for two players in the attempts format, and an estimate otherwise."""
    if match.over:
        return win_share(match.winner, match.scores, seat, match.leavers)
    if seat in match.leavers:
        return 0.0
    if match.leavers:
        return win_chance(match.without_leavers(), with_joker, match.staying.index(seat))
    this_game = _game_chance(match, with_joker, seat)
    if match.format.kind != GAMES:
        return this_game
    needed = tuple(match.format.length - won for won in match.games_won)
    after = [_race(with_seat(needed, w, need - 1), seat) for w, need in enumerate(needed)]
    if_won = after.pop(seat)
    return this_game * if_won + (1 - this_game) * sum(after) / len(after)


def _game_chance(match: Match, with_joker: bool, seat: int) -> float:
    made = [len(points) for points in match.points]
    rounds = match.attempts_each or _likely_rounds(match, with_joker)
    left = [rounds - count for count in made]
    if match.players > 2:
        return _outscoring(match.scores, left, with_joker, seat)
    first = match.starter
    lead = max(-MAX_LEAD, min(MAX_LEAD, match.scores[first] - match.scores[1 - first]))
    row = sum(left) - 1
    solution = solutions.load("diceoclock.games.top3", "duel-joker" if with_joker else "duel")
    chance = solution[row * (2 * MAX_LEAD + 1) + lead + MAX_LEAD]
    return chance if seat == first else 1 - chance


def _likely_rounds(match: Match, with_joker: bool) -> int:
    """Estimates a points match's length: the rounds until someone wins on average scores."""
    mean = mean_points(with_joker)
    arrivals = [
        len(points) + max(0, ceil((match.format.length - score) / mean))
        for points, score in zip(match.points, match.scores, strict=True)
    ]
    return min(arrivals)


def _outscoring(scores: tuple[int, ...], left: list[int], with_joker: bool, seat: int) -> float:
    """The chance of the highest total, if everyone plays the attempts left for points."""
    points, chances = _samples(left[seat], with_joker)
    rivals = [(scores[seat] - scores[s], left[s]) for s in range(len(scores)) if s != seat]

    def ahead_by(margin: int) -> float:
        terms: Iterable[float] = chances
        for lead, attempts in rivals:
            terms = map(mul, terms, _at_most(points, lead - margin, attempts, with_joker))
        return sum(terms)

    return (ahead_by(1) + ahead_by(0)) / 2


@lru_cache(maxsize=256)
def _samples(attempts: int, with_joker: bool) -> tuple[range, list[float]]:
    """The totals that some attempts may add up to, and the chance that each stands for.

    Over many attempts the chances vary so smoothly that every few totals give the same sums.
    The step grows as the spread does, so a long match needs no more totals than a short one.
    """
    spread = total_chances(attempts, with_joker)
    likely = [points for points, chance in enumerate(spread) if chance > _NEGLIGIBLE]
    step = 1 if attempts < _SMOOTH_FROM else isqrt(attempts)
    points = range(likely[0], likely[-1] + 1, step)
    return points, [spread[total] * step for total in points]


def _at_most(points: range, shift: int, attempts: int, with_joker: bool) -> Iterable[float]:
    """The chance that some attempts give at most each of these totals plus `shift`."""
    cumulative, step = _cumulative(attempts, with_joker), points.step
    start, stop = points.start + shift, points.stop + shift
    negative = len(range(start, 0, step))
    within = cumulative[start + negative * step : max(stop, 0) : step]
    return chain(repeat(0.0, negative), within, repeat(cumulative[-1]))


@cache
def _cumulative(attempts: int, with_joker: bool) -> list[float]:
    return list(accumulate(total_chances(attempts, with_joker)))


@cache
def total_chances(attempts: int, with_joker: bool) -> list[float]:
    """The chance of each total over some attempts."""
    if attempts <= 1:
        return attempt_graph(with_joker).spread() if attempts else [1.0]
    totals = [0.0] * (attempts * MOST_POINTS + 1)
    single = list(enumerate(total_chances(1, with_joker)))
    for before, reached in enumerate(total_chances(attempts - 1, with_joker)):
        if reached > _NEGLIGIBLE:
            for points, chance in single:
                totals[before + points] += reached * chance
    return totals


@lru_cache(maxsize=512)
def _race(needed: tuple[int, ...], seat: int) -> float:
    """The chance to win the needed games first, if all are equally likely to win a game.

    Each seat's wins are modelled as a Poisson process, which makes the seats independent.
    """
    if 0 in needed:
        return float(needed[seat] == 0)
    step = 0.1
    firsts = [0.0] * len(needed)
    for tick in range(int((3 * min(needed) + 12) / step)):
        time = (tick + 0.5) * step
        exactly = [exp(-time) * time**wins / factorial(wins) for wins in range(max(needed))]
        fewer = list(accumulate(exactly))
        all_short = prod(fewer[need - 1] for need in needed)
        for racer, need in enumerate(needed):
            firsts[racer] += all_short * exactly[need - 1] / fewer[need - 1]
    return firsts[seat] / sum(firsts)
