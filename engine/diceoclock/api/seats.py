"""Calls for coming and going, and for mending names."""

from collections.abc import Sequence
from typing import Literal, TypedDict, cast

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.contract import Stay
from diceoclock.core.departures import Departure, Seated
from diceoclock.core.setup import Seat
from diceoclock.play import seating
from diceoclock.play.bots import Level, levels_of
from diceoclock.play.game import Game
from diceoclock.play.record import SeatJson, read_seat
from diceoclock.play.state import GameState


class Ending(TypedDict):
    winner: int | None


class SeatOffer(TypedDict):
    # None for a seat that nobody can leave, such as a bot's.
    leaving: Literal["open"] | Stay | None
    # The bots that can take it, whenever it can be left.
    bots: Sequence[Level]
    # Set if leaving ends the game.
    ending: Ending | None


class Offers(TypedDict):
    seats: Sequence[SeatOffer]
    # Where a latecomer would sit, if anywhere.
    latecomer: Literal["this_game", "new_game"] | None


@call
def offers(record: str) -> Offers:
    opened = open_games.for_reading(record)
    game = opened.game
    where: Literal["this_game", "new_game"] = (
        "this_game" if seating.may_join(opened) else "new_game"
    )
    return {
        "seats": [_offer(game, seat) for seat in range(len(game.setup.seats))],
        "latecomer": where if seating.has_room(opened) and not game.over else None,
    }


@call
def depart(record: str, seat: int, bot: Level | None) -> GameState:
    opened = open_games.for_changing(record)
    opened.game.play(str(Departure(seat, bot)))
    return open_games.changed(opened)


@call
def reseat(record: str, seats: Sequence[SeatJson]) -> GameState:
    """The seats are the game's with their names mended, and perhaps a latecomer after them."""
    return open_games.changed(seating.reseated(open_games.for_reading(record), _read(seats)))


@call
def begin_anew(
    record: str, seats: Sequence[SeatJson], seed: str, id: str, now: int, today: str
) -> GameState:
    """A new game for a latecomer, who is the last of the seats. The old game stays as it is."""
    last = open_games.for_reading(record)
    return open_games.changed(seating.with_latecomer(last, _read(seats), seed, id, now, today))


@call
def keep_in_step(record: str, was: str, last: str) -> GameState | None:
    """A rematch with the names and wins that its last game has now. None if it has them."""
    own, before, after = map(open_games.for_reading, (record, was, last))
    mended = seating.in_step(own, before, after)
    return None if mended is own else open_games.changed(mended)


def _read(seats: Sequence[SeatJson]) -> list[Seat]:
    return [read_seat(seat) for seat in seats]


def _offer(game: Game, seat: int) -> SeatOffer:
    if game.over or game.setup.solo or game.setup.seats[seat].bot or not game.variant.open_table:
        return {"leaving": None, "bots": [], "ending": None}
    takers = [] if game.setup.seed is None or game.bots[seat] else levels_of(game.variant)
    stay = cast(Seated, game.position).stay(seat)
    after = game.position if stay else game.position.play(str(Departure(seat)))
    ending: Ending | None = {"winner": after.winner} if after.to_move is None else None
    return {"leaving": stay or "open", "bots": takers, "ending": ending}
