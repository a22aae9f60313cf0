"""Calls for starting and playing a game. Each answers with the table to draw and save."""

from dataclasses import replace

from diceoclock.api import open_games
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.fields import Json
from diceoclock.core.protocol import Position
from diceoclock.core.setup import Seat
from diceoclock.play import roll_off
from diceoclock.play.bots import bot_named
from diceoclock.play.daily import daily_game
from diceoclock.play.game import Game
from diceoclock.play.record import DAILY, PRACTICE, Record, daily_id, read_setup, setup_json


def new_game(setup: Json, with_roll_off: bool, id: str, now: int, today: str) -> Json:
    chosen = read_setup(setup)
    passes: list[Json] = []
    if with_roll_off and not chosen.solo and not chosen.real_dice:
        starter, rolled = roll_off.roll_off(chosen)
        players = len(chosen.seats)
        passes = [{str((s - starter) % players): dice for s, dice in p.items()} for p in rolled]
        chosen = roll_off.started_by(chosen, starter)
    return table_of(Record(id, Game(chosen), now, today)) | {"roll_off": passes}


def new_daily(game: str, date: str, now: int, today: str) -> Json:
    return table_of(Record(daily_id(game, date), daily_game(game, date), now, today, DAILY, date))


def new_practice(game: str, date: str, id: str, now: int, today: str) -> Json:
    return table_of(Record(id, daily_game(game, date), now, today, PRACTICE, date))


def rematch(record: str, seed: str, id: str, now: int, today: str) -> Json:
    """The same table on new dice, with the starter moved on."""
    setup = open_games.borrow(record).game.setup
    setup = replace(roll_off.started_by(setup, 1), seed=None if setup.real_dice else seed)
    return table_of(Record(id, Game(setup), now, today))


def open_game(record: str) -> Json:
    # The stored text goes back as it came, since a save compares it with what is stored.
    return table_of(open_games.take(record)) | {"record": record}


def move(record: str, move: str | None) -> Json:
    """Makes a move, or with None lets the bot in the mover's seat make its own."""
    opened = open_games.take(record)
    game = opened.game
    seat = Seat() if game.over else game.setup.seats[game.position.to_move or 0]
    if move is None:
        if seat.bot is None:
            raise DiceOClockError("no bot is to move")
        move = bot_named(game.variant, seat.bot)(game.position)
    game.play(move)
    return table_of(opened)


def undo(record: str) -> Json:
    opened = open_games.take(record)
    opened.game.undo()
    return table_of(opened)


def table_of(record: Record) -> Json:
    game = record.game
    return moment_of(game.position) | {
        "id": record.id,
        "record": open_games.put_back(record),
        "count": len(game.moves),
        "game": game.variant.game,
        "setup": setup_json(game.setup),
        "mode": record.mode,
        "date": record.date,
        "late": record.late,
        "hinted": record.hinted,
        "results": [game.position.result(seat) for seat in range(len(game.setup.seats))],
        "coached": game.coached,
        "reviewable": game.reviewable,
    }


def moment_of(position: Position) -> Json:
    return {
        "to_move": position.to_move,
        "winner": position.winner,
        "scores": position.scores,
        "legal": position.legal(),
        "events": position.events,
        "view": position.view(),
    }
