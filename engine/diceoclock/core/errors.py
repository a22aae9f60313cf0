"""Every error that bad input can cause, and the checks of what a program passes in."""

from contextlib import suppress
from typing import Literal, SupportsIndex

Cause = Literal[
    "bad_input",
    "malformed_move",
    "illegal_move",
    "bad_setup",
    "damaged",
    "cut",
    "too_deep",
    "newer",
    "too_large",
]


class DiceOClockError(ValueError):
    """Bad input. `cause` is a stable word that a front end can translate."""

    cause: Cause = "bad_input"
    # The line of a file that the error is on.
    line: int | None = None


class MoveError(DiceOClockError):
    """A move that was refused. The game is as it was."""

    kind = "refused"

    def __init__(self, move: object, reason: str) -> None:
        super().__init__(f"{self.kind} move {quoted(move)}: {reason}")
        self.move = move
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.move, self.reason), vars(self)


class MalformedMove(MoveError):
    """Text that is no move of this game in any position."""

    cause = "malformed_move"
    kind = "malformed"


class IllegalMove(MoveError):
    """A move of this game that the position does not allow."""

    cause = "illegal_move"
    kind = "illegal"


class BadSetup(DiceOClockError):
    """A variant, seats, format, seed or date that no game can start from."""

    cause = "bad_setup"


class Damaged(DiceOClockError):
    """A record, share code or backup that does not read as it was written."""

    cause: Cause = "damaged"


class CutShort(Damaged):
    """A share code whose end is missing."""

    cause = "cut"


class TooDeep(Damaged):
    """JSON with more levels of lists and objects than any format of ours has."""

    cause = "too_deep"


class TooNew(DiceOClockError):
    """A record, share code or backup that a later version wrote."""

    cause = "newer"


class TooLarge(DiceOClockError):
    """Input past a stated limit."""

    cause = "too_large"


def quoted(value: object, limit: int = 40) -> str:
    """Input as it may stand in a message: short, on one line, with control characters escaped."""
    text = repr(value)
    return text if len(text) <= limit else text[:limit] + "…"


def wrong_type(what: str, expected: str, given: object) -> BadSetup:
    return BadSetup(f"{what} must be {expected}, not {quoted(given)}")


def whole_number(what: str, given: object) -> int:
    """Also from text, as `input()` gives it, and from a float such as 1e4."""
    # The check for a protocol is slow, and most numbers need none.
    if type(given) is int or isinstance(given, SupportsIndex):
        return given.__index__()
    with suppress(ValueError):
        if isinstance(given, str) or (isinstance(given, float) and given.is_integer()):
            return int(given)
    raise wrong_type(what, "a whole number", given)


def seed_text(given: object) -> str:
    """A number stands for its digits."""
    if isinstance(given, str):
        return given
    if isinstance(given, SupportsIndex):
        return str(given.__index__())
    raise wrong_type("a seed", "text or a whole number", given)


def move_text(given: object) -> str:
    """A roll may also be a number, or a list of them."""
    if isinstance(given, str):
        return given
    listed = given if isinstance(given, list | tuple) else [given]
    faces = [own for own in listed if isinstance(own, SupportsIndex) and not isinstance(own, bool)]
    if faces and len(faces) == len(listed):
        return ",".join(str(face.__index__()) for face in faces)
    raise MalformedMove(given, "a move is text such as 'roll', or the faces that were rolled")
