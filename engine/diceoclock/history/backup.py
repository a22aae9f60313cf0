"""Every fact that a player has, as one JSON Lines file. docs/formats.md describes it.

Each line is written and read by itself, so a file of any size can be done in slices.

A text is a backup if one of its lines starts in the first 16 KB, so it may come in any file that a
chat can, and then has a chat's limit. A byte order mark, CRLF, blank lines and UTF-16 are accepted.
Reading replays games and checks a result's checksum. An id or a time that no device could have
makes a line damaged.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TypedDict

from diceoclock.core.errors import Cause, Damaged, DiceOClockError, TooNew, quoted
from diceoclock.core.fields import (
    LAST_TIMESTAMP,
    Unchecked,
    check_version,
    dump,
    load_object,
    required,
    timestamp,
)
from diceoclock.history.copies import GameFact
from diceoclock.history.missed import Missed, read_missed
from diceoclock.history.news import Profile, Settings, new_statements
from diceoclock.history.version_1 import Upgrade
from diceoclock.league.results import ResultFact, result_fact
from diceoclock.league.statements import Statement, in_order, read_device, read_statement
from diceoclock.play.record import PLAYER_IDS, read_record, write_record

FORMAT = "diceoclock-backup"
VERSION = 2
_HEADER = f'"{FORMAT}"'
_ENTRY = re.compile(r'\{\s*"kind"\s*:\s*"(profile|statement|missed|game|unread|result)"')


class LineProblem(TypedDict):
    line: int
    cause: Cause


class BackupEnd(TypedDict):
    """All of a backup but its results, which are given as they are read."""

    profile: Profile
    games: Sequence[GameFact]
    statements: Sequence[Statement]
    missed: Sequence[Missed]
    problems: Sequence[LineProblem]


def first_lines(
    me: int,
    settings: Settings,
    statements: Sequence[Statement],
    missed: Sequence[Missed],
    rest: int,
) -> str:
    """`rest` is the number of games and results that follow."""
    # The profile says which id is the player's.
    said = [
        own
        for own in new_statements([], in_order(statements))
        if own["kind"] != "id" and (own["kind"], own["devices"]) != ("mine", [me])
    ]
    entries: list[Mapping[str, object]] = [
        {"kind": "profile", "settings": dict(sorted(settings.items())), "me": me},
        *({"kind": "statement", "statement": read_statement(own)} for own in in_order(said)),
        *({"kind": "missed", **own} for own in sorted(missed, key=lambda own: own["due"])),
    ]
    header = {"format": FORMAT, "version": VERSION, "entries": len(entries) + rest}
    return "".join(map(_line, [header, *entries]))


def game_line(game: GameFact, me: int) -> str:
    device = {} if game["device"] in (None, me) else {"device": game["device"]}
    try:
        record = read_record(game["record"])
    except DiceOClockError:
        return _line({"kind": "unread", "id": game["id"], "text": game["record"], **device})
    # Stars go by the order in which a watch's games ended.
    timed = record.game.variant.collection and record.game.over
    ended = {"touched": min(game["touched"], LAST_TIMESTAMP)} if timed else {}
    return _line({"kind": "game", "record": json.loads(write_record(record)), **device, **ended})


def result_line(code: str, received: int) -> str:
    return _line({"kind": "result", "code": code, "received": received})


def _line(fields: Mapping[str, object]) -> str:
    return dump(fields) + "\n"


def is_backup(start: str) -> bool:
    """Also under a title, and without its header. Its codes would make it look like a chat."""
    return _HEADER in start or _ENTRY.search(start) is not None


class BackupReader:
    """Takes the lines in order. A bad one is noted, and the others are still read."""

    def __init__(self, now: int, stored_here: bool = False) -> None:
        """`stored_here`: the lines are this device's own storage of version 1."""
        self.lines = 0
        self._now, self._stored_here = now, stored_here
        self._upgrade: Upgrade | None = Upgrade(stored_here)
        self._profile: Profile = {"me": None, "settings": {}}
        self._games: list[GameFact] = []
        self._statements: list[Statement] = []
        self._missed: list[Missed] = []
        self._problems: list[LineProblem] = []
        # Lines with no JSON in them, which are a mail's signature if no entry is missing.
        self._strays: list[LineProblem] = []
        self._expected: int | None = None
        self._good = 0

    def read(self, lines: Iterable[str]) -> list[ResultFact]:
        """Raises `TooNew` for a backup of a later release."""
        results = []
        for line in lines:
            self.lines += 1
            if result := self._read_line(line):
                results.append(result)
        return results

    def end(self) -> BackupEnd:
        problems = list(self._problems)
        if self._expected is not None and self._good < self._expected:
            problems += self._strays
            if self._good + len(problems) < self._expected:
                problems.append({"line": self.lines, "cause": "cut"})
        games, statements, me = self._games, self._statements, self._profile["me"]
        if self._upgrade:
            me = self._upgrade.id if me is None else me
            games = self._upgrade.played(games, me)
            statements = statements + self._upgrade.statements(me)
        for game in games:
            # Games of this device have no id of their own, so that they follow the device's.
            own = me if game["device"] is None else game["device"]
            game["device"] = None if self._stored_here and own == me else own
        return {
            "profile": {**self._profile, "me": me},
            "games": games,
            "statements": statements,
            "missed": self._missed,
            "problems": sorted(problems, key=lambda problem: problem["line"]),
        }

    def _read_line(self, line: str) -> ResultFact | None:
        plain = line.replace("\0", "")
        begun = self._expected is not None or self._good or self._problems
        if not plain.strip() or not (begun or is_backup(plain)):
            return None
        is_header = not begun and _HEADER in plain
        try:
            # A title or a quote mark may stand before the object.
            entry = load_object(plain[max(plain.find("{"), 0) : plain.rfind("}") + 1], "it")
            _check_letters(line[line.find("{") :])
            if is_header:
                self._read_header(entry)
                return None
            result = self._read_entry(entry)
        except DiceOClockError as error:
            if is_header and isinstance(error, TooNew):
                raise
            noted = self._problems if "{" in plain else self._strays
            noted.append({"line": self.lines, "cause": error.cause})
            return None
        self._good += 1
        return result

    def _read_header(self, header: Unchecked) -> None:
        check_version(header, VERSION, "the backup")
        self._expected = required(header, "entries", int)
        if header["version"] != 1:
            self._upgrade = None

    def _read_entry(self, entry: Unchecked) -> ResultFact | None:
        kind = required(entry, "kind", str)
        if kind == "result":
            received = timestamp(entry, "received", "its arrival")
            result = result_fact(required(entry, "code", str), received)
            return result if not self._upgrade or self._upgrade.keeps(result, entry) else None
        if kind in ("game", "unread"):
            self._games.append(self._read_game(entry))
            if self._upgrade:
                self._upgrade.note_game(self._games[-1])
        elif kind == "statement":
            said = read_statement(required(entry, "statement", dict))
            self._statements += [said] if said["kind"] != "id" else []
        elif kind == "missed":
            self._missed.append(read_missed(entry))
        elif kind == "profile":
            self._read_profile(entry)
        else:
            raise Damaged(f"there is no entry of the kind {quoted(kind)}")
        return None

    def _read_game(self, entry: Unchecked) -> GameFact:
        if entry["kind"] == "game":
            record = read_record(dump(required(entry, "record", dict)))
            name, text = record.id, write_record(record)
        else:
            name, text = required(entry, "id", str), required(entry, "text", str)
            with suppress(DiceOClockError):
                name = name if self._stored_here else read_record(text).id
        device = None if entry.get("device") is None else read_device(entry["device"], PLAYER_IDS)
        touched = timestamp(entry, "touched", "its time") if entry.get("touched") else self._now
        return {"id": name, "record": text, "device": device, "touched": touched}

    def _read_profile(self, entry: Unchecked) -> None:
        if self._expected is None and "friends" not in entry:
            # The header is lost, but only version 1 has a list of friends.
            self._upgrade = None
        me = read_device(entry.get("me"), PLAYER_IDS)
        given = required(entry, "settings", dict).items()
        if self._upgrade and "friends" in entry:
            self._upgrade.note_friends(me, required(entry, "friends", list))
        if self._profile["me"] is None:
            settings = {name: value for name, value in given if type(value) in (str, bool)}
            self._profile = {"me": me, "settings": settings}


def _check_letters(line: str) -> None:
    """ASCII that was saved as UTF-16 and read as UTF-8 has a NUL beside each character.

    We write only ASCII. A name typed into the file may have been misread, and is then refused. It
    shows as a replacement character, or as two characters with no NUL between them.
    """
    if "\ufffd" in line or ("\0" in line and re.search("[^\0]{2}", line)):
        raise Damaged("some of its letters cannot be read; save the file as UTF-8")
