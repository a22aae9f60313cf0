"""The friends' results on one set of dice, in order.

Hinted and practice games have no place. Late ones are ranked, and marked.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypedDict

from diceoclock.core.contract import Outcome
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.league.scoring import why_unscored
from diceoclock.play.variants import variant_named

Unranked = Literal["hinted", "second", "practice"]


class _Marks(TypedDict):
    place: int | None
    # Why a row has no place.
    unranked: Unranked | None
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


def on_same_dice(results: Iterable[SharedResult]) -> list[list[SharedResult]]:
    """Dailies, by rising date and then by game."""
    found: dict[tuple[str, str], list[SharedResult]] = defaultdict(list)
    for result in results:
        found[result["date"] or "", result["game"]].append(result)
    return [found[key] for key in sorted(found)]


def attributed(
    results: Iterable[SharedResult], roster: Roster
) -> Iterator[tuple[int, SharedResult, Unranked | None]]:
    """Of results on the same dice, those to show: whose each is, and why it has no place."""
    seen: set[tuple[int, int]] = set()
    counted: set[int] = set()
    for result in sorted(results, key=arrival):
        person = roster.person(result["device"])
        if "source" in result:
            person = roster.me
        elif person == roster.me and (result["date"] or not roster.is_agreed(result)):
            continue
        if (person, result["play"]) in seen or not roster.shown(person):
            continue
        seen.add((person, result["play"]))
        if result["practice"] or person in counted:
            yield person, result, "practice" if result["practice"] else "second"
        else:
            counted.add(person)
            yield person, result, "hinted" if result["hinted"] else None


def places(worths: Mapping[int, tuple[int, ...]]) -> dict[int, int]:
    """By person. The highest worth is first, and equal ones share a place."""
    first = _first_places(sorted(worths.values(), reverse=True))
    return {person: first[worth] for person, worth in worths.items()}


def standings(results: Iterable[SharedResult], roster: Roster) -> list[Standing]:
    """Results on the same dice, in order."""
    rows: list[Standing] = []
    for person, result, unranked in attributed(results, roster):
        marks: _Marks = {
            "place": None,
            "unranked": unranked,
            "best_play": False,
            "tie_broken": False,
        }
        row: Standing = {**result, **roster.describe(person), **marks}
        if result["hinted"] or result["practice"]:
            row["skill"] = row["luck_score"] = row["result_score"] = None
        if unranked == "second" or why_unscored(
            practice=result["practice"], hinted=result["hinted"], late=result["late"]
        ):
            row["daily_score"] = None
        rows.append(row)
    ordered = sorted(((_rank(row), row) for row in rows), key=lambda r: (r[0], r[1]["device"]))
    ranked = [(rank, row) for rank, row in ordered if not row["unranked"]]
    first = _first_places(rank for rank, _ in ranked)
    skills = [skill for _, row in ranked if (skill := row["skill"]) is not None]
    best = max(skills, default=0) if len(skills) == len(ranked) else -1
    places_sharing = Counter(rank[0] for rank in first)
    for rank, row in ranked:
        row["tie_broken"] = places_sharing[rank[0]] > 1
        row["place"] = first[rank]
        row["best_play"] = row["skill"] == best
    return [row for _, row in ranked] + [row for _, row in ordered if row["unranked"]]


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
        "signs_number": row["signs_number"],
        "animal": row["animal"],
    }


def _first_places(ordered: Iterable[tuple[int, ...]]) -> dict[tuple[int, ...], int]:
    first: dict[tuple[int, ...], int] = {}
    for place, key in enumerate(ordered, 1):
        first.setdefault(key, place)
    return first


def _rank(result: SharedResult) -> tuple[int, ...]:
    return variant_named(result["variant"]).rank(result["result"])
