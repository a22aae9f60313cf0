"""Changes to who sits at a table: a latecomer, mended names, and the seats of the next game."""

from collections.abc import Sequence
from dataclasses import replace

from diceoclock.core.errors import BadSetup
from diceoclock.core.setup import MAX_PLAYERS, Seat
from diceoclock.play.game import Game
from diceoclock.play.record import FREE, Record

# A game that follows one begun longer ago than this starts a new tally.
_EVENING_MS = 12 * 3_600_000

# A seat of the next game, with its wins so far.
Place = tuple[Seat, int]


def has_own_seats(record: Record) -> bool:
    """A daily, a challenge and practice are named and shared by their setup, so it is fixed."""
    return record.mode == FREE and record.series is None


def has_room(record: Record) -> bool:
    """Whether a latecomer could play, in this game or in a new one."""
    game = record.game
    seated = len(game.setup.seats) - len(game.left)
    return has_own_seats(record) and game.variant.open_table and seated < MAX_PLAYERS


def may_join(record: Record) -> bool:
    """Until the first round is over, one more seat changes nobody's turn."""
    game = record.game
    if not has_room(record) or len(game.setup.seats) == MAX_PLAYERS:
        return False
    wider = game.variant.start(replace(game.setup, seats=(*game.setup.seats, Seat())))
    for move, (_, _, after) in zip(game.moves, game.steps(), strict=True):
        wider = wider.play(move)
        if wider.to_move != after.to_move:
            return False
    return True


def reseated(record: Record, seats: Sequence[Seat]) -> Record:
    """The game with its people's names mended, and with a latecomer if there is one more seat."""
    game = record.game
    joins = _checked(record, seats)
    if joins and not may_join(record):
        raise BadSetup("a latecomer joins only before the first round is over")
    if repr(tuple(seats)) == repr(game.setup.seats):  # equal seats may differ in their animals
        return record
    changed = Game(replace(game.setup, seats=tuple(seats)))
    changed.restore(game.moves)
    tally = record.tally and record.tally + (0,) * joins
    return replace(record, game=changed, tally=tally, corrections=record.corrections + 1)


def with_latecomer(
    record: Record, seats: Sequence[Seat], seed: str, now: int
) -> tuple[Game, tuple[int, ...]]:
    """A new game and its tally, for those still at the table and the last of `seats`."""
    if not _checked(record, seats):
        raise BadSetup("there is no latecomer among the seats")
    places = [*_staying(record, seats, range(len(seats) - 1)), (seats[-1], 0)]
    game, tally = _next_game(record, places, seed, now)
    return game, tally if any(tally) else ()


def rematch(record: Record, seed: str, now: int) -> tuple[Game, tuple[int, ...]]:
    """The next seat starts. Whoever departed stays out, unless a person and a rival would lack."""
    seats = record.game.setup.seats
    order = [*range(1, len(seats)), 0]
    places = _staying(record, seats, order)
    if len(places) < 2 or all(seat.bot for seat, _ in places):
        places = [(seats[place], record.wins[place]) for place in order]
    return _next_game(record, places, seed, now)


def _checked(record: Record, seats: Sequence[Seat]) -> bool:
    """Whether the seats have a latecomer. Raises `BadSetup` if more than names has changed."""
    game, count = record.game, len(record.game.setup.seats)
    if not has_own_seats(record):
        raise BadSetup("the seat of a daily, a challenge or practice cannot be changed")
    if len(seats) - count not in (0, 1) or any(
        (old.bot, old.head_start) != (new.bot, new.head_start)
        for old, new in zip(game.setup.seats, seats, strict=False)
    ):
        raise BadSetup("only names can be mended, and one latecomer seated")
    if len(seats) > count and not game.variant.open_table:
        raise BadSetup(f"in {game.variant.name} nobody joins")
    return len(seats) > count


def _staying(record: Record, seats: Sequence[Seat], order: Sequence[int]) -> list[Place]:
    """A bot that took a seat keeps it as its own, without the person's wins."""
    game, wins = record.game, record.wins
    return [
        (Seat(bot=game.bots[place]), 0) if place in game.departed else (seats[place], wins[place])
        for place in order
        if place not in game.left
    ]


def _next_game(
    record: Record, places: Sequence[Place], seed: str, now: int
) -> tuple[Game, tuple[int, ...]]:
    last = record.game.setup
    seats = tuple(seat for seat, _ in places)
    setup = replace(last, seats=seats, seed=None if last.real_dice else seed)
    same_evening = not setup.solo and now - record.started < _EVENING_MS
    return Game(setup), tuple(wins for _, wins in places) if same_evening else ()
