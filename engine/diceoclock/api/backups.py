"""Calls for backups, the CSV, and games from the player's other devices.

Each takes a list of any length, so the page can do long work in slices.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Literal, NotRequired, TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import CutShort, DiceOClockError
from diceoclock.history import backup, own_days, spreadsheet
from diceoclock.history.backup import Entry, GameEntry, Settings
from diceoclock.history.merging import Merge, StoredGame, merge_game, stored_game
from diceoclock.league.results import SharedResult, shared_result
from diceoclock.league.roster import RosterJson, read_roster
from diceoclock.play.record import SeriesMark, read_record
from diceoclock.sharing.code import read_code
from diceoclock.sharing.envelope import MARKERS


class GameText(TypedDict):
    id: str
    record: str


class Arrival(TypedDict):
    code: str
    received: int
    series: NotRequired[SeriesMark]


class ArrivingResult(Arrival):
    line: int


class ArrivingGame(TypedDict):
    entry: GameEntry
    # The record that this device has under the same id.
    stored: str | None
    line: int | None


class OwnResult(TypedDict):
    result: SharedResult
    # This device's record of that day.
    stored: str | None


class PossiblyRestored(TypedDict):
    record: str
    # The `play` of each result of that day which it may have been restored from.
    plays: Sequence[int]


@call
def kind_of_text(start: str) -> Literal["backup", "chat", "csv", "empty", "text"]:
    """What a file is, by its first characters."""
    start = start.replace("\0", "")
    first_line = start.lstrip("\ufeff \t\r\n")[:1000].partition("\n")[0]
    if backup.is_header(first_line) or backup.is_entry(first_line):
        return "backup"
    if spreadsheet.is_header(first_line):
        return "csv"
    return "chat" if any(own in start for own in MARKERS) else "text" if first_line else "empty"


@call
def write_start(roster: RosterJson, settings: Settings, games: int, results: int) -> str:
    return backup.header_line(1 + games + results) + backup.profile_line(
        read_roster(roster), settings
    )


@call
def write_games(games: Sequence[GameText]) -> str:
    return "".join(backup.game_line(game["id"], game["record"]) for game in games)


@call
def write_results(results: Sequence[Arrival]) -> str:
    return "".join(backup.result_line(r["code"], r["received"], r.get("series")) for r in results)


@call
def csv_header() -> str:
    return spreadsheet.header()


@call
def csv_games(records: Sequence[str]) -> Sequence[spreadsheet.CsvGame]:
    return spreadsheet.games(records)


@call
def read_header(text: str, line: int) -> int:
    with _on_line(line):
        return backup.read_header(text)


@call
def read_entries(texts: Sequence[str], lines: Sequence[int]) -> Sequence[Entry]:
    """Parses lines, and replays nothing."""
    entries: list[Entry] = []
    try:
        entries.extend(map(backup.read_entry, texts))
    except DiceOClockError as error:
        raise _placed(error, lines[len(entries)]) from None
    return entries


@call
def check_complete(expected: int, found: int, line: int) -> None:
    if found < expected:
        raise _placed(CutShort(f"the file ends after {found} of its {expected} entries"), line)


@call
def replay_results(results: Sequence[ArrivingResult]) -> Sequence[SharedResult]:
    replayed = []
    for result in results:
        code = result["code"]
        with _on_line(result["line"]):
            replayed.append(shared_result(code, read_code(code), result["received"]))
        if "series" in result:
            replayed[-1]["series"] = result["series"]
    return replayed


@call
def merge_games(games: Sequence[ArrivingGame]) -> Sequence[Merge]:
    merges = []
    for game in games:
        with _on_line(game["line"]):
            merges.append(merge_game(game["entry"], game["stored"]))
    return merges


@call
def derive(records: Sequence[str]) -> Sequence[StoredGame]:
    """The summary or progress of each record that can be read."""
    derived = []
    for record in records:
        with suppress(DiceOClockError):
            derived.append(stored_game(read_record(record)) | {"record": record})
    return derived


@call
def days_from_results(results: Sequence[OwnResult]) -> Sequence[GameEntry]:
    """The dailies in results from the player's own devices, but for those already stored."""
    days = (own_days.day_from(own["result"], own["stored"]) for own in results)
    return [day for day in days if day]


@call
def restored_from(games: Sequence[PossiblyRestored]) -> Sequence[bool]:
    return [own_days.restored_from(game["record"], game["plays"]) for game in games]


@contextmanager
def _on_line(line: int | None) -> Iterator[None]:
    try:
        yield
    except DiceOClockError as error:
        raise _placed(error, line) from None


def _placed(error: DiceOClockError, line: int | None) -> DiceOClockError:
    error.line = line
    return error
