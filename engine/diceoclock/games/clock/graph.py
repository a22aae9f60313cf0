"""Every position of a turn as flat lists, so that a whole turn is valued in one quick pass."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from diceoclock.games.clock.turn import FACES, FRESH_TURN, SIDES, Rules, Turn


class TurnGraph:
    """Turns are sorted by bank, so a roll always leads to a later one. The last slot is a bust."""

    def __init__(self, rules: Rules) -> None:
        following = _explore(rules)
        self.turns = sorted(following, key=lambda turn: turn.bank)
        self.place = {turn: place for place, turn in enumerate(self.turns)}
        self.banks = [turn.bank for turn in self.turns]
        self.bust = len(self.turns)
        self.successors = [
            [self.place[after] if after else self.bust for after in following[turn]]
            for turn in self.turns
        ]
        self._gather = [itemgetter(*successors) for successors in self.successors]

    def roll_values(
        self, room: int, stops: Sequence[float], bust: float, finish: float
    ) -> Sequence[float]:
        """What rolling is worth in each turn whose bank is under `room`, higher being better.

        `stops[bank]` is the worth of stopping, or minus infinity where that is refused.
        """
        playing = bisect_left(self.banks, room)
        finishing = bisect_left(self.banks, room + 1)
        best = [bust] * (self.bust + 1)
        best[playing:finishing] = [finish] * (finishing - playing)
        rolling = [0.0] * playing
        banks, gather = self.banks, self._gather
        for place in range(playing - 1, -1, -1):
            rolling[place] = roll = sum(gather[place](best)) / SIDES
            stop = stops[banks[place]]
            best[place] = stop if stop > roll else roll
        return array("d", rolling)


@cache
def turn_graph(rules: Rules) -> TurnGraph:
    return TurnGraph(rules)


def _explore(rules: Rules) -> dict[Turn, list[Turn | None]]:
    following: dict[Turn, list[Turn | None]] = {}
    waiting = [FRESH_TURN]
    while waiting:
        turn = waiting.pop()
        if turn not in following:
            afters = [None if turn.taken(face) else turn.after(rules, face) for face in FACES]
            following[turn] = afters
            waiting.extend(filter(None, afters))
    return following
