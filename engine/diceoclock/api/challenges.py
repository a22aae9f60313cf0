"""Calls for challenges by link."""

from collections.abc import Sequence
from dataclasses import replace

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.league import podium as podiums
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.league.series import GameTally, Series, all_series, leg_tallies
from diceoclock.league.statements import Statement
from diceoclock.play.game import Game
from diceoclock.play.record import (
    CHALLENGE,
    SEED_DIGITS,
    Record,
    SeriesMark,
    SetupJson,
    challenge_id,
    read_setup,
)
from diceoclock.play.state import GameState
from diceoclock.sharing.code import read_code


@call
def series(
    results: Sequence[SharedResult], statements: Sequence[Statement], roster: RosterJson
) -> Sequence[Series]:
    return all_series(results, statements, Roster(roster))


@call
def podium(
    first: str, results: Sequence[SharedResult], statements: Sequence[Statement], roster: RosterJson
) -> podiums.Podium | None:
    return podiums.podium(first, results, statements, Roster(roster))


@call
def tallies(series: Sequence[Series]) -> Sequence[GameTally]:
    return leg_tallies(series)


def opening_mark(seed: str, player: int) -> SeriesMark:
    """What makes a game of the player's own a challenge that waits for an answer."""
    return {"first": seed[:SEED_DIGITS], "number": 1, "players": [player]}


@call
def begin(setup: SetupJson, player: int, now: int, today: str) -> GameState:
    game = Game(read_setup(setup))
    seed = game.setup.seed or ""
    mark = opening_mark(seed, player)
    return open_games.changed(Record(challenge_id(seed), game, now, today, CHALLENGE, series=mark))


@call
def answer(code: str, player: int | None, now: int, today: str) -> GameState:
    """`player` is None for a later leg of their own series, which the code's result has placed."""
    shared = read_code(code)
    seed, mark = shared.game.setup.seed or "", None
    if player is not None:
        mark = opening_mark(seed, shared.player)
        mark["players"] = [shared.player, player]
    record = Record(challenge_id(seed), Game(shared.game.setup), now, today, CHALLENGE, series=mark)
    return open_games.changed(record)


@call
def revenge(code: str, mark: SeriesMark, seed: str, now: int, today: str) -> GameState:
    """The code's game on new dice. Its id names the leg, so asking again resumes the same dice."""
    game = Game(replace(read_code(code).game.setup, seed=seed))
    name = f"revenge-{mark['first']}-{mark['number']}-{mark['players'][-1]}"
    return open_games.changed(Record(name, game, now, today, CHALLENGE, series=mark))
