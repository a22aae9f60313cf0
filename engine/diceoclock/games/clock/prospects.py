"""What a position between two turns is worth, from the solver's solutions."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from operator import mul

from diceoclock.core import solutions
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.turn import SIDES, Rules

# The `finish` solution follows each score for this many turns.
HORIZON = 96


def _solution(rules: Rules, name: str) -> Sequence[float]:
    return solutions.load("diceoclock.games.clock", f"{rules.name}-{name}")


def turns_left(rules: Rules, score: int) -> float:
    """Expected turns to finish alone, under best play."""
    return 0.0 if score == rules.target else _solution(rules, "solo")[score]


def finish_chances(rules: Rules, score: int) -> Sequence[float]:
    """The chance that best play alone finishes from a score in 1 turn, in 2, and so on."""
    return _solution(rules, "finish")[score * HORIZON : (score + 1) * HORIZON]


def win_chance(position: ClockPosition, seat: int) -> float:
    """Exact for two players and in sudden death, and an estimate otherwise."""
    if position.to_move is None:
        return float(position.winner == seat)
    if position.contenders:
        return _sudden_death(position, seat)
    rules, scores = position.rules, position.scores
    if len(scores) == 2 and not position.last_round:
        row = position.to_move * rules.target + scores[0]
        first = _solution(rules, "duel")[row * rules.target + scores[1]]
        return 1 - first if seat else first
    racers = [(score, other < position.to_move) for other, score in enumerate(scores)]
    mine = _finish_rounds(rules, *racers.pop(seat), position.last_round)
    return float(sum(map(mul, mine, _prizes(rules, tuple(racers), position.last_round))))


def _finish_rounds(rules: Rules, score: int, played: bool, last_round: bool) -> Sequence[float]:
    """The chance to finish in this round, the next, and so on."""
    if last_round:
        if score == rules.target or played:
            return [float(score == rules.target)]
        return [_solution(rules, "last-turn")[score]]
    rounds = finish_chances(rules, score)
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
