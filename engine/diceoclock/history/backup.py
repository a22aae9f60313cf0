"""Everything a player has, as one JSON Lines file. docs/formats.md describes it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from diceoclock.core.errors import CutShort, Damaged, DiceOClockError, TooLarge, TooNew, quoted
from diceoclock.core.fields import Json, check_version, dump, load_object, moment, required
from diceoclock.history.results import filed
from diceoclock.history.roster import Roster, read_roster
from diceoclock.play.record import Record, read_record
from diceoclock.sharing.chat import MOST_CHARACTERS
from diceoclock.sharing.code import read_code

FORMAT = "diceoclock-backup"
VERSION = 1


@dataclass
class Backup:
    roster: Roster | None = None
    settings: Json = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    results: dict[str, Json] = field(default_factory=dict)
    # Records that this release cannot read, by id, exactly as they were stored.
    unread: dict[str, str] = field(default_factory=dict)


def write_backup(
    roster: Roster, settings: Json, records: dict[str, str], results: Iterable[Json]
) -> str:
    lines = [{"kind": "profile", "settings": settings} | roster.to_json()]
    for record_id, text in sorted(records.items()):
        try:
            read_record(text)
            lines.append({"kind": "game", "record": json.loads(text)})
        except DiceOClockError:
            lines.append({"kind": "unread", "id": record_id, "text": text})
    arrivals = sorted((result["received"], result["code"]) for result in results)
    lines += [{"kind": "result", "code": code, "received": at} for at, code in arrivals]
    header = {"format": FORMAT, "version": VERSION, "entries": len(lines)}
    return "".join(dump(line) + "\n" for line in [header, *lines])


class BadLine(Damaged):
    """A backup's line that cannot be read."""

    def __init__(self, line: int, error: DiceOClockError) -> None:
        super().__init__(f"line {line}: {error}")
        self.line = line
        self.cause = error.cause


def read_backup(text: str) -> Backup:
    """Reads and replays the whole file, or raises a `BadLine`."""
    if len(text) > MOST_CHARACTERS:
        raise TooLarge(f"the file is over {MOST_CHARACTERS // 10**6} MB")
    rows = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = [(number, row.strip()) for number, row in enumerate(rows, 1) if row.strip()]
    backup = Backup()
    number, header = lines[0] if lines else (1, "")
    try:
        entries = _read_header(header)
        for number, line in lines[1:]:  # noqa: B007 - the error below names it
            _read_entry(backup, load_object(line, "it"))
        if len(lines) - 1 < entries:
            raise CutShort(f"the file ends after {len(lines) - 1} of its {entries} entries")
    except DiceOClockError as error:
        raise BadLine(number, error) from None
    return backup


def _read_header(line: str) -> int:
    header = load_object(line, "it") if line.startswith("{") else {}
    if header.get("format") != FORMAT:
        raise Damaged("this is not a Dice O'Clock backup")
    check_version(header, VERSION, "the backup")
    return required(header, "entries", int)


def _read_entry(backup: Backup, entry: Json) -> None:
    kind = required(entry, "kind", str)
    if kind == "profile":
        backup.roster = read_roster(entry)
        settings = required(entry, "settings", dict).items()
        backup.settings = {name: value for name, value in settings if type(value) in (str, bool)}
    elif kind == "game":
        record = read_record(dump(required(entry, "record", dict)))
        backup.records[record.id] = record
    elif kind == "result":
        code = required(entry, "code", str)
        backup.results[code] = filed(
            code, read_code(code), moment(entry, "received", "its arrival")
        )
    elif kind == "unread":
        text = required(entry, "text", str)
        try:
            record = read_record(text)
            backup.records[record.id] = record
        except (Damaged, TooNew):
            backup.unread[required(entry, "id", str)] = text
    else:
        raise Damaged(f"there is no entry of the kind {quoted(kind)}")


def verdict(incoming: Record, stored: str | None) -> str:
    """`add` or `advance` to store the incoming record; `same` or `keep` to leave ours."""
    if stored is None:
        return "add"
    try:
        ours = read_record(stored)
    except DiceOClockError:
        return "keep"
    moves, known = incoming.game.moves, ours.game.moves
    if ours.game.setup != incoming.game.setup:
        return "keep"
    if moves == known:
        return "same"
    # With real dice, a longer list may be an entry that has since been undone.
    undoable = ours.game.setup.real_dice and not incoming.game.over
    return "advance" if moves[: len(known)] == known and not undoable else "keep"
