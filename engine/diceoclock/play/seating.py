"""Changes to who sits at a table: a latecomer, mended names, and the seats of the next game."""

from collections.abc import Sequence
from dataclasses import replace

from diceoclock.core.errors import BadSetup
from diceoclock.core.setup import MAX_PLAYERS, Seat
from diceoclock.play.game import Game
from diceoclock.play.record import FREE, Follows, Record

# A game that follows one begun longer ago than this starts a new tally.
_EVENING_MS = 12 * 3_600_000

# A seat of the next game, with its place in the last one. A newcomer has none.
Place = tuple[Seat, int | None]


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
    return _with_seats(record, seats, record.tally and record.tally + (0,) * joins)


def with_latecomer(
    record: Record, seats: Sequence[Seat], seed: str, id: str, now: int, today: str
) -> Record:
    """A new game for those still at the table and the last of `seats`."""
    if not _checked(record, seats):
        raise BadSetup("there is no latecomer among the seats")
    places = [*_staying(record, seats, range(len(seats) - 1)), (seats[-1], None)]
    new = _next_game(record, places, seed, id, now, today)
    return new if any(new.tally) else replace(new, tally=())


def rematch(record: Record, seed: str, id: str, now: int, today: str) -> Record:
    """The next seat starts. Whoever departed stays out, unless a person and a rival would lack."""
    seats = record.game.setup.seats
    order = [*range(1, len(seats)), 0]
    places = _staying(record, seats, order)
    if len(places) < 2 or all(seat.bot for seat, _ in places):
        places = [(seats[place], place) for place in order]
    return _next_game(record, places, seed, id, now, today)


def in_step(record: Record, was: Record, last: Record) -> Record:
    """A rematch, once the game that it follows has changed from `was` to `last`."""
    if record.follows is None or record.follows["id"] != last.id:
        return record
    seats = record.game.setup.seats
    places = [*record.follows["places"], *[None] * len(seats)][: len(seats)]
    pairs = dict(enumerate(zip(was.game.setup.seats, last.game.setup.seats, strict=False)))
    # A name that was mended in the rematch itself stays.
    names = [
        pairs[place][1].name if place in pairs and pairs[place][0].name == seat.name else seat.name
        for seat, place in zip(seats, places, strict=True)
    ]
    named, tally = renamed(seats, names), _tally(last, places, record.started)
    tally = tally if record.tally or any(tally) else ()
    return record if (named, tally) == (seats, record.tally) else _with_seats(record, named, tally)


def renamed(seats: Sequence[Seat], names: Sequence[str]) -> tuple[Seat, ...]:
    """A seat keeps its name if the new one would make it a namesake of another."""
    for place in reversed(range(len(seats))):
        name, old = names[place], seats[place].name
        if name and name != old and [own.casefold() for own in names].count(name.casefold()) > 1:
            return renamed(seats, [*names[:place], old, *names[place + 1 :]])
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def _with_seats(record: Record, seats: Sequence[Seat], tally: tuple[int, ...]) -> Record:
    game = Game(replace(record.game.setup, seats=tuple(seats)))
    game.restore(record.game.moves)
    return replace(record, game=game, tally=tally, reseats=record.reseats + 1)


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
    game = record.game
    return [
        (Seat(bot=game.bots[place]), None) if place in game.departed else (seats[place], place)
        for place in order
        if place not in game.left
    ]


def _next_game(
    record: Record, places: Sequence[Place], seed: str, id: str, now: int, today: str
) -> Record:
    last = record.game.setup
    seats, earlier = tuple(seat for seat, _ in places), [place for _, place in places]
    game = Game(replace(last, seats=seats, seed=None if last.real_dice else seed))
    follows: Follows | None = None if game.setup.solo else {"id": record.id, "places": earlier}
    return Record(id, game, now, today, tally=_tally(record, earlier, now), follows=follows)


def _tally(last: Record, places: Sequence[int | None], now: int) -> tuple[int, ...]:
    if last.game.setup.solo or now - last.started >= _EVENING_MS:
        return ()
    wins: dict[int | None, int] = dict(enumerate(last.wins))
    return tuple(wins.get(place, 0) for place in places)
