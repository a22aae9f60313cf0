"""The moves of Clock, and their text."""

from typing import Final, Literal, NewType

from diceoclock.core.errors import MalformedMove
from diceoclock.core.protocol import NO_DICE, ROLL
from diceoclock.games.clock.rules import FACES, SIDES

Face = NewType("Face", int)
STOP: Final = "stop"
Move = Face | Literal["stop"]

_MOVES: dict[str, Move] = {str(face): Face(face) for face in FACES}
_MOVES[STOP] = STOP


def parse_move(text: str) -> Move:
    move = _MOVES.get(text)
    if move is None:
        expected = f"a move is a face from 1 to {SIDES}, or {STOP}"
        raise MalformedMove(text, NO_DICE if text == ROLL else expected)
    return move
