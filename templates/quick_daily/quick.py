"""The kids' version of Clock on the day's dice."""

from diceoclock.dailies.clock import ClockDaily
from diceoclock.games.clock import VARIANTS


class _Quick(ClockDaily):
    name = "quick"
    variant = VARIANTS[1]


DAILY = _Quick()
