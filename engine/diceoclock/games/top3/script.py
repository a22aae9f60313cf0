"""TOP 3's lesson: one attempt. The joker is left to a tip, when it can first be played."""

from diceoclock.core.page import Script, ScriptStep

_FIRST = "3,1,5,2,4"
_SECOND = f"{_FIRST} keep1 1,2,6,1"
_THIRD = f"{_SECOND} keep2 4,1,5"

SCRIPT = Script(
    "top3",
    {
        "": ScriptStep("aim", 0),
        _FIRST: ScriptStep("lowest", 0),
        f"{_FIRST} keep1": ScriptStep(None, 1),
        _SECOND: ScriptStep("higher", 1),
        f"{_SECOND} keep6": ScriptStep("six", 1, then=_SECOND),
        f"{_SECOND} keep2": ScriptStep(None, 2),
        _THIRD: ScriptStep("third", 2),
        f"{_THIRD} keep5": ScriptStep(None, 3),
        f"{_THIRD} keep5 3,5": ScriptStep("over", 3),
        f"{_THIRD} keep4": ScriptStep(None, 3),
        f"{_THIRD} keep4 3,5": ScriptStep("fourth", 3),
        f"{_THIRD} keep4 3,5 keep5": ScriptStep(None, 3),
        f"{_THIRD} keep4 3,5 keep5 2": ScriptStep("over", 3),
    },
)
