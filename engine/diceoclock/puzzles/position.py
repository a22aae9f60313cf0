"""The answers so far, as a position. It is also the puzzles' `Wording`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from diceoclock.core.contract import Event, Result
from diceoclock.core.errors import BadSetup, IllegalMove
from diceoclock.core.protocol import ROLL, drawing
from diceoclock.core.setup import Setup
from diceoclock.puzzles.day import COUNT, puzzle, variant_of

ALL_RIGHT = {"right": COUNT}


class PuzzlesView(TypedDict):
    marks: Sequence[bool]


class Answered(TypedDict):
    type: Literal["answered"]
    seat: int
    right: bool


class PuzzlesPosition(NamedTuple):
    # Unlike a game's position it knows its seed, which hides no dice to come.
    seed: str
    # Whether each answer was right.
    marks: tuple[bool, ...] = ()

    def __str__(self) -> str:
        return drawing(self, picture)

    @property
    def to_move(self) -> int | None:
        return 0 if len(self.marks) < COUNT else None

    @property
    def winner(self) -> int | None:
        return 0 if self.to_move is None else None

    @property
    def scores(self) -> tuple[int, ...]:
        return (sum(self.marks),)

    @property
    def events(self) -> tuple[Answered, ...]:
        return tuple({"type": "answered", "seat": 0, "right": own} for own in self.marks[-1:])

    def legal(self) -> tuple[str, ...]:
        return () if self.to_move is None else puzzle(self.seed, len(self.marks)).position.legal()

    def play(self, move: str) -> "PuzzlesPosition":
        if move not in (legal := self.legal()):
            reason = f"answer one of {', '.join(legal)}" if legal else "all are answered"
            raise IllegalMove(move, reason)
        right = move == puzzle(self.seed, len(self.marks)).best
        return self._replace(marks=(*self.marks, right))

    def outcomes(self) -> Sequence[tuple[str, float]]:
        return ((ROLL, 1.0),)

    def draw(self, seed: str) -> str:
        """To roll is an answer, and throws no die."""
        return ROLL

    def result(self, seat: int = 0) -> Result:
        return {"right": sum(self.marks)}

    def report(self) -> dict[str, object]:
        return {"marks": list(self.marks)}

    def view(self) -> PuzzlesView:
        return {"marks": self.marks}


def start(setup: Setup) -> PuzzlesPosition:
    if setup.seed is None or not setup.solo:
        raise BadSetup("puzzles are for one player, and come from a seed or a date")
    return PuzzlesPosition(setup.seed)


def picture(position: PuzzlesPosition) -> str:
    number = len(position.marks)
    return variant_of(number).wording.picture(puzzle(position.seed, number).position)


def tell(event: Event) -> str:
    return "Right." if event["right"] else "Wrong."


def mark(position: PuzzlesPosition) -> str:
    return "✅" if position.marks[-1] else "❌"
