"""Every position of a turn as flat lists, so that a whole turn is valued in one quick pass."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from diceoclock.games.clock.turn import FACES, FRESH_TURN, SIDES, Rules, Turn

# While the graph is built a turn is one number, which is several times faster than a `Turn`.
# The hours are its low bits, then comes the doubling, and then the bank.
_DOUBLING = 1 << SIDES + 1
_BANK = _DOUBLING << 1
_DIAL = _BANK - 1


class TurnGraph:
    """Turns are sorted by bank, so a roll always leads to a later one. The last slot is a bust."""

    def __init__(self, rules: Rules) -> None:
        codes = reachable_turns(rules)
        self.turns = list(map(_turn_of, codes))
        self.place = {turn: place for place, turn in enumerate(self.turns)}
        self.banks = [turn.bank for turn in self.turns]
        self.bust = bust = len(codes)
        place, steps = {code: place for place, code in enumerate(codes)}, _steps(rules)
        self.successors = [
            [place[code + step] if step else bust for step in steps[code & _DIAL]] for code in codes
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


@cache
def reachable_turns(rules: Rules) -> list[int]:
    """Each turn's number, by rising bank."""
    steps = _steps(rules)
    found: list[int] = []
    layer = {_code_of(FRESH_TURN)}
    while layer:
        found += layer
        layer = {code + step for code in layer for step in steps[code & _DIAL] if step}
    return sorted(found)


@cache
def _steps(rules: Rules) -> dict[int, list[int]]:
    """By hours and doubling: what each face adds to a turn's number, or 0 if it is taken."""
    steps = {}
    # Rolls add the same in all turns that have the same doubling and number of rolls.
    known: dict[tuple[bool, int], dict[int, int]] = {}
    for dial in range(FRESH_TURN.hours, _BANK, 2 * FRESH_TURN.hours):
        turn = _turn_of(dial)
        added = known.setdefault((turn.doubling, turn.rolls), {})
        free = [0 if dial >> face & 1 else face for face in FACES]
        for face in free:
            if face and face not in added:
                added[face] = _code_of(turn.after(rules, face)) - dial
        steps[dial] = [face and added[face] for face in free]
    return steps


def _code_of(turn: Turn) -> int:
    return turn.bank * _BANK + turn.doubling * _DOUBLING + turn.hours


def _turn_of(code: int) -> Turn:
    return Turn(code % _DOUBLING, code // _BANK, bool(code & _DOUBLING))
