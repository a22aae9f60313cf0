"""Everything a player has, as one JSON Lines file. docs/formats.md describes it.

Each line is written and read by itself, so a file of any size can be done in slices.
"""

import json
import re
from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from diceoclock.core.errors import Damaged, DiceOClockError, quoted
from diceoclock.core.fields import (
    check_version,
    dump,
    load_object,
    optional,
    required,
    timestamp,
)
from diceoclock.league.roster import Roster, RosterJson, read_roster
from diceoclock.play.record import SeriesMark, read_record, read_series_mark, write_record

FORMAT = "diceoclock-backup"
VERSION = 1

Settings = Mapping[str, str | bool]


class ProfileEntry(TypedDict):
    kind: Literal["profile"]
    roster: RosterJson
    settings: Settings


class GameEntry(TypedDict):
    """A record that is not replayed yet. An `unread` one was unreadable when it was exported."""

    kind: Literal["game", "unread"]
    id: str
    record: str


class ResultEntry(TypedDict):
    kind: Literal["result"]
    code: str
    received: int
    series: NotRequired[SeriesMark]


Entry = ProfileEntry | GameEntry | ResultEntry


def header_line(entries: int) -> str:
    return _line({"format": FORMAT, "version": VERSION, "entries": entries})


def profile_line(roster: Roster, settings: Settings) -> str:
    return _line({"kind": "profile", "settings": settings, **roster.to_json()})


def game_line(record_id: str, text: str) -> str:
    try:
        return _line({"kind": "game", "record": json.loads(write_record(read_record(text)))})
    except DiceOClockError:
        return _line({"kind": "unread", "id": record_id, "text": text})


def result_line(code: str, received: int, series: SeriesMark | None = None) -> str:
    return _line(_result_entry(code, received, series))


def _result_entry(code: str, received: int, series: SeriesMark | None) -> ResultEntry:
    entry: ResultEntry = {"kind": "result", "code": code, "received": received}
    if series:
        entry["series"] = series
    return entry


def _line(fields: Mapping[str, object]) -> str:
    return dump(fields) + "\n"


def is_header(line: str) -> bool:
    """Also true of a header that is damaged, so that it is reported as such."""
    return line.lstrip("\ufeff \t").startswith("{") and f'"{FORMAT}"' in line


def is_entry(line: str) -> bool:
    """Recognises a backup that has lost its header. Its codes would make it look like a chat."""
    return line.startswith('{"kind":"')


def _without_nuls(line: str) -> str:
    """ASCII that was saved as UTF-16 and read as UTF-8 has a NUL beside each character.

    We write only ASCII. A name typed into the file may have been misread, and is then refused. It
    shows as a replacement character, or as two characters with no NUL between them.
    """
    if "\ufffd" in line or ("\0" in line and re.search("[^\0]{2}", line)):
        raise Damaged("some of its letters cannot be read; save the file as UTF-8")
    return line.replace("\0", "")


def read_header(line: str) -> int:
    """The number of entries that follow."""
    line = _without_nuls(line)
    header = load_object(line.lstrip("\ufeff"), "it") if is_header(line) else {}
    if header.get("format") != FORMAT:
        raise Damaged("this is not a Dice O'Clock backup")
    check_version(header, VERSION, "the backup")
    return required(header, "entries", int)


def read_entry(line: str) -> Entry:
    entry = load_object(_without_nuls(line), "it")
    kind = required(entry, "kind", str)
    if kind == "result":
        received = timestamp(entry, "received", "its arrival")
        return _result_entry(required(entry, "code", str), received, read_series_mark(entry))
    if kind == "game":
        record = required(entry, "record", dict)
        return {"kind": "game", "id": optional(record, "id", str) or "", "record": dump(record)}
    if kind == "unread":
        text = required(entry, "text", str)
        return {"kind": "unread", "id": required(entry, "id", str), "record": text}
    if kind == "profile":
        given = required(entry, "settings", dict).items()
        settings = {name: value for name, value in given if type(value) in (str, bool)}
        return {"kind": "profile", "roster": read_roster(entry).to_json(), "settings": settings}
    raise Damaged(f"there is no entry of the kind {quoted(kind)}")
