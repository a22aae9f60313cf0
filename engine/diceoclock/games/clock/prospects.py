"""What a position between two turns is worth, from the solver's solutions."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from operator import mul

from diceoclock.games.clock import solo
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import SIDES, Rules
from diceoclock.games.clock.solved import solution, stored, turns_left

# A race between players is followed for this many turns.
HORIZON = 96


def finish_chances(rules: Rules, score: int) -> Sequence[float]:
    """The chance that best play alone finishes from a score in 1 turn, in 2, and so on."""
    if not rules.is_watch:
        return stored(f"{rules.name}-finish")[score * HORIZON : (score + 1) * HORIZON]
    return solo.finish_chances(rules, score) if score else solution(rules).lengths


@lru_cache(maxsize=256)
def _estimated_finish_chances(rules: Rules, score: int) -> Sequence[float]:
    """Storing the exact ones for every score of every watch would be too large a download.

    The turns after the first are taken as negative binomial. Their mean is exact, and their
    variance is to their mean as in a whole game, but no more than in waiting for one lucky turn.
    """
    whole, mean = turns_left(rules, 0) - 1, max(turns_left(rules, score) - 1, 1e-9)
    variance = sum(own * (n - whole) ** 2 for n, own in enumerate(solution(rules).lengths))
    failure = max(min(1 - whole / variance if variance else 0, mean / (mean + 1)), 1e-3)
    successes = mean * (1 - failure) / failure
    chances = [(1 - failure) ** successes]
    for n in range(1, HORIZON):
        chances.append(chances[-1] * failure * (successes + n - 1) / n)
    return chances


def win_chance(position: ClockPosition, seat: int) -> float:
    """Exact in sudden death, and for two players except on a watch. Otherwise an estimate."""
    if position.to_move is None:
        return float(position.winner == seat)
    if position.contenders:
        return _sudden_death(position, seat)
    if seat in position.leavers:
        return 0.0
    if position.leavers:
        return win_chance(position.without_leavers(), position.staying.index(seat))
    rules, scores = position.rules, position.scores
    if len(scores) == 2 and not position.last_round and not rules.is_watch:
        row = position.to_move * rules.target + scores[0]
        first = stored(f"{rules.name}-duel")[row * rules.target + scores[1]]
        return 1 - first if seat else first
    racers = [(score, other < position.to_move) for other, score in enumerate(scores)]
    mine = _finish_rounds(rules, *racers.pop(seat), position.last_round)
    return float(sum(map(mul, mine, _prizes(rules, tuple(racers), position.last_round))))


def _finish_rounds(rules: Rules, score: int, played: bool, last_round: bool) -> Sequence[float]:
    """The chance to finish in this round, the next, and so on."""
    if last_round:
        if score == rules.target or played:
            return [float(score == rules.target)]
        return [solution(rules).last_turn[score]]
    rounds = (_estimated_finish_chances if rules.is_watch else finish_chances)(rules, score)
    return [0.0, *rounds[:-1]] if played else rounds


@lru_cache(maxsize=64)
def _prizes(rules: Rules, rivals: tuple[tuple[int, bool], ...], last_round: bool) -> list[float]:
    """The chance to win by finishing in each round, if the rivals race as they would alone."""
    races = [_finish_rounds(rules, score, played, last_round) for score, played in rivals]
    still_racing = [1.0] * len(races)
    prizes = []
    for finishing in zip(*races, strict=True):
        ties = [1.0]  # by how many rivals finish in this very round, none having done so earlier
        for rival, now in enumerate(finishing):
            later = still_racing[rival] = max(0.0, still_racing[rival] - now)
            ties = [a * later + b * now for a, b in zip([*ties, 0], [0, *ties], strict=True)]
        prizes.append(sum(chance / sharers for sharers, chance in enumerate(ties, 1)))
    return prizes


def _sudden_death(position: ClockPosition, seat: int) -> float:
    if seat not in position.contenders:
        return 0.0
    faces = position.contender_faces
    waiting = len(position.contenders) - len(faces)
    if not faces:
        return 1 / waiting
    top = max(faces)
    leaders = faces.count(top)
    each_leader = sum(
        comb(waiting, tied) * (top - 1.0) ** (waiting - tied) / SIDES**waiting / (leaders + tied)
        for tied in range(waiting + 1)
    )
    place = position.contenders.index(seat)
    if place < len(faces):
        return float(each_leader) if faces[place] == top else 0.0
    return float(1 - leaders * each_leader) / waiting
