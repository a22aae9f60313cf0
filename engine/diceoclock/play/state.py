"""A game as the page draws it."""

from collections.abc import Sequence
from typing import TypedDict, cast

from diceoclock.core.contract import DailyId, Event, GameId, GameOrDaily, Result, VariantId, View
from diceoclock.core.departures import Seated, leavers_of, staying
from diceoclock.core.protocol import Position, last_roll
from diceoclock.play.record import Mode, Record, SeatJson, SetupJson, listed_under, setup_json


class Scene(TypedDict):
    """A position, and what the move that led to it did."""

    to_move: int | None
    winner: int | None
    scores: Sequence[int]
    # The seats that have left, in the order in which they did.
    left: Sequence[int]
    legal: Sequence[str]
    events: Sequence[Event]
    # The faces of that move, if it was a roll.
    rolled: Sequence[int] | None
    view: View


class Progress(TypedDict):
    """What a list of unfinished games shows of one. It lacks the seats that have left."""

    game: GameOrDaily
    variant: VariantId
    mode: Mode
    date: str | None
    seats: Sequence[SeatJson]
    scores: Sequence[int]
    games_won: Sequence[int] | None
    real_dice: bool
    # The number of moves made.
    count: int


class Preview(Scene):
    """All that a table is drawn from."""

    id: str
    count: int
    # The game whose screen draws it. The day's puzzles have a screen of their own.
    game: GameId
    # Of a daily, and of practice on its dice.
    daily: DailyId | None
    setup: SetupJson
    mode: Mode
    date: str | None
    late: bool
    hinted: bool
    results: Sequence[Result]
    games_won: Sequence[int] | None
    # Of a rematch: each seat's wins so far, this game included once it is over.
    tally: Sequence[int] | None
    # By seat, the bot that plays it now. The setup has only those that began the game.
    bots: Sequence[str | None]
    # The seats whose turns follow the mover's, in order, as far as that is known.
    waiting: Sequence[int]
    bot_to_move: bool
    forced_move: str | None
    coached: bool
    reviewable: bool


class GameState(Preview):
    """An open game, with the record to save."""

    record: str


def scene_of(position: Position) -> Scene:
    roll = last_roll(position)
    return {
        "to_move": position.to_move,
        "winner": position.winner,
        "scores": position.scores,
        "left": leavers_of(position),
        "legal": position.legal(),
        "events": position.events,
        "rolled": roll["faces"] if roll else None,
        "view": position.view(),
    }


def progress_of(record: Record) -> Progress:
    game, seats = record.game, setup_json(record.game.setup)["seats"]
    shown, games_won = staying(len(seats), game.left), game.variant.games_won(game.position)
    return {
        "game": listed_under(game.setup, record.date),
        "variant": game.variant.name,
        "mode": record.mode,
        "date": record.date,
        "seats": [seats[seat] for seat in shown],
        "scores": [game.position.scores[seat] for seat in shown],
        "games_won": games_won and [games_won[seat] for seat in shown],
        "real_dice": game.setup.real_dice,
        "count": len(game.moves),
    }


def preview_of(record: Record) -> Preview:
    game, daily = record.game, record.daily
    return {
        **scene_of(game.position),
        "id": record.id,
        "count": len(game.moves),
        "game": game.variant.game,
        "daily": daily.name if daily else None,
        "setup": setup_json(game.setup),
        "mode": record.mode,
        "date": record.date,
        "late": record.late,
        "hinted": record.hinted,
        "results": game.results,
        "games_won": game.variant.games_won(game.position),
        "tally": record.wins if record.tally else None,
        "bots": game.bots,
        "waiting": cast(Seated, game.position).waiting() if game.variant.open_table else [],
        "bot_to_move": game.bot_to_move is not None,
        "forced_move": game.forced_move,
        "coached": game.coached,
        "reviewable": game.reviewable,
    }
