"""The friends' results on one set of dice, in order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import GameOrDaily, Outcome, Result
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.play.variants import variant_named


class OwnDay(TypedDict):
    """The player's daily that counts. It decides between two results from their own devices."""

    game: GameOrDaily
    date: str | None
    result: Result | None
    hinted: bool


class _Marks(TypedDict):
    place: int | None
    # Why a row has no place.
    unranked: Literal["hinted", "second", "practice"] | None
    # Whether it has the highest skill of the ranked results. False until all are graded.
    best_play: bool


class Standing(SharedResult, Person, _Marks):
    """A result in a table. Its `player` is the person's id, not the sending device's."""


class Tally(TypedDict):
    won: int
    drawn: int
    lost: int


def tally(outcomes: Iterable[Outcome]) -> Tally:
    found = list(outcomes)
    return {"won": found.count("won"), "drawn": found.count("drawn"), "lost": found.count("lost")}


def standings(
    results: Iterable[SharedResult], roster: Roster, own_days: Iterable[OwnDay] = ()
) -> list[Standing]:
    """Results on the same dice, in order."""
    arrived = sorted(results, key=lambda result: (result["received"], result["code"]))
    counting = _counting(arrived, roster, own_days)
    rows: dict[tuple[int, int, bool], Standing] = {}
    for place, result in enumerate([*counting.values(), *arrived]):
        person = roster.person(result["player"])
        same_game = (person, result["play"], result["practice"])
        if same_game not in rows and roster.shown(person):
            marks: _Marks = {"place": None, "unranked": None, "best_play": False}
            row: Standing = {**result, **roster.describe(person), **marks}
            if place >= len(counting):
                row["unranked"] = "practice" if result["practice"] else "second"
            elif result["hinted"]:
                row["unranked"] = "hinted"
            if result["hinted"] or result["practice"]:
                row["skill"] = row["luck_score"] = None
            rows[same_game] = row
    ordered = sorted(
        ((_rank(row), row) for row in rows.values()), key=lambda r: (r[0], r[1]["player"])
    )
    ranked = [(rank, row) for rank, row in ordered if not row["unranked"]]
    ranks = [rank for rank, _ in ranked]
    skills = [skill for _, row in ranked if (skill := row.get("skill")) is not None]
    for rank, row in ranked:
        row["place"] = 1 + ranks.index(rank)
        row["best_play"] = len(skills) == len(ranked) and row["skill"] == max(skills)
    return [row for _, row in ranked] + [row for _, row in ordered if row["unranked"]]


def ranked_days(
    results: Iterable[SharedResult], roster: Roster, own_days: Iterable[OwnDay] = ()
) -> dict[str, list[Standing]]:
    """Of one game's dailies: by date, rising, the results that have a place."""
    by_date: dict[str, list[SharedResult]] = defaultdict(list)
    for result in results:
        by_date[result["date"] or ""].append(result)
    own = {day["date"]: [day] for day in own_days}
    days = ((date, standings(by_date[date], roster, own.get(date, ()))) for date in sorted(by_date))
    return {date: [row for row in rows if row["place"]] for date, rows in days}


def ranked_friends(rows: Iterable[Standing]) -> list[Standing]:
    return [row for row in rows if row["place"] and not row["me"]]


def person_of(row: Person) -> Person:
    """A row without its result."""
    return {
        "player": row["player"],
        "name": row["name"],
        "signs_as": row["signs_as"],
        "me": row["me"],
        "namesake": row["namesake"],
        "animal": row["animal"],
    }


def _counting(
    arrived: Sequence[SharedResult], roster: Roster, own_days: Iterable[OwnDay]
) -> dict[tuple[int, str, str | None], SharedResult]:
    """The one result that counts for each person, game and date: the first received.

    For the player it is the game that counts in their own history.
    """
    own = {(roster.me, day["game"], day["date"]): day for day in own_days}
    counting: dict[tuple[int, str, str | None], SharedResult] = {}
    for result in arrived:
        if not result["practice"]:
            key = (roster.person(result["player"]), result["game"], result["date"])
            if key in own and own[key]["result"] == result["result"]:
                counting[key] = result.copy()
                counting[key]["hinted"] = own.pop(key)["hinted"]
            else:
                counting.setdefault(key, result)
    return counting


def _rank(result: SharedResult) -> tuple[int, ...]:
    return variant_named(result["variant"]).rank(result["result"])
