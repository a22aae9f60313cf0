"""Every position of a turn as flat lists, so that a whole turn is valued in one quick pass."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import itemgetter

from diceoclock.core.errors import TooLarge
from diceoclock.games.clock.rules import FACES, SIDES, Rules
from diceoclock.games.clock.turn import FRESH_TURN, Turn, advance

MOST_POSITIONS = 40_000

# In the graph a turn is one number, which is several times faster than a `Turn`. From its low
# bits up come the hours, the doubling, the spare, the good rolls and the bank.
_DOUBLING = 1 << SIDES + 1
_SPARE_USED = _DOUBLING << 1
_ROLL = _SPARE_USED << 1
_BANK = _ROLL << 4
_HOURS = _DOUBLING - 1
_COUNTERS = _BANK - _DOUBLING
# Every roll that keeps the turn going raises these bits of its number.
_PROGRESS = _BANK - _SPARE_USED
# Stands for a bust, and is above every turn's number.
_BUST = 1 << 62


class TurnGraph:
    """A turn's positions have places by rising bank. The place after the last is a bust."""

    def __init__(self, rules: Rules) -> None:
        self._window = rules.window
        self._places: dict[Turn, int] = {}
        following = _following(rules)
        self._codes = codes = sorted(following)
        place = {code: place for place, code in enumerate([*codes, _BUST])}
        self.banks = [code // _BANK for code in codes]
        self.start, self.bust = place[_code_of(FRESH_TURN)], place[_BUST]
        # By place and face.
        self.successors = [itemgetter(*following[code])(place) for code in codes]
        self._gather = [itemgetter(*successors) for successors in self.successors]
        # A roll always leads to a place that is later in this list.
        self.order = [place[code] for code in sorted(codes, key=_PROGRESS.__and__)]

    def place(self, turn: Turn) -> int:
        if turn not in self._places:
            self._places[turn] = bisect_left(self._codes, _code_of(turn))
        return self._places[turn]

    def turn(self, place: int) -> Turn:
        return _turn_of(self._codes[place])

    @property
    def turns(self) -> list[Turn]:
        return list(map(_turn_of, self._codes))

    def ends(self, room: int) -> tuple[int, int]:
        """The first place that finishes and the first that overshoots, `room` from the target."""
        past = inf if self._window is None else room + self._window + 1
        return bisect_left(self.banks, room), bisect_left(self.banks, past)

    def roll_values(self, stops: Sequence[float], bust: float, finish: float) -> Sequence[float]:
        """What rolling is worth in each place that is short of the target, higher being better.

        `stops` has the worth of stopping with each bank from 0 until the target, and minus
        infinity where that is refused.
        """
        playing, overshooting = self.ends(len(stops))
        best = [bust] * (self.bust + 1)
        best[playing:overshooting] = [finish] * (overshooting - playing)
        rolling = [0.0] * playing
        banks, gather = self.banks, self._gather
        # A bank below 0 indexes from the end, where every stop is refused.
        stops = [*stops, *[-inf] * -banks[0]]
        for place in filter(playing.__gt__, reversed(self.order)):
            rolling[place] = roll = sum(gather[place](best)) / SIDES
            stop = stops[banks[place]]
            best[place] = stop if stop > roll else roll
        return array("d", rolling)


# A graph takes up to 3 MB in the page. Classic, the kids' version and two watches fit.
@lru_cache(maxsize=4)
def turn_graph(rules: Rules) -> TurnGraph:
    return TurnGraph(rules)


def _following(rules: Rules) -> dict[int, list[int]]:
    """For each turn that can be reached, the turn after each face."""
    steps: dict[int, list[tuple[int, int, int, int]]] = {}
    found: dict[int, list[int]] = {}
    layer = {_code_of(FRESH_TURN)}
    while layer:
        if len(found) + len(layer) > MOST_POSITIONS:
            raise TooLarge(f"a turn of {rules.name} has over {MOST_POSITIONS:,} positions")
        reached: set[int] = set()
        for code in layer:
            counters = code & _COUNTERS
            if counters not in steps:
                steps[counters] = [_step(rules, counters, face) for face in FACES]
            found[code] = after = [
                (code + repeat if repeat else _BUST) if code & hour or not gain
                else code + gain | takes
                for hour, gain, takes, repeat in steps[counters]
            ]  # fmt: skip
            reached.update(after)
        layer = reached - found.keys() - {_BUST}
    return found


def _step(rules: Rules, counters: int, face: int) -> tuple[int, int, int, int]:
    """What a face does to any turn with these counters, whatever its hours and its bank.

    That is its hour's bit, what a good roll adds, the bits of the hours that it takes, and what
    a repeat adds. A bust adds 0.
    """
    hour = 1 << face

    def after(code: int) -> int:
        turn = advance(rules, _turn_of(code), face)
        return _code_of(turn) if turn else code

    good, repeated = after(counters), after(counters | hour)
    return hour, (good & ~_HOURS) - counters, good & _HOURS, repeated - (counters | hour)


def _code_of(turn: Turn) -> int:
    hours, bank, doubling, rolls, spare_used = turn
    return bank * _BANK + rolls * _ROLL + spare_used * _SPARE_USED + doubling * _DOUBLING + hours


def _turn_of(code: int) -> Turn:
    bank, rest = divmod(code, _BANK)
    return Turn(
        rest & _HOURS, bank, bool(rest & _DOUBLING), rest // _ROLL, bool(rest & _SPARE_USED)
    )
