"""The moves of TOP 3: their text, which are open, and what they do to an attempt."""

from functools import lru_cache
from typing import NamedTuple

from diceoclock.core.errors import IllegalMove, MalformedMove, quoted
from diceoclock.core.protocol import NO_DICE, ROLL
from diceoclock.games.top3.attempt import END, FACES, JOKER, SIDES, Attempt, Choice, keep
from diceoclock.games.top3.events import Ending, Keeping

_NO_JOKER = "the joker is not in play"
_JOKER_REFUSALS = {
    "used": "the joker was already used in this attempt",
    "not_higher": "the joker is not higher than the last kept die",
    "not_lowest": "on the first roll the joker must be the lowest die after the replacement",
}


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
_TEXT_OF = {choice: text for text, choice in CHOICES.items()}
_FACE_OF = {str(face): face for face in FACES}


@lru_cache(maxsize=2048)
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
    expected = "a move is a roll such as 3,1,5,2,4, or keep3, joker or end"
    raise MalformedMove(text, NO_DICE if text == ROLL else expected)


def _parse_face(move: str, text: str) -> int:
    if text not in _FACE_OF:
        raise _bad_face(move, text)
    return _FACE_OF[text]


def _bad_face(move: str, text: str) -> MalformedMove:
    return MalformedMove(move, f"a face is 1 to {SIDES}, not {quoted(text)}")


class Effect(NamedTuple):
    """What a move does to an attempt. A roll has its faces in `after.rolled`."""

    after: Attempt
    keeping: Keeping | None
    ending: Ending | None


@lru_cache(maxsize=4096)
def legal_moves(attempt: Attempt, with_joker: bool, real_dice: bool) -> tuple[str, ...]:
    if not real_dice:
        return tuple([_TEXT_OF[c] for c in attempt.choices()]) if attempt.rolled else (ROLL,)
    higher = attempt.higher_faces
    jokers = higher if with_joker and attempt.joker_at is None else []
    ends = [END] if attempt.kept else []
    return tuple(map(str, (*map(keep, higher), *(Choice("joker", face) for face in jokers), *ends)))


@lru_cache(maxsize=4096)
def effect_of(move: str, attempt: Attempt, with_joker: bool, real_dice: bool) -> Effect:
    """Raises a `MoveError`."""
    parsed = parse_move(move)
    legal = legal_moves(attempt, with_joker, real_dice)
    if real_dice and move not in legal:
        refusal = _joker_refusal(parsed, attempt, with_joker)
        others = f"with real dice the entries open now are {', '.join(legal)}"
        raise IllegalMove(move, refusal or others)
    if isinstance(parsed, Roll):
        if refusal := _roll_refusal(parsed, attempt, with_joker, legal):
            raise IllegalMove(move, refusal)
        after = Attempt(attempt.kept, parsed.joker or attempt.joker, attempt.joker_at, parsed.faces)
        return Effect(after, None, None if legal_moves(after, with_joker, False) else "no_higher")
    if move not in legal:
        raise IllegalMove(move, _choice_refusal(parsed, attempt, with_joker))
    return _choose(parsed, attempt, real_dice)


def _choose(choice: Choice, attempt: Attempt, real_dice: bool) -> Effect:
    if choice == END:
        return Effect(attempt, None, "no_higher" if real_dice else "declined")
    after, ended = attempt.choose(choice)
    keeping: Keeping = "kept"
    if choice.kind == "joker":
        keeping = "joker_kept" if real_dice or attempt.keepable() else "rescued"
    if ended:
        return Effect(after, keeping, "six" if after.dice_left else "full_row")
    return Effect(after, keeping, None)


def _roll_refusal(
    roll: Roll, attempt: Attempt, with_joker: bool, legal: tuple[str, ...]
) -> str | None:
    if attempt.rolled:
        return f"the last roll still needs {' or '.join(legal)}"
    if len(roll.faces) != attempt.dice_left:
        return f"this roll has {attempt.dice_left} dice, not {len(roll.faces)}"
    rolls_joker = with_joker and not attempt.kept
    if rolls_joker and not roll.joker:
        return "an attempt's first roll needs the joker, as in 3,1,5,2,4/4"
    if roll.joker and not rolls_joker:
        return "the joker is rolled only with an attempt's first roll" if with_joker else _NO_JOKER
    return None


def _joker_refusal(move: Move, attempt: Attempt, with_joker: bool) -> str | None:
    """Why a move that asks for the joker has none to take."""
    if isinstance(move, Roll) or move.kind != "joker":
        return None
    if not with_joker:
        return _NO_JOKER
    return None if attempt.joker_at is None else _JOKER_REFUSALS["used"]


def _choice_refusal(choice: Choice, attempt: Attempt, with_joker: bool) -> str:
    if not attempt.rolled:
        return "the dice must be rolled first"
    if refusal := _joker_refusal(choice, attempt, with_joker):
        return refusal
    if choice == JOKER:
        return _JOKER_REFUSALS[attempt.joker_refusal() or ""]
    if choice.kind == "joker":
        return f"the joker's face is already known, so write {JOKER}"
    if choice == END:
        return "a die can be kept, so the attempt goes on"
    if choice.face not in attempt.rolled:
        return f"no {choice.face} was rolled"
    if attempt.kept:
        return f"{choice.face} is not higher than the last kept die, {attempt.last}"
    return f"the first roll keeps its lowest die, {min(attempt.rolled)}"
