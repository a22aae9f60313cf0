"""What a game's `page.py` gives the site's build, as `PAGE`. None of it is in the wheel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Page:
    # A TypedDict of `view` and `event`. A solved game adds `reason`, and one with ideas adds
    # `idea` and `habit`.
    types: type
    # The values that its sentences may mention in capitals, such as `{TARGET}`.
    numbers: Mapping[str, int] = field(default_factory=dict)
    # A variant and its written moves: the turn that is shown while a first visit downloads.
    guide: tuple[str, str] | None = None
    # The positions on the rules page, by name. Each is also a variant and its moves.
    examples: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # Gives the figures of the strategy page, as a TypedDict.
    lessons: Callable[[], Mapping[str, object]] | None = None
    # Python that prints a game's rolls from `faces("SEED", sides)`.
    rolls_in_python: str | None = None
