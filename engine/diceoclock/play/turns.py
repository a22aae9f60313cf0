"""A game with real dice as a list of turns, and the game that other entries for them make."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from diceoclock.core.departures import is_departure
from diceoclock.core.errors import DiceOClockError, MoveError
from diceoclock.core.protocol import Position
from diceoclock.core.scorekeeping import Place
from diceoclock.play.game import Game

Moves = tuple[str, ...]


def entries_in(moves: Iterable[str]) -> Moves:
    return tuple([move for move in moves if not is_departure(move)])


class Turn(NamedTuple):
    place: Place
    start: Position
    # All that was written while it was at hand: its entries, and anybody's departure.
    moves: Moves = ()
    # The position after each entry.
    steps: tuple[Position, ...] = ()


class Turns:
    """Unless the game is over, the last turn is the one at hand, even before its first entry."""

    def __init__(self, game: Game) -> None:
        """Starts before the game's first move."""
        if not (game.setup.real_dice and game.variant.scorekeeping):
            raise DiceOClockError("only a game with real dice has turns to correct")
        self.game = game
        self.keeping = game.variant.scorekeeping
        # By the text of their places, in the order of play.
        self.by_key: dict[str, Turn] = {}
        self.at_hand: Turn | None = None
        self._reach(game.position_at(0))

    def _reach(self, position: Position) -> None:
        self.position = position
        place = None if position.to_move is None else self.keeping.place(position)
        if not (self.at_hand and self.at_hand.place == place):
            self.at_hand = Turn(place, position) if place else None
            self.key = str(place) if place else None
        if self.at_hand and self.key:
            self.by_key[self.key] = self.at_hand

    def write(self, move: str) -> bool:
        """False, and nothing is written, if the rules refuse it."""
        if not (self.at_hand and self.key):
            return False
        try:
            after = self.position.play(move)
        except MoveError:
            return False
        place, start, moves, steps = self.at_hand
        steps = steps if is_departure(move) else (*steps, after)
        self.at_hand = self.by_key[self.key] = Turn(place, start, (*moves, move), steps)
        self._reach(after)
        return True

    def written(self) -> dict[str, Moves]:
        return {key: turn.moves for key, turn in self.by_key.items() if turn.moves}

    def settled(self, wanted: Mapping[str, Moves]) -> tuple["Turns", str | None]:
        """The game with these moves in its turns, each settled from what comes before it.

        It stops at a turn that does not end. If others wait behind that turn, its key is given
        too, since the players must say how it went.
        """
        new, waiting = Turns(self.game), dict(wanted)
        # The turns before the first change need no replay.
        for key, turn in self.by_key.items():
            if key == self.key or waiting.get(key, ()) != turn.moves:
                new._reach(turn.start)
                break
            new.by_key[key] = turn
            waiting.pop(key, None)
        else:
            new._reach(self.position)
        while (at_hand := new.key) and at_hand in waiting:
            fits = True
            for move in waiting.pop(at_hand):
                if is_departure(move):
                    new.write(move)
                elif fits:
                    fits = new.key == at_hand and new.write(move)
            if new.key == at_hand and any(waiting.values()):
                return new, at_hand
        # Somebody who left in a turn that now goes has still left, unless the game ends first.
        for moves in waiting.values():
            for move in filter(is_departure, moves):
                new.write(move)
        return new, None


def turns_of(game: Game) -> Turns:
    turns = Turns(game)
    for move in game.moves:
        turns.write(move)
    return turns
