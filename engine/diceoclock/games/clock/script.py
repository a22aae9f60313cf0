"""Clock's lesson. The build plays these moves, and the page draws what the rules made of them."""

from diceoclock.core.page import Script, ScriptStep
from diceoclock.games.clock.rules import CLASSIC
from diceoclock.games.clock.solved import turns_left

_SPOT, _TRAP = 88, 97
_CAUTIOUS, _BOLD = "7 9 stop", "7 9 8 stop"
_LATER = f"{_CAUTIOUS} 6 6 10 8 6 stop 11 7 5 stop 10 9 6 stop"
_CREPT = f"{_LATER} {_TRAP - _SPOT}"
# With the finish, the wait takes as many turns as it does on average.
_WAITED = f"{_CREPT} stop 8 5 11 1 6 10 4 12 7 9 4"
_FIGURES = {
    "spot": _SPOT,
    "trap": _TRAP,
    "trap_turns": round(turns_left(CLASSIC, _TRAP)),
}


def _second_turn(first: str) -> dict[str, ScriptStep]:
    return {
        first: ScriptStep("kept", 1),
        f"{first} 6": ScriptStep("small", 2),
        f"{first} 6 6": ScriptStep("bust", 2, then=_LATER),
    }


SCRIPT = Script(
    CLASSIC.name,
    {
        "": ScriptStep("aim", 0),
        "7": ScriptStep("taken", 0),
        "7 9": ScriptStep("choice", 1),
        "7 9 8": ScriptStep("lucky", 1),
        **_second_turn(_CAUTIOUS),
        **_second_turn(_BOLD),
        _LATER: ScriptStep("later", 3),
        _CREPT: ScriptStep("close", 3),
        f"{_CREPT} stop": ScriptStep("trapped", 3, then=_WAITED),
        _WAITED: ScriptStep("waited", 4),
        f"{_WAITED} 3": ScriptStep("slow", 4),
        f"{_CREPT} 8": ScriptStep("spared", 3),
        f"{_CREPT} 8 7": ScriptStep("near", 4),
        f"{_CREPT} 8 7 5": ScriptStep("quick", 4),
    },
    _FIGURES,
)
