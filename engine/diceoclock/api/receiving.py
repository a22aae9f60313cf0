"""Calls for reading a link, a chat or a backup, and for planning what it would change.

A text is read in slices, between other calls. Its reader is kept under a name meanwhile.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import DiceOClockError
from diceoclock.history import spreadsheet
from diceoclock.history.backup import BackupEnd, BackupReader, LineProblem, is_backup
from diceoclock.history.changes import changes_of
from diceoclock.history.copies import GameFact
from diceoclock.history.news import news
from diceoclock.league.links import Links, links_of
from diceoclock.league.results import ResultFact, result_fact
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.sharing.chat import ChatReader

_PROBLEMS_SHOWN = 50
# About 25 ms in Pyodide.
_SLICE_WORK = 650_000
_GAMES_AT_ONCE = 200
_RESTARTED = "the engine was restarted while it read the text"


class ChatSlice(TypedDict):
    # The page fills in `received`.
    results: Sequence[ResultFact]
    # The share of the chat that has been read. It is 1 only at the end.
    done: float


class ChatEnd(Links):
    # The first problems, and how many there are.
    problems: Sequence[LineProblem]
    problem_count: int


_chats: dict[str, ChatReader] = {}
_backups: dict[str, BackupReader] = {}
_games: dict[str, Iterator[GameFact]] = {}


@call
def kind_of_text(start: str) -> Literal["backup", "chat", "csv"]:
    """What a text is, by its first characters. Any text can be read as a chat."""
    start = start.replace("\0", "")
    first_line = start.lstrip("\ufeff \t\r\n")[:1000].partition("\n")[0]
    return "backup" if is_backup(start) else "csv" if spreadsheet.is_header(first_line) else "chat"


@call
def add_to_chat(name: str, text: str) -> None:
    _chats.setdefault(name, ChatReader()).add(text)


@call
def read_chat(name: str, pieces: int) -> ChatSlice:
    """Reads on. `pieces` is the number of texts added."""
    reader = _chat(name, pieces)
    results = [result_fact(code, 0) for code, _ in reader.read(_SLICE_WORK)]
    return {"results": results, "done": reader.done}


@call
def end_chat(name: str, pieces: int, roster: RosterJson, today: str, at: int) -> ChatEnd:
    reader = _chat(name, pieces)
    return {
        **links_of(reader, Roster(roster), today, at),
        "problems": [{"line": p.line, "cause": p.cause} for p in reader.problems[:_PROBLEMS_SHOWN]],
        "problem_count": reader.problem_count,
    }


@call
def begin_backup(name: str, now: int, stored_here: bool) -> None:
    _backups[name] = BackupReader(now, stored_here)


@call
def read_backup(name: str, lines: Sequence[str]) -> Sequence[ResultFact]:
    return _backup(name).read(lines)


@call
def end_backup(name: str) -> BackupEnd:
    """Its games are left for `next_games`, since years of them are too much for one answer."""
    end = _backup(name).end()
    _games[name] = iter(end["games"])
    return {**end, "games": []}


@call
def next_games(name: str) -> Sequence[GameFact]:
    """Empty after the last."""
    _backup(name)
    return list(islice(_games[name], _GAMES_AT_ONCE))


@call
def forget(name: str) -> None:
    _chats.pop(name, None)
    _backups.pop(name, None)
    _games.pop(name, None)


def _chat(name: str, pieces: int) -> ChatReader:
    reader = _chats.setdefault(name, ChatReader())
    if reader.pieces != pieces:
        raise DiceOClockError(_RESTARTED)
    return reader


def _backup(name: str) -> BackupReader:
    if name not in _backups:
        raise DiceOClockError(_RESTARTED)
    return _backups[name]


call(news, "receiving.news")
call(changes_of, "receiving.changes")
