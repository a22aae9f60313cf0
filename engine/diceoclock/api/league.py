"""Calls for sharing results, and for comparing them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.contract import GameId
from diceoclock.league import standings as ranking
from diceoclock.league.results import Rankable, SharedResult
from diceoclock.league.roster import RosterJson, read_roster
from diceoclock.league.standings import HeadToHead, OwnDay, Standing, Week
from diceoclock.play.game import Game
from diceoclock.play.record import CHALLENGE, Record, challenge_id
from diceoclock.play.state import GameState
from diceoclock.sharing import message
from diceoclock.sharing.code import read_code, shared_game, write_code


class ShareText(TypedDict):
    text: str
    # None for a game that cannot be replayed from a code.
    code: str | None


@call
def share(record: str, lines: Sequence[str], player: int, nickname: str, site: str) -> ShareText:
    opened = open_games.for_reading(record)
    code = write_code(shared_game(opened, player, nickname))
    return {"text": message.compose(opened.game, lines, code, site), "code": code}


@call
def share_standings(
    lines: Sequence[str], rows: Sequence[Standing], player: int, nickname: str, site: str
) -> str:
    """The standings with one link. The player's own results go under their present nickname."""

    def signed(code: str) -> str:
        shared = read_code(code)
        own = shared.player == player
        return (own and write_code(replace(shared, nickname=nickname))) or code

    # A reader counts the first of a person's two results, so second ones go last.
    ordered = sorted(rows, key=lambda row: (row["unranked"] == "second", row["received"]))
    return "\n".join([*lines, message.link(site, [signed(row["code"]) for row in ordered])])


@call
def new_challenge(code: str, now: int, today: str) -> GameState:
    setup = read_code(code).game.setup
    record = Record(challenge_id(setup.seed or ""), Game(setup), now, today, CHALLENGE)
    return open_games.changed(record)


@call
def standings(
    results: Sequence[SharedResult], roster: RosterJson, own_days: Sequence[OwnDay]
) -> Sequence[Standing]:
    return ranking.standings(results, read_roster(roster), own_days)


@call
def week_standings(
    game: GameId,
    date: str,
    results: Sequence[SharedResult],
    roster: RosterJson,
    own_days: Sequence[OwnDay],
) -> Week:
    return ranking.week_standings(game, date, results, read_roster(roster), own_days)


@call
def head_to_head(
    friend: int, results: Sequence[Rankable], roster: RosterJson, own_days: Sequence[OwnDay]
) -> Sequence[HeadToHead]:
    return ranking.head_to_head(friend, results, read_roster(roster), own_days)
