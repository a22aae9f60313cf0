"""Leaving, and handing a seat to a bot. Both are written among the moves, and are never legal."""

from typing import NamedTuple, Protocol

from diceoclock.core.contract import HandedOver, Left, Stay
from diceoclock.core.errors import IllegalMove, MalformedMove

_PREFIXES = ("leave:", "bot:")
_SEAT_NUMBERS = tuple("12345678")
_STAYS: dict[Stay, str] = {
    "has_left": "that seat has left",
    "in_turn": "that seat is in the middle of its turn",
    "no_turn_to_come": "the game ends before another turn of that seat",
}


class Seated(Protocol):
    """A position that players may depart from. Its `play` takes a written `Departure`."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def leavers(self) -> tuple[int, ...]:
        """The seats that have left, in the order in which they did."""

    def stay(self, seat: int) -> Stay | None:
        """Why a seat of a game under way cannot depart now, or None if it can."""

    def waiting(self) -> list[int]:
        """The seats whose turns follow the one at hand, in order, as far as that is known."""


class Departure(NamedTuple):
    """A person goes: `leave:2` empties the second seat, and `bot:2:steady` gives it to a bot."""

    seat: int
    bot: str | None = None

    def __str__(self) -> str:
        return f"bot:{self.seat + 1}:{self.bot}" if self.bot else f"leave:{self.seat + 1}"

    def event(self, position: Seated) -> Left | HandedOver:
        """What it does there. Raises `IllegalMove` unless it comes before a turn of the seat."""
        if len(position.scores) == 1:
            raise IllegalMove(str(self), "nobody leaves a solo game")
        if self.seat >= len(position.scores):
            raise IllegalMove(str(self), f"there are only {len(position.scores)} seats")
        if stay := position.stay(self.seat):
            raise IllegalMove(str(self), _STAYS[stay])
        if self.bot:
            return {"type": "handed_over", "seat": self.seat, "bot": self.bot}
        return {"type": "left", "seat": self.seat}


def is_departure(move: str) -> bool:
    return move.startswith(_PREFIXES)


def read_departure(move: str) -> Departure:
    match move.split(":"):
        case ["leave", number] if number in _SEAT_NUMBERS:
            return Departure(int(number) - 1)
        case ["bot", number, bot] if number in _SEAT_NUMBERS and bot:
            return Departure(int(number) - 1, bot)
    raise MalformedMove(move, "write leave:2 or bot:2:steady, with a seat from 1 to 8")


def leavers_of(position: object) -> tuple[int, ...]:
    """Empty in a game that nobody can leave."""
    return getattr(position, "leavers", ())


def staying(seats: int, leavers: tuple[int, ...], first: int = 0) -> list[int]:
    """The seats that have not left, round the table from `first`."""
    return [seat for seat in (*range(first, seats), *range(first)) if seat not in leavers]
