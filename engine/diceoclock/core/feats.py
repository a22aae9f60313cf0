"""What a game tells of a finished party: how the scores went, and who did what."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict


class Feat(NamedTuple):
    """Something that a seat did. A greater `n` is more remarkable, except in a miss."""

    kind: str
    seat: int
    n: int
    # The round or the game in which it happened, from 1. It is 0 for a count over the whole play.
    at: int = 0
    is_miss: bool = False

    @property
    def size(self) -> int:
        return -self.n if self.is_miss else self.n


class Panel(TypedDict):
    """A part of the chart: the whole play, or one game of a match."""

    # By seat, the score at the start and after each turn. A line ends where its seat left.
    lines: Sequence[Sequence[int]]
    # Only of one game of a match, and then None if nobody won it.
    winner: int | None


class Chart(TypedDict):
    # What one step along a line is.
    step: Literal["round", "attempt", "game"]
    goal: int | None
    panels: Sequence[Panel]


class Story(NamedTuple):
    chart: Chart
    feats: Sequence[Feat]
    # The kinds of feat, those most worth telling first. They include `lead`, which the chart gives.
    kinds: Sequence[str]
