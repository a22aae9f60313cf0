"""A seat's chance to win between two attempts, a draw counting half."""

from functools import cache, lru_cache
from itertools import accumulate
from math import ceil, exp, factorial, prod

from diceoclock.core import solutions
from diceoclock.core.seats import win_share, with_seat
from diceoclock.games.top3.attempt import MOST_POINTS
from diceoclock.games.top3.graph import ENDINGS, attempt_graph
from diceoclock.games.top3.match import GAMES, Match

# Even over the longest match, a larger lead is overturned less than once in a million.
MAX_LEAD = 250
_NEGLIGIBLE = 1e-9


@cache
def mean_points(with_joker: bool) -> float:
    return attempt_graph(with_joker).solve(range(ENDINGS))[-1]


def win_chance(match: Match, with_joker: bool, seat: int) -> float:
    """Exact for two players in the attempts format, and an estimate otherwise."""
    if match.over:
        return win_share(match.winner, match.scores, seat)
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
    first = len(match.past_games) % 2
    lead = max(-MAX_LEAD, min(MAX_LEAD, match.scores[first] - match.scores[1 - first]))
    row = sum(left) - 1
    solution = solutions.load("diceoclock.games.top3", "duel-joker" if with_joker else "duel")
    chance = solution[row * (2 * MAX_LEAD + 1) + lead + MAX_LEAD]
    return chance if seat == first else 1 - chance


def _likely_rounds(match: Match, with_joker: bool) -> int:
    """A points match is taken to last until the first player gets there at the mean pace."""
    mean = mean_points(with_joker)
    arrivals = [
        len(points) + max(0, ceil((match.format.length - score) / mean))
        for points, score in zip(match.points, match.scores, strict=True)
    ]
    return min(arrivals)


def _outscoring(scores: tuple[int, ...], left: list[int], with_joker: bool, seat: int) -> float:
    """The chance of the highest total, if everyone plays the attempts left for points."""
    rivals = tuple((scores[s], left[s]) for s in range(len(scores)) if s != seat)
    return sum(
        chance * _beating(scores[seat] + points, rivals, with_joker)
        for points, chance in enumerate(_spread(left[seat], with_joker))
        if chance > _NEGLIGIBLE
    )


@lru_cache(maxsize=2048)
def _beating(total: int, rivals: tuple[tuple[int, int], ...], with_joker: bool) -> float:
    def all_at_most(limit: int) -> float:
        return prod(_at_most(limit - score, left, with_joker) for score, left in rivals)

    return (all_at_most(total - 1) + all_at_most(total)) / 2


def _at_most(points: int, attempts: int, with_joker: bool) -> float:
    if points < 0:
        return 0.0
    return _cumulative(attempts, with_joker)[min(points, attempts * MOST_POINTS)]


@cache
def _cumulative(attempts: int, with_joker: bool) -> list[float]:
    return list(accumulate(_spread(attempts, with_joker)))


@cache
def _spread(attempts: int, with_joker: bool) -> list[float]:
    """The chance of each total over some attempts."""
    if attempts <= 1:
        return attempt_graph(with_joker).spread() if attempts else [1.0]
    totals = [0.0] * (attempts * MOST_POINTS + 1)
    for before, reached in enumerate(_spread(attempts - 1, with_joker)):
        if reached > _NEGLIGIBLE:
            for points, chance in enumerate(_spread(1, with_joker)):
                totals[before + points] += reached * chance
    return totals


@lru_cache(maxsize=512)
def _race(needed: tuple[int, ...], seat: int) -> float:
    """The chance to be first to one's needed games, when every game is anyone's.

    Wins are pictured as arriving at random in time, which makes the seats independent.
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
