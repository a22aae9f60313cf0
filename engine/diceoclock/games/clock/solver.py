"""Solves Clock: expected turns alone, chances for two, and when a solo player finishes."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.prospects import HORIZON
from diceoclock.games.clock.turn import CLASSIC, FRESH_TURN, KIDS, SIDES, Rules, Turn

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Policy = NDArray[np.bool_]
_SETTLED = 1e-12


class Turns:
    """The engine's turn graph in layers of equally many rolls, solved for many scores at once."""

    def __init__(self, rules: Rules) -> None:
        graph = turn_graph(rules)
        self.rules = rules
        self.turns = graph.turns
        self.banks = np.array(graph.banks)
        self.layers: list[tuple[Ints, Ints]] = []
        for rolls in range(SIDES):
            places = [place for place, turn in enumerate(graph.turns) if turn.rolls == rolls]
            free = [[s for s in graph.successors[place] if s != graph.bust] for place in places]
            self.layers.append((np.array(places), np.array(free, dtype=np.int64)))
        self.start = graph.place[FRESH_TURN]
        totals = range(rules.target)
        self.landing = np.array([total + rules.jump(total) for total in totals])
        self.may_stop = np.array([not rules.dead_end(total) for total in totals])

    def best(
        self, scores: Ints, landing: Floats, bust: Floats, finish: Floats
    ) -> tuple[Floats, Floats, Policy]:
        """For each score: the turn's worth, the chance to lose the bank, and where to stop.

        `landing[score, column]` is the worth of stopping onto that score.
        """
        target = self.rules.target
        worth = np.empty((len(self.banks), len(scores)))
        lost = np.empty_like(worth)
        stops = np.zeros(worth.shape, dtype=np.bool_)
        stopping = np.where(self.may_stop[:, None], landing[self.landing], -np.inf)
        for places, free in reversed(self.layers):
            taken = SIDES - free.shape[1]
            roll = (worth[free].sum(axis=1) + taken * bust) / SIDES
            risk = (lost[free].sum(axis=1) + taken) / SIDES
            totals = self.banks[places, None] + scores
            stop = np.take_along_axis(stopping, np.minimum(totals, target - 1), axis=0)
            stops[places] = halts = (stop > roll) & (totals > scores)
            ends = [totals > target, totals == target, halts]
            worth[places] = np.select(ends, [bust, finish, stop], roll)
            lost[places] = np.select(ends, [1.0, 0.0, 0.0], risk)
        return worth[self.start], lost[self.start], stops

    def policy(self, score: int, stops: Callable[[int, Turn], bool]) -> Policy:
        """The turns in which a rule of thumb stops, among those where a stop is allowed."""
        room = self.rules.target - score
        allowed = [0 < turn.bank < room and self.may_stop[score + turn.bank] for turn in self.turns]
        return np.array([ok and stops(score, t) for ok, t in zip(allowed, self.turns, strict=True)])

    def next_scores(self, score: int, stops: Policy) -> Floats:
        """The chance of each score after one turn."""
        target = self.rules.target
        reached = np.zeros(len(self.banks))
        reached[self.start] = 1
        chances = np.zeros(target + 1)
        for places, free in self.layers:
            totals, here = score + self.banks[places], reached[places]
            halts = stops[places] & (totals < target)
            chances[target] += here[totals == target].sum()
            np.add.at(chances, self.landing[totals[halts]], here[halts])
            rolling = np.where(~halts & (totals < target), here / SIDES, 0)
            np.add.at(reached, free.ravel(), np.repeat(rolling, free.shape[1]))
        chances[score] = 1 - chances.sum()
        return chances


def solutions() -> dict[str, Floats]:
    """Every file of `solutions/`, by its name."""
    return {
        f"{rules.name}-{name}": values
        for rules in (CLASSIC, KIDS)
        for name, values in _solve(rules).items()
    }


def _solve(rules: Rules) -> dict[str, Floats]:
    turns = Turns(rules)
    solo, steps = _solo(turns)
    last_turn = _last_turn(turns)
    return {
        "solo": solo,
        "finish": _finish_turns(steps),
        "last-turn": last_turn,
        "duel": _duel(turns, last_turn),
    }


def expected_turns(rules: Rules, stops: Callable[[int, Turn], bool]) -> float:
    """The exact mean length of a solo game for someone who follows a rule."""
    turns = Turns(rules)
    left = np.zeros(rules.target + 1)
    for score in reversed(range(rules.target - 1)):
        chances = turns.next_scores(score, turns.policy(score, stops))
        left[score] = (1 + chances @ left) / (1 - chances[score])
    return float(left[0])


def _solo(turns: Turns) -> tuple[Floats, Floats]:
    """Expected turns from each score, and the chance of each next score under that play."""
    target = turns.rules.target
    left = np.zeros(target)
    steps = np.zeros((target + 1, target + 1))
    for score in reversed(range(target - 1)):
        guess, change = np.zeros(1), np.ones(1)
        # A lost turn leads back to the same score. Newton's step solves that loop exactly for
        # the policy at hand, so a few rounds settle the policy too.
        while abs(change[0]) > _SETTLED:
            worth, lost, stops = turns.best(np.array([score]), -left[:, None], -guess, np.zeros(1))
            change = (1 - worth - guess) / (1 - lost)
            guess = guess + change
        left[score] = guess[0]
        steps[score] = turns.next_scores(score, stops[:, 0])
    return left, steps


def _finish_turns(steps: Floats) -> Floats:
    columns = [steps[:, -1]]
    while len(columns) < HORIZON:
        columns.append(steps @ columns[-1])
    return np.stack(columns, axis=1)[:-1]


def _last_turn(turns: Turns) -> Floats:
    """The chance to finish in one turn, when nothing else counts."""
    target = turns.rules.target
    nothing = np.zeros(target)
    return turns.best(np.arange(target), np.zeros((target, target)), nothing, nothing + 1)[0]


def _duel(turns: Turns, last_turn: Floats) -> Floats:
    """The first seat's chance, by the seat to move and both scores."""
    target = turns.rules.target
    first, second = chances = np.full((2, target, target), 0.5)
    highest = target - 2
    # A stop raises the sum of the scores, so each sum needs only the higher ones.
    for both in reversed(range(2 * highest + 1)):
        a = np.arange(max(0, both - highest), min(both, highest) + 1)
        b = both - a
        second[a, b] = second[a + 1, b]
        while len(a):
            x = second[a, b]
            mine, i_lose, _ = turns.best(a, second[:, b], x, 1 - last_turn[b] / 2)
            theirs, they_lose, _ = turns.best(b, 1 - first[a].T, 1 - mine, np.ones(len(a)))
            change = (1 - theirs - x) / (1 - i_lose * they_lose)
            first[a, b], second[a, b] = mine + i_lose * change, x + change
            unsettled = np.abs(change) > _SETTLED
            a, b = a[unsettled], b[unsettled]
    return chances
