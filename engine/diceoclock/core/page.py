"""What a game's `page.py` gives the site's build, as `PAGE`. None of it is in the wheel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ScriptStep:
    # The name of the Watchmaker's sentence. Without one, the next move needs no tap.
    says: str | None
    # Its progress mark, from 0.
    part: int
    # The moves of the step that a button leads to, where the lesson leaps ahead or back.
    then: str | None = None


@dataclass(frozen=True)
class Script:
    """A lesson. A step offers each move that makes another step's moves of its own."""

    variant: str
    # By the written moves from the game's start. A step comes after the one that leads to it.
    steps: Mapping[str, ScriptStep]
    # Numbers for its sentences that no position holds.
    figures: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Page:
    # A TypedDict of `view` and `event`. A solved game adds `reason`, and one with ideas adds
    # `idea` and `habit`. One with stories adds `award`, its kinds of feat.
    types: type
    # The values that its sentences may mention in capitals, such as `{TARGET}`.
    numbers: Mapping[str, int] = field(default_factory=dict)
    # The lesson that is played at `#/lesson/GAME`.
    script: Script | None = None
    # The positions on the rules page, by name. Each is a variant and its written moves.
    examples: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # Gives the figures of the strategy page, as a TypedDict.
    lessons: Callable[[], Mapping[str, object]] | None = None
    # Python that prints a game's rolls from `faces("SEED", sides)`.
    rolls_in_python: str | None = None
