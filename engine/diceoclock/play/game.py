"""A game is its setup plus its list of moves."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from sys import maxsize
from typing import Self

from diceoclock.core.contract import Result
from diceoclock.core.dates import date_text
from diceoclock.core.departures import Departure, is_departure, leavers_of, read_departure
from diceoclock.core.errors import (
    BadSetup,
    DiceOClockError,
    IllegalMove,
    move_text,
    quoted,
    seed_text,
    whole_number,
    wrong_type,
)
from diceoclock.core.protocol import ROLL, AnyVariant, Position, drawing, move_name
from diceoclock.core.seats import with_seat
from diceoclock.core.setup import Format, Seat, Setup, check_player_count
from diceoclock.dailies import daily_of, daily_setup
from diceoclock.play.bots import bot_named
from diceoclock.play.variants import variant_named

# The position before a move, the move as `legal` names it, and the position after.
Transition = tuple[Position, str, Position]
_NOT_PICKLED = ("variant", "_earlier")
_NO_SEED = "this game has no seed, so write the faces that were rolled, or give it a seed"


class Game:
    """`moves` holds every move so far, each roll written out with its faces, and each departure."""

    def __init__(self, setup: Setup) -> None:
        if not isinstance(setup, Setup):
            raise wrong_type("a game's setup", "a Setup; new_game('clock') makes a game", setup)
        self.variant = variant_named(setup.variant)
        if setup.variant != self.variant.name:
            setup = replace(setup, variant=self.variant.name)
        if setup.format is None and self.variant.formats:
            setup = replace(setup, format=self.variant.default_format)
        _check(setup, self.variant)
        self.setup = setup
        self.position: Position = self.variant.start(setup)
        self.moves: list[str] = []
        # By seat, the bot that plays it now.
        self.bots = tuple(seat.bot for seat in setup.seats)
        # The positions before the first moves, as far as `undo` has needed them.
        self._earlier: list[Position] = []

    def __str__(self) -> str:
        return drawing(self.position, self.variant.wording.picture, lambda n: self.name_of(n - 1))

    def __repr__(self) -> str:
        stage = "over" if self.over else f"seat {self.position.to_move} to move"
        return f"<Game of {self.setup.variant}: scores {self.position.scores}, {stage}>"

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), moves=list(self.moves), _earlier=list(self._earlier))
        return twin

    def __getstate__(self) -> dict[str, object]:
        """A variant holds functions, which cannot be pickled, so only its name is kept."""
        return {name: own for name, own in vars(self).items() if name not in _NOT_PICKLED}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.variant = variant_named(self.setup.variant)
        self._earlier = []

    def name_of(self, place: int) -> str:
        seat = self.setup.seats[place]
        return seat.name or f"{(seat.bot or 'player').title()} {place + 1}"

    @property
    def over(self) -> bool:
        return self.position.to_move is None

    @property
    def legal(self) -> tuple[str, ...]:
        return self.position.legal()

    @property
    def results(self) -> list[Result]:
        return [self.position.result(seat) for seat in range(len(self.setup.seats))]

    @property
    def coached(self) -> bool:
        """Whether the game is solved, and its moves say enough for hints and a review."""
        rolls_known = self.variant.reviews_real_dice or not self.setup.real_dice
        return self.variant.strategy is not None and rolls_known

    @property
    def bot_to_move(self) -> str | None:
        """The name of the mover's bot, if the mover is one."""
        seat = self.position.to_move
        return None if seat is None else self.bots[seat]

    @property
    def left(self) -> tuple[int, ...]:
        return leavers_of(self.position)

    @property
    def departed(self) -> list[int]:
        """The seats whose people have left, or have handed them to a bot."""
        seats = enumerate(self.setup.seats)
        return [n for n, seat in seats if n in self.left or seat.bot != self.bots[n]]

    def departure_of(self, seat: int) -> int | None:
        """The number of the move, from 0, by which a seat's person departed, if one did."""
        if seat not in self.departed:
            return None
        entries = ((n, move) for n, move in enumerate(self.moves) if is_departure(move))
        return next(n for n, move in entries if read_departure(move).seat == seat)

    def is_own_move(self, seat: int, number: int) -> bool:
        """Whether a move in a seat's turn was made by whoever began the game there."""
        departure = self.departure_of(seat)
        if departure is not None and number >= departure:
            return False
        return not (self.variant.open_table and is_departure(self.moves[number]))

    @property
    def forced_move(self) -> str | None:
        """The only move, unless it is a roll. Nobody needs to be asked for it."""
        legal = self.legal
        return legal[0] if len(legal) == 1 and legal[0] != ROLL else None

    @property
    def reviewable(self) -> bool:
        return self.over and self.coached

    def play(self, move: str | int | Sequence[int]) -> Position:
        """Makes one move, or raises a `MoveError` and leaves the game as it was."""
        move = move_text(move)
        if not move.islower() or " " in move:
            plain = "".join(move.lower().split())
            move = plain if plain in self.legal else move
        if self._departs(move):
            return self._depart(read_departure(move))
        written = self._written(move)
        position = self.position.play(written)
        if self.setup.seed is not None and move != ROLL and move not in self.legal:
            raise IllegalMove(move, f"the dice come from the seed, so write {ROLL}")
        self.position = position
        self.moves.append(written)
        return position

    def _departs(self, move: str) -> bool:
        return is_departure(move) and move not in self.legal

    def _depart(self, departure: Departure) -> Position:
        move, (seat, bot) = str(departure), departure
        if not self.variant.open_table:
            raise IllegalMove(move, f"in {self.variant.name} nobody leaves or hands over a seat")
        position = self.position.play(move)
        if self.bots[seat] if bot else self.setup.seats[seat].bot:
            raise IllegalMove(move, "that seat is a bot's")
        if bot:
            if self.setup.seed is None:
                raise IllegalMove(move, "a bot needs the app's dice")
            try:
                bot_named(self.variant, bot)
            except BadSetup as error:
                raise IllegalMove(move, str(error)) from None
            self.bots = with_seat(self.bots, seat, bot)
        self.position = position
        self.moves.append(move)
        return position

    def play_on(
        self, choose: Callable[[Position, tuple[str, ...]], str], most: int = maxsize
    ) -> None:
        """Plays a seeded game to its end, or until it has `most` moves.

        `choose` is asked only where there is a choice, and must answer with one of those moves.
        """
        seed, position, moves = self.setup.seed, self.position, self.moves
        if seed is None:
            raise IllegalMove(ROLL, _NO_SEED)
        for _ in range(most - len(moves)):
            legal = position.legal()
            if not legal:
                break
            move = choose(position, legal) if len(legal) > 1 else legal[0]
            if move == ROLL:
                move = position.draw(seed)
            self.position = position = position.play(move)
            moves.append(move)

    def _written(self, move: str) -> str:
        if move != ROLL:
            return move
        if self.over:
            raise IllegalMove(move, "the game is over")
        if ROLL not in self.legal:
            raise IllegalMove(move, f"the moves open now are {', '.join(self.legal)}")
        if self.setup.seed is None:
            raise IllegalMove(move, _NO_SEED)
        return self.position.draw(self.setup.seed)

    def restore(self, moves: Iterable[str]) -> None:
        """Replays written moves, and refuses any roll that is not the seed's."""
        seed = self.setup.seed
        for move in moves:
            if self._departs(move):
                self._depart(read_departure(move))
                continue
            before = self.position
            position = before.play(move)
            if seed is not None and move not in before.legal() and move != before.draw(seed):
                raise IllegalMove(move, "the seed does not give that roll")
            self.position = position
            self.moves.append(move)

    def undo(self) -> None:
        """Takes back the last move of a game without a seed."""
        if self.setup.seed is not None:
            raise DiceOClockError("a game with the app's dice has no undo")
        if not self.moves:
            raise DiceOClockError("there is no move to undo")
        earlier = self._earlier = self._earlier or [self.position_at(0)]
        for move in self.moves[len(earlier) - 1 : -1]:
            earlier.append(earlier[-1].play(move))
        self.position = earlier.pop()
        self.moves.pop()

    def position_at(self, moves_made: int) -> Position:
        position: Position = self.variant.start(self.setup)
        for move in self.moves[:moves_made]:
            position = position.play(move)
        return position

    def steps(self) -> Iterator[Transition]:
        before: Position = self.variant.start(self.setup)
        for move in self.moves:
            after = before.play(move)
            yield before, move_name(before, move), after
            before = after


def new_game(
    variant: str, players: int = 1, *, seed: str | int | None = None, **match_format: int
) -> Game:
    """A game for unnamed players. TOP 3 takes one of `attempts`, `points` and `games`."""
    players = whole_number("the number of players", players)
    check_player_count(players)
    dice = None if seed is None else seed_text(seed)
    return Game(Setup(variant, (Seat(),) * players, one_format(match_format), dice))


def daily_game(game: str, date: str | datetime.date) -> Game:
    """A daily, by its name, for a date or for its text as YYYY-MM-DD."""
    return Game(daily_setup(game, date_text(date)))


def par(game: str, date: str | datetime.date) -> Result:
    """The best result for someone who knew the day's dice."""
    day = date_text(date)
    return daily_of(daily_setup(game, day), day).par(day)


def one_format(lengths: dict[str, int]) -> Format | None:
    if len(lengths) > 1:
        raise BadSetup(f"a match has one format, not {' and '.join(lengths)}")
    formats = (Format(kind, whole_number(kind, length)) for kind, length in lengths.items())
    return next(formats, None)


def _check(setup: Setup, variant: AnyVariant) -> None:
    if setup.format:
        kind, length = setup.format.kind, setup.format.length
        if kind not in variant.formats:
            raise BadSetup(f"{variant.name} has no format {quoted(kind)}")
        limit = variant.formats[kind].limit
        if not 1 <= length <= limit:
            raise BadSetup(f"the number of {kind} must be 1 to {limit}, not {length}")
    for seat in setup.seats:
        if seat.head_start and not variant.max_head_start:
            raise BadSetup(f"{variant.name} has no head start")
        if not 0 <= seat.head_start <= variant.max_head_start:
            raise BadSetup(f"a head start is 0 to {variant.max_head_start}, not {seat.head_start}")
        if seat.bot is not None:
            bot_named(variant, seat.bot)
            if setup.seed is None:
                raise BadSetup("a bot needs the app's dice")
