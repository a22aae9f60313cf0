"""The rules. `Position` in core/protocol.py describes each member."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from diceoclock.core.contract import Result, Rolled
from diceoclock.core.dice import face_at
from diceoclock.core.errors import IllegalMove, MalformedMove
from diceoclock.core.protocol import ROLL
from diceoclock.core.seats import highest, with_seat
from diceoclock.core.setup import Setup

SIDES = 6
KEEP = "keep"
_FACES = {str(face): face for face in range(1, SIDES + 1)}


class Scored(TypedDict):
    type: Literal["scored"]
    seat: int
    points: int


Event = Rolled | Scored


class View(TypedDict):
    # The first roll's face while the player decides, and otherwise 0.
    held: int


class Position(NamedTuple):
    scores: tuple[int, ...]
    to_move: int | None = 0
    held: int = 0
    # The dice used so far.
    drawn: int = 0
    events: tuple[Event, ...] = ()

    @property
    def winner(self) -> int | None:
        leaders = highest(self.scores)
        return leaders[0] if self.to_move is None and len(leaders) == 1 else None

    def legal(self) -> tuple[str, ...]:
        if self.to_move is None:
            return ()
        return (ROLL, KEEP) if self.held else (ROLL,)

    def play(self, move: str) -> "Position":
        face, seat = _FACES.get(move), self.to_move
        if face is None and move != KEEP:
            raise MalformedMove(move, f"a move is a face from 1 to {SIDES}, or {KEEP}")
        if seat is None:
            raise IllegalMove(move, "the game is over")
        if face is None:
            if not self.held:
                raise IllegalMove(move, "no die has been rolled")
            return self._scored(seat, self.held, ())
        rolled: Rolled = {"type": "rolled", "seat": seat, "faces": [face]}
        after = self._replace(held=face, drawn=self.drawn + 1, events=(rolled,))
        return after._scored(seat, face, after.events) if self.held else after

    def _scored(self, seat: int, points: int, events: tuple[Event, ...]) -> "Position":
        following = seat + 1 if seat + 1 < len(self.scores) else None
        scored: Scored = {"type": "scored", "seat": seat, "points": points}
        scores = with_seat(self.scores, seat, points)
        return Position(scores, following, 0, self.drawn, (*events, scored))

    def outcomes(self) -> Sequence[tuple[str, float]]:
        return [(face, 1 / SIDES) for face in _FACES]

    def draw(self, seed: str) -> str:
        return str(face_at(seed, SIDES, self.drawn))

    def result(self, seat: int) -> Result:
        return {"points": self.scores[seat]}

    def report(self) -> View:
        return self.view()

    def view(self) -> View:
        return {"held": self.held}


def start(setup: Setup) -> Position:
    return Position((0,) * len(setup.seats))
