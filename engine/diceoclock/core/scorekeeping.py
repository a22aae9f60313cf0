"""What a game provides so that its turns with real dice stand on a sheet, and can be corrected."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

P_contra = TypeVar("P_contra", contravariant=True)
Mark = Literal["lost", "finish", "left", "under_way"]


class Place(NamedTuple):
    """Where a turn stands on the sheet. A correction moves no turn to another place."""

    # From 0: a game of a match, or a tie-break after the ordinary turns.
    part: int
    # From 1.
    row: int
    seat: int
    # In a tie-break, the seats that it is among. One among other seats is played anew.
    among: tuple[int, ...] = ()

    def __str__(self) -> str:
        return ".".join(map(str, (*self[:3], *self.among)))


class Note(NamedTuple):
    """What is written down for a turn."""

    # In figures and signs, which need no translation.
    rolls: Sequence[str]
    # None until the turn has ended.
    score: int | None
    mark: Mark | None = None
    # What the turn's ending added to the score.
    bonus: int = 0


class Scorekeeping(Protocol[P_contra]):
    @property
    def CLOSING(self) -> str:
        """The entry with which a player ends a turn."""

    def place(self, position: P_contra) -> Place:
        """Of the turn at hand, in a game that is not over."""

    def note(self, start: P_contra, steps: Sequence[P_contra]) -> Note:
        """`steps` are the positions after each of a turn's entries."""

    def totals(self, position: P_contra) -> Sequence[Sequence[int]]:
        """By part and seat. There are none where each turn's score is a total itself."""
