"""Calls that write a backup and the CSV. Each takes a list, so the page can work in slices."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.api.registry import call
from diceoclock.history import backup, spreadsheet
from diceoclock.history.copies import GameFact


class ReceivedCode(TypedDict):
    code: str
    received: int


@call
def game_lines(games: Sequence[GameFact], me: int) -> Sequence[str]:
    return [backup.game_line(game, me) for game in games]


@call
def result_lines(results: Sequence[ReceivedCode]) -> str:
    return "".join(backup.result_line(own["code"], own["received"]) for own in results)


call(backup.first_lines, "backups.first_lines")
call(spreadsheet.header, "backups.csv_header")
call(spreadsheet.games, "backups.csv_games")
