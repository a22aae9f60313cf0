"""The friends' results on one set of dice, in order."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, TypedDict

from diceoclock.core.contract import Outcome
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.play.variants import variant_named


class _Marks(TypedDict):
    place: int | None
    # Why a row has no place.
    unranked: Literal["hinted", "second", "practice"] | None
    # Whether it has the highest skill of the ranked results. False until all are graded.
    best_play: bool
    # Whether another place has the same leading number, so that the next, such as rolls, decided.
    tie_broken: bool


class Standing(SharedResult, Person, _Marks):
    """A result in a table, with the `device` that played it and the `person` it counts for.

    It has a `daily_score` only if that counts for the day.
    """


class Tally(TypedDict):
    won: int
    drawn: int
    lost: int


def tally(outcomes: Iterable[Outcome]) -> Tally:
    found = list(outcomes)
    return {"won": found.count("won"), "drawn": found.count("drawn"), "lost": found.count("lost")}


def arrival(result: SharedResult) -> tuple[bool, int, str]:
    """A person's first result counts. For the player that is the game in their history."""
    return "source" not in result, result["received"], result["code"]


def standings(results: Iterable[SharedResult], roster: Roster) -> list[Standing]:
    """Results on the same dice, in order."""
    rows: dict[tuple[int, int], Standing] = {}
    counted: set[int] = set()
    for result in sorted(results, key=arrival):
        person = roster.person(result["device"])
        if "source" in result:
            person = roster.me
        elif person == roster.me and (result["date"] or not roster.is_agreed(result)):
            continue
        if (person, result["play"]) in rows or not roster.shown(person):
            continue
        marks: _Marks = {"place": None, "unranked": None, "best_play": False, "tie_broken": False}
        row: Standing = {**result, **roster.describe(person), **marks}
        if result["practice"] or person in counted:
            row["unranked"] = "practice" if result["practice"] else "second"
        else:
            row["unranked"] = "hinted" if result["hinted"] else None
            counted.add(person)
        if result["hinted"] or result["practice"]:
            row["skill"] = row["luck_score"] = row["result_score"] = None
        if row["unranked"] or result["late"]:
            row["daily_score"] = None
        rows[person, result["play"]] = row
    ordered = sorted(
        ((_rank(row), row) for row in rows.values()), key=lambda r: (r[0], r[1]["device"])
    )
    ranked = [(rank, row) for rank, row in ordered if not row["unranked"]]
    ranks = [rank for rank, _ in ranked]
    skills = [skill for _, row in ranked if (skill := row["skill"]) is not None]
    places_sharing = Counter(rank[0] for rank in set(ranks))
    for rank, row in ranked:
        row["tie_broken"] = places_sharing[rank[0]] > 1
        row["place"] = 1 + ranks.index(rank)
        row["best_play"] = len(skills) == len(ranked) and row["skill"] == max(skills)
    return [row for _, row in ranked] + [row for _, row in ordered if row["unranked"]]


def ranked_days(results: Iterable[SharedResult], roster: Roster) -> dict[str, list[Standing]]:
    """Of one game's dailies: by date, rising, the results that have a place."""
    by_date: dict[str, list[SharedResult]] = defaultdict(list)
    for result in results:
        by_date[result["date"] or ""].append(result)
    days = ((date, standings(by_date[date], roster)) for date in sorted(by_date))
    return {date: [row for row in rows if row["place"]] for date, rows in days}


def ranked_friends(rows: Iterable[Standing]) -> list[Standing]:
    return [row for row in rows if row["place"] and not row["me"]]


def person_of(row: Person) -> Person:
    """A row without its result."""
    return {
        "person": row["person"],
        "name": row["name"],
        "signs_as": row["signs_as"],
        "me": row["me"],
        "namesake": row["namesake"],
        "animal": row["animal"],
    }


def _rank(result: SharedResult) -> tuple[int, ...]:
    return variant_named(result["variant"]).rank(result["result"])
