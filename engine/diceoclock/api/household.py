"""Calls about the people who play on this device."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import TypedDict

from diceoclock.analysis.habits import Decisions, decisions_of
from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.errors import DiceOClockError
from diceoclock.history.household import Household, Housemate, bearer_at, bearers, household
from diceoclock.history.seatings import Seating, name_key, seating_of
from diceoclock.league.statements import Statement
from diceoclock.play.game import Game
from diceoclock.play.record import read_record
from diceoclock.play.seating import renamed
from diceoclock.play.state import GameState


class SeatWins(TypedDict):
    seat: int
    name: str
    wins: int
    # Whether this game is one of those wins.
    won: bool


class NameMeaning(TypedDict):
    name: str
    # False for a blank name, and for a stand-in such as "Player 2".
    personal: bool
    # The name by which its last bearer goes now, and whether they still bear it.
    person: str | None
    current: bool


@call
def everyone(
    seatings: Sequence[Seating],
    under_way: Sequence[str],
    statements: Sequence[Statement],
    nickname: str,
) -> Household:
    """`under_way` are records."""
    games = {own["id"]: own for own in seatings}
    for record in under_way:
        with suppress(DiceOClockError):
            if own := seating_of(read_record(record)):
                games.setdefault(own["id"], own)
    return household(list(games.values()), statements, nickname)


@call
def wins(people: Sequence[Housemate], record: str) -> Sequence[SeatWins]:
    """Of the people in a finished game, the most first."""
    game = seating_of(open_games.for_reading(record))
    if game is None or not game["counts"]:
        return []
    table = [bearer_at(people, name or "", game["started"])[1] for name in game["names"]]
    winner = None if game["winner"] is None else table[game["winner"]]
    found: list[SeatWins] = [
        {"seat": seat, "name": person["name"], "wins": person["wins"], "won": person is winner}
        for seat, person in enumerate(table)
        if person and not person["removed"] and table.index(person) == seat
    ]
    return sorted(found, key=lambda own: (-own["wins"], not own["won"]))


@call
def meanings(people: Sequence[Housemate], names: Sequence[str]) -> Sequence[NameMeaning]:
    def meaning(name: str) -> NameMeaning:
        until, place = max(bearers(people, name), default=(0, None))
        person = None if place is None else people[place]["name"]
        personal = bool(name_key(name))
        return {"name": name, "personal": personal, "person": person, "current": until == inf}

    return list(map(meaning, names))


@call
def follow_renames(people: Sequence[Housemate], record: str, after: str) -> GameState:
    """A new game that took its seats from another. Their old names would seat new people."""
    new, began = open_games.for_reading(record), open_games.for_reading(after).started
    seats, names = new.game.setup.seats, []
    for seat in seats:
        until, person = bearer_at(people, "" if seat.bot else seat.name, began)
        names.append(person["name"] if person and until != inf else seat.name)
    game = Game(replace(new.game.setup, seats=renamed(seats, names)))
    return open_games.changed(replace(new, game=game))


@call
def decisions(record: str, seat: int) -> Decisions | None:
    game = read_record(record).game
    return decisions_of(game, game.steps(), seat)
