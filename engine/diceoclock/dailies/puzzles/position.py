"""The answers so far, as a `Position`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from diceoclock.core.contract import Result
from diceoclock.core.errors import IllegalMove
from diceoclock.core.protocol import ROLL, drawing
from diceoclock.dailies.puzzles.answer_key import choice_at
from diceoclock.dailies.puzzles.five import COUNT


class PuzzlesView(TypedDict):
    marks: Sequence[bool]


class Answered(TypedDict):
    type: Literal["answered"]
    seat: int
    right: bool


class Answers(NamedTuple):
    # A game's position must not know the seed. This one may, since no dice are rolled.
    seed: str
    # Whether each answer was right.
    marks: tuple[bool, ...] = ()

    def __str__(self) -> str:
        return drawing(self, lambda own: f"Puzzle {len(own.marks) + 1} of {COUNT}")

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
        return () if self.to_move is None else choice_at(self.seed, len(self.marks)).legal

    def play(self, move: str) -> "Answers":
        if move not in (legal := self.legal()):
            reason = f"answer one of {', '.join(legal)}" if legal else "all are answered"
            raise IllegalMove(move, reason)
        right = move == choice_at(self.seed, len(self.marks)).best
        return Answers(self.seed, (*self.marks, right))

    def outcomes(self) -> Sequence[tuple[str, float]]:
        return ((ROLL, 1.0),)

    def draw(self, seed: str) -> str:
        """Here `roll` is an answer, so no die is thrown."""
        return ROLL

    def result(self, seat: int = 0) -> Result:
        return {"right": sum(self.marks)}

    def report(self) -> dict[str, object]:
        return {"marks": list(self.marks)}

    def view(self) -> PuzzlesView:
        return {"marks": self.marks}
