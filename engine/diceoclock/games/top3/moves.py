"""The moves of TOP 3, and their text."""

from typing import NamedTuple

from diceoclock.core.errors import MalformedMove, quoted
from diceoclock.games.top3.attempt import END, FACES, JOKER, SIDES, Choice, keep


class Roll(NamedTuple):
    faces: tuple[int, ...]
    # The joker's face, or 0 in a roll without it.
    joker: int

    def __str__(self) -> str:
        return ",".join(map(str, self.faces)) + (f"/{self.joker}" if self.joker else "")


Move = Roll | Choice

CHOICES = {
    str(choice): choice
    for choice in (*map(keep, FACES), *(Choice("joker", face) for face in FACES), JOKER, END)
}
_FACE_OF = {str(face): face for face in FACES}


def parse_move(text: str) -> Move:
    if text in CHOICES:
        return CHOICES[text]
    if text[:1].isdigit():
        dice, slash, joker = text.partition("/")
        faces = tuple([_parse_face(text, face) for face in dice.split(",")])
        return Roll(faces, _parse_face(text, joker) if slash else 0)
    for kind in ("keep", "joker"):
        if text.startswith(kind):
            raise _bad_face(text, text.removeprefix(kind))
    raise MalformedMove(text, "a move is a roll such as 3,1,5,2,4, or keep3, joker or end")


def _parse_face(move: str, text: str) -> int:
    if text not in _FACE_OF:
        raise _bad_face(move, text)
    return _FACE_OF[text]


def _bad_face(move: str, text: str) -> MalformedMove:
    return MalformedMove(move, f"a face is 1 to {SIDES}, not {quoted(text)}")
