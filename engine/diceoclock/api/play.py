"""Calls for starting and playing a game."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.contract import DailyId
from diceoclock.core.errors import DiceOClockError
from diceoclock.dailies import daily_named
from diceoclock.play.bots import bot_named
from diceoclock.play.game import Game, daily_game
from diceoclock.play.record import DAILY, PRACTICE, Record, SetupJson, read_setup
from diceoclock.play.roll_off import roll_off, started_by
from diceoclock.play.state import GameState, preview_of


class NewGame(TypedDict):
    state: GameState
    # For each pass of the roll-off, each seat's dice. A seat that has dropped out has none.
    roll_off: Sequence[Sequence[Sequence[int]]]


@call
def ping() -> bool:
    return True


@call
def new_game(setup: SetupJson, with_roll_off: bool, id: str, now: int, today: str) -> NewGame:
    chosen = read_setup(setup)
    passes = []
    if with_roll_off and not chosen.solo and not chosen.real_dice:
        starter, rolled = roll_off(chosen)
        order = [*range(starter, len(chosen.seats)), *range(starter)]
        passes = [[dice.get(seat, []) for seat in order] for dice in rolled]
        chosen = started_by(chosen, starter)
    return {"state": open_games.changed(Record(id, Game(chosen), now, today)), "roll_off": passes}


@call
def new_daily(daily: DailyId, date: str, now: int, today: str) -> GameState:
    name = daily_named(daily).record_id(date)
    return open_games.changed(Record(name, daily_game(daily, date), now, today, DAILY, date))


@call
def new_practice(daily: DailyId, date: str, id: str, now: int, today: str) -> GameState:
    return open_games.changed(Record(id, daily_game(daily, date), now, today, PRACTICE, date))


@call
def rematch(record: str, seed: str, id: str, now: int, today: str) -> GameState:
    """The same players on new dice. The next seat starts, and the tally of wins goes on."""
    from diceoclock.play import seating  # a move does not need it

    return open_games.changed(seating.rematch(open_games.for_reading(record), seed, id, now, today))


@call
def open_game(record: str) -> GameState:
    """The text goes back as it came, since a save compares it with what is stored."""
    return {**preview_of(open_games.for_reading(record)), "record": record}


@call
def move(record: str, move: str) -> GameState:
    opened = open_games.for_changing(record)
    opened.game.play(move)
    return open_games.changed(opened)


@call
def bot_move(record: str) -> GameState:
    game = open_games.for_reading(record).game
    if game.bot_to_move is None:
        raise DiceOClockError("no bot is to move")
    return move(record, bot_named(game.variant, game.bot_to_move)(game.position))


@call
def undo(record: str) -> GameState:
    opened = open_games.for_changing(record)
    opened.game.undo()
    return open_games.changed(opened)
