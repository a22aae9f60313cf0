"""Every error that bad input can cause. The message names the cause."""

from typing import Literal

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

    def __init__(self, move: str, reason: str) -> None:
        super().__init__(f"{self.kind} move {quoted(move)}: {reason}")
        self.move = move
        self.reason = reason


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
