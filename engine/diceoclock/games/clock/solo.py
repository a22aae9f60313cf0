"""Solves solo play under any rules, on the standard library."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.rules import SIDES, Rules
from diceoclock.games.clock.turn import Turn, may_stop

# The chance of each score after one turn, the target included. The rest is a lost turn.
Gains = dict[int, float]
_SETTLED = 1e-11
# Turns left for a lost turn, so many that any way forward is better.
_HOPELESS = 1e9
# The chance of a longer game is too small for a stored solution to hold.
_TAIL = 1e-7


class BestPlay(NamedTuple):
    """Both are by score. Where no finish is possible, the turns are infinite."""

    turns_left: Sequence[float]
    gains: Sequence[Gains]


def stop_values(rules: Rules, score: int, ending_on: Callable[[int], float]) -> list[float]:
    """By bank, as `TurnGraph.roll_values` takes them."""
    return [
        ending_on(total + rules.jump(total)) if may_stop(rules, score, total - score) else -inf
        for total in range(score, rules.target)
    ]


@lru_cache(maxsize=2)
def best_play(rules: Rules) -> BestPlay:
    """A score never falls, so each needs only the higher ones."""
    left = [0.0] * (rules.target + 1)
    gains: list[Gains] = [{} for _ in range(rules.target)]
    for score in reversed(range(rules.target)):
        stops = stop_values(rules, score, lambda later: -left[later])
        # A lost turn leads back to this score, so its worth is guessed and then improved.
        guess = min(left[score + 1], _HOPELESS)
        found = _best_gains(rules, score, stops, guess) or _best_gains(
            rules, score, stops, _HOPELESS
        )
        while found and abs((turns := _turns(found, left)) - guess) > _SETTLED * turns:
            guess = turns
            found = _best_gains(rules, score, stops, guess)
        left[score], gains[score] = _turns(found, left), found
    return BestPlay(left[:-1], gains)


def _best_gains(rules: Rules, score: int, stops: Sequence[float], after_a_loss: float) -> Gains:
    graph = turn_graph(rules)
    rolling = graph.roll_values(stops, -after_a_loss, 0.0)
    return turn_gains(rules, score, lambda place: stops[graph.banks[place]] > rolling[place])


def turn_gains(rules: Rules, score: int, stops_at: Callable[[int], bool]) -> Gains:
    """`stops_at` is asked about each place of the graph that is reached and allows a stop."""
    graph = turn_graph(rules)
    playing, overshooting = graph.ends(rules.target - score)
    reached = [0.0] * (graph.bust + 1)
    reached[graph.start] = 1.0
    gains: Gains = defaultdict(float)
    for place in filter(reached.__getitem__, graph.order):
        chance, bank = reached[place], graph.banks[place]
        if place >= playing:
            if place < overshooting:
                gains[rules.target] += chance
        elif may_stop(rules, score, bank) and stops_at(place):
            gains[score + bank + rules.jump(score + bank)] += chance
        else:
            for successor in graph.successors[place]:
                reached[successor] += chance / SIDES
    return gains


def _turns(gains: Gains, left: Sequence[float]) -> float:
    """Expected turns for someone who repeats this turn until it gains something."""
    if not gains:
        return inf
    return (1 + sum(chance * left[score] for score, chance in gains.items())) / sum(gains.values())


def expected_turns(rules: Rules, stops: Callable[[int, Turn], bool]) -> float:
    """The exact mean length of a solo game for someone who follows a rule of thumb."""
    graph = turn_graph(rules)
    left = [0.0] * (rules.target + 1)

    def gains(score: int) -> Gains:
        return turn_gains(rules, score, lambda place: stops(score, graph.turn(place)))

    for score in reversed(range(rules.target)):
        left[score] = _turns(gains(score), left)
    return left[0]


def finish_chances(rules: Rules, score: int) -> list[float]:
    """The chance that best play finishes from a score in 1 turn, in 2, and so on."""
    gains = best_play(rules).gains
    standing, chances = {score: 1.0}, []
    while sum(standing.values()) > _TAIL:
        after: Gains = defaultdict(float)
        for start, here in standing.items():
            after[start] += here * (1 - sum(gains[start].values()))
            for end, chance in gains[start].items():
                after[end] += here * chance
        chances.append(after.pop(rules.target, 0.0))
        standing = after
    return chances


def last_turn_chance(rules: Rules, score: int) -> float:
    """The chance to finish in one turn, when nothing else counts."""
    return turn_gains(rules, score, lambda place: False).get(rules.target, 0.0)


def solution_values(rules: Rules) -> list[float]:
    """All that `solved.Solution` holds, as one list. A score with no finish gets 0 turns."""
    left = [0.0 if turns == inf else turns for turns in best_play(rules).turns_left]
    last_turn = [last_turn_chance(rules, score) for score in range(rules.target)]
    return [*left, *last_turn, *finish_chances(rules, 0)]
