"""Writes Clock's stored solutions. Only the duel needs NumPy, so only it is solved here."""

import numpy as np
from numpy.typing import NDArray

from diceoclock.games.clock import solo
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.prospects import HORIZON
from diceoclock.games.clock.rules import CLASSIC, KIDS, SIDES, Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
_SETTLED = 1e-12


def solutions() -> dict[str, Floats]:
    """Every file of `solutions/`, by its name."""
    found = {}
    for rules in (CLASSIC, KIDS):
        found[rules.name] = np.array(solo.solution_values(rules))
        found[f"{rules.name}-finish"] = _finish_turns(rules)
        found[f"{rules.name}-duel"] = _duel(_Turns(rules))
    return found | {rules.name: np.array(solo.solution_values(rules)) for rules in CATALOGUE}


def _finish_turns(rules: Rules) -> Floats:
    """By score, the chance to finish in each of the next turns."""
    steps = np.zeros((rules.target + 1, rules.target + 1))
    for score, gains in enumerate(solo.best_play(rules).gains):
        steps[score, list(gains)] = list(gains.values())
        steps[score, score] = 1 - steps[score].sum()
    columns = [steps[:, -1]]
    while len(columns) < HORIZON:
        columns.append(steps @ columns[-1])
    return np.stack(columns, axis=1)[:-1]


class _Turns:
    """A turn in layers of equally many rolls, solved for many scores at once.

    It needs an exact finish, and that each roll takes one hour.
    """

    def __init__(self, rules: Rules) -> None:
        graph = turn_graph(rules)
        self.rules = rules
        self.banks = np.array(graph.banks)
        self.layers: list[tuple[Ints, Ints]] = []
        for rolls in range(SIDES):
            places = [place for place, turn in enumerate(graph.turns) if turn.rolls == rolls]
            free = [[s for s in graph.successors[place] if s != graph.bust] for place in places]
            self.layers.append((np.array(places), np.array(free, dtype=np.int64)))
        self.start = graph.start
        totals = range(rules.target)
        self.landing = np.array([total + rules.jump(total) for total in totals])
        self.may_stop = np.array([total not in rules.barred for total in totals])

    def best(
        self, scores: Ints, landing: Floats, bust: Floats, finish: Floats
    ) -> tuple[Floats, Floats]:
        """For each score: the turn's worth, and the chance to lose the bank.

        `landing[score, column]` is the worth of stopping onto that score.
        """
        target = self.rules.target
        worth = np.empty((len(self.banks), len(scores)))
        lost = np.empty_like(worth)
        stopping = np.where(self.may_stop[:, None], landing[self.landing], -np.inf)
        for places, free in reversed(self.layers):
            taken = SIDES - free.shape[1]
            roll = (worth[free].sum(axis=1) + taken * bust) / SIDES
            risk = (lost[free].sum(axis=1) + taken) / SIDES
            totals = self.banks[places, None] + scores
            stop = np.take_along_axis(stopping, np.minimum(totals, target - 1), axis=0)
            ends = [totals > target, totals == target, (stop > roll) & (totals > scores)]
            worth[places] = np.select(ends, [bust, finish, stop], roll)
            lost[places] = np.select(ends, [1.0, 0.0, 0.0], risk)
        return worth[self.start], lost[self.start]


def _duel(turns: _Turns) -> Floats:
    """The first seat's chance, by the seat to move and both scores."""
    target = turns.rules.target
    last_turn = np.array([solo.last_turn_chance(turns.rules, score) for score in range(target)])
    first, second = chances = np.full((2, target, target), 0.5)
    highest = target - 2
    # A stop raises the sum of the scores, so each sum needs only the higher ones.
    for both in reversed(range(2 * highest + 1)):
        a = np.arange(max(0, both - highest), min(both, highest) + 1)
        b = both - a
        second[a, b] = second[a + 1, b]
        while len(a):
            x = second[a, b]
            mine, i_lose = turns.best(a, second[:, b], x, 1 - last_turn[b] / 2)
            theirs, they_lose = turns.best(b, 1 - first[a].T, 1 - mine, np.ones(len(a)))
            change = (1 - theirs - x) / (1 - i_lose * they_lose)
            first[a, b], second[a, b] = mine + i_lose * change, x + change
            unsettled = np.abs(change) > _SETTLED
            a, b = a[unsettled], b[unsettled]
    return chances
