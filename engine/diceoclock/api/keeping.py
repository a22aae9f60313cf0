"""Calls for what is kept: summaries and backups."""

from collections import Counter

from diceoclock.api import open_games
from diceoclock.api.table import table_of
from diceoclock.core.fields import Json
from diceoclock.history import backup
from diceoclock.history.results import filed, restored_record
from diceoclock.history.roster import read_roster
from diceoclock.history.summary import summarise
from diceoclock.play.record import PRACTICE, Record, write_record
from diceoclock.sharing.code import read_code, shared_from, write_code


def wrap_up(record: str, player: int) -> Json:
    """A finished game's summary, and its row for comparing with friends on the same dice."""
    opened = open_games.borrow(record)
    shared = shared_from(opened, player, "")
    code = write_code(shared) if opened.mode != PRACTICE else None
    return {"summary": summarise(opened), "result": code and filed(code, shared, opened.started)}


def export_backup(
    roster: Json, settings: Json, records: dict[str, str], results: list[Json]
) -> str:
    return backup.write_backup(read_roster(roster), settings, records, results)


def plan_import(text: str, roster: Json, records: dict[str, str], codes: list[str]) -> Json:
    """What a backup would add. Nothing is stored until the player agrees."""
    incoming = backup.read_backup(text)
    known, fresh = read_roster(roster), not records
    friends = len(known.listing())
    if incoming.roster:
        known.absorb(incoming.roster, adopt=fresh)
    have = set(codes)
    results = [result for code, result in incoming.results.items() if code not in have]
    known.meet(result for result in results if result["player"] not in known.friends)
    unread = {id: text for id, text in incoming.unread.items() if id not in records}
    return _merge(list(incoming.records.values()), records) | {
        "results": results,
        "unread": unread,
        "roster": known.to_json(),
        "new_friends": max(0, len(known.listing()) - friends),
        "settings": incoming.settings if fresh else {},
    }


def restore_days(codes: list[str], records: dict[str, str]) -> Json:
    """The player's own dailies from their codes. Of two for one day, the first counts."""
    days: dict[str, Record] = {}
    for record in filter(None, (restored_record(read_code(code)) for code in codes)):
        days.setdefault(record.id, record)
    return _merge(list(days.values()), records)


def _merge(incoming: list[Record], stored: dict[str, str]) -> Json:
    verdicts = [backup.verdict(record, stored.get(record.id)) for record in incoming]
    games = []
    for record, verdict in zip(incoming, verdicts, strict=True):
        if verdict in ("add", "advance"):
            replaces = stored.get(record.id)
            record.hinted |= replaces is not None and open_games.borrow(replaces).hinted
            over = record.game.over
            games.append(
                {
                    "id": record.id,
                    "record": write_record(record),
                    "replaces": replaces,
                    "summary": summarise(record) if over else None,
                    "table": None if over else table_of(record),
                }
            )
    return {"games": games, "counts": Counter(verdicts)}
