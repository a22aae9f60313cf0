"""Which of the arriving statements and settings are news to this device."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from diceoclock.league.hearsay import latest_words
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.league.statements import Statement, content_of, statement

Settings = Mapping[str, str | bool]


class Profile(TypedDict):
    """Whose backup it is. The id is None if the backup has lost it."""

    me: int | None
    settings: Settings


class Here(TypedDict):
    roster: RosterJson
    statements: Sequence[Statement]
    has_games: bool
    settings: Settings
    default_settings: Settings


class News(TypedDict):
    statements: Sequence[Statement]
    # What a backup says by being the player's. It is stored if it or anything else is news.
    ownership: Sequence[Statement]
    # The times of the stored `listed` statements that it says again. Its receipt inherits them
    # if theirs is taken back.
    repeats: Sequence[int]
    new_owner: bool
    settings: Settings


def news(here: Here, arriving: Sequence[Statement], profiles: Sequence[Profile], at: int) -> News:
    roster = Roster(here["roster"])
    ids = [own["me"] for own in profiles if own["me"] is not None]
    ownership = [statement("mine", at, [device]) for device in ids]
    adopts = not here["has_games"] and bool(ids) and ids[0] not in (0, roster.me)
    if adopts:
        ownership.append(statement("id", at, ids[:1]))
    ours, usual = here["settings"], here["default_settings"]
    # What the player has chosen on a device that they play on stays.
    settings = {
        name: value
        for profile in profiles[::-1]
        for name, value in profile["settings"].items()
        if value != ours.get(name, False)
        and (not here["has_games"] or ours.get(name, False) == usual.get(name, False))
    }
    return {
        "statements": new_statements(here["statements"], arriving),
        "ownership": ownership,
        "repeats": _repeated(here["statements"], arriving),
        "new_owner": adopts or any(roster.person(device) != roster.me for device in ids),
        "settings": settings,
    }


def _repeated(stored: Sequence[Statement], arriving: Sequence[Statement]) -> list[int]:
    said = {content_of(own) for own in arriving if own["kind"] == "listed"}
    return [own["at"] for own in stored if own["kind"] == "listed" and content_of(own) in said]


def new_statements(stored: Sequence[Statement], arriving: Sequence[Statement]) -> list[Statement]:
    words = {(own["by"], d): own for own, devices in latest_words(stored) for d in devices}

    def is_new_word(word: Statement, device: int) -> bool:
        known = words.get((word["by"], device))
        later = known is None or (word["as_of"], word["at"]) > (known["as_of"], known["at"])
        return known is None or (later and content_of(word) != content_of(known))

    found = [own for own, on in latest_words(arriving) if any(is_new_word(own, d) for d in on)]
    times: dict[str, list[int]] = {}
    for own in stored:
        times.setdefault(content_of(own), []).append(own["at"])
    for own in arriving:
        known = times.setdefault(content_of(own), [])
        # These mean the same whenever they are said. The others count by their time.
        timeless = own["kind"] in ("leg", "sent", "listed")
        repeated = known and (timeless or own["at"] in known or own["at"] < 1)
        if own["kind"] != "heard" and not repeated:
            known.append(own["at"])
            found.append(own)
    return found
