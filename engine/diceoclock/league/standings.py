"""The friends' standings: of one day or challenge, of a week, and head to head."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict, TypeVar

from diceoclock.core.contract import DailyGameId, GameId, Outcome, Result
from diceoclock.core.dates import week_of
from diceoclock.league.results import Rankable, SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.play.daily import daily_variants
from diceoclock.play.variants import variant_named

# A day's points by place. Later places get the last number.
PLACE_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
COUNTED_DAYS = 5

R = TypeVar("R", bound=Rankable)


class OwnDay(TypedDict):
    """The player's daily that counts. It decides between two results from their own devices."""

    game: GameId
    date: str | None
    result: Result | None
    hinted: bool


class Standing(SharedResult, Person):
    place: int | None
    # Why a row has no place.
    unranked: Literal["hinted", "second", "practice"] | None


class WeekDay(TypedDict):
    place: int
    points: int
    counted: bool


class WeekStanding(Person):
    place: int
    points: int
    days: Sequence[WeekDay | None]


class Week(TypedDict):
    dates: Sequence[str]
    rows: Sequence[WeekStanding]


class Tally(TypedDict):
    won: int
    drawn: int
    lost: int


class HeadToHead(TypedDict):
    game: DailyGameId
    tally: Tally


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
            row: Standing = {**result, **roster.describe(person), "place": None, "unranked": None}
            if place >= len(counting):
                row["unranked"] = "practice" if result["practice"] else "second"
            elif result["hinted"]:
                row["unranked"] = "hinted"
            rows[same_game] = row
    ranked = [row for row in rows.values() if not row["unranked"]]
    ranks = [_rank(row) for row in ranked]
    for row, own_rank in zip(ranked, ranks, strict=True):
        row["place"] = 1 + sum(rank < own_rank for rank in ranks)
    return sorted(rows.values(), key=lambda row: (row["place"] is None, _rank(row), row["player"]))


def week_standings(
    game: str,
    day: str,
    results: Iterable[SharedResult],
    roster: Roster,
    own_days: Sequence[OwnDay] = (),
) -> Week:
    """Each person's best days of the week round a date."""
    dates = week_of(day)
    of_game = [result for result in results if result["game"] == game]
    places: dict[int, list[int | None]] = defaultdict(lambda: [None] * len(dates))
    for weekday, date in enumerate(dates):
        for row in standings((r for r in of_game if r["date"] == date), roster, own_days):
            if row["place"]:
                places[row["player"]][weekday] = row["place"]
    rows = [_week_standing(roster.describe(person), own) for person, own in places.items()]
    for own in rows:
        own["place"] += sum(other["points"] > own["points"] for other in rows)
    return {"dates": dates, "rows": sorted(rows, key=lambda row: (row["place"], row["player"]))}


def head_to_head(
    friend: int, results: Iterable[Rankable], roster: Roster, own_days: Iterable[OwnDay] = ()
) -> list[HeadToHead]:
    """The player's wins, draws and losses on the days that both were ranked."""
    arrived = sorted((r for r in results if r["date"]), key=lambda result: result["received"])
    counting = _counting(arrived, roster, own_days)
    variants = daily_variants()
    outcomes: dict[str, list[Outcome]] = {game: [] for game in variants}
    for (person, game, date), theirs in counting.items():
        mine = counting.get((roster.me, game, date)) if person == friend else None
        if mine and not (mine["hinted"] or theirs["hinted"]):
            outcomes[game].append(variants[game].compare(mine["result"], theirs["result"]))
    return [{"game": game, "tally": tally(found)} for game, found in outcomes.items()]


def _counting(
    arrived: Sequence[R], roster: Roster, own_days: Iterable[OwnDay]
) -> dict[tuple[int, str, str | None], R]:
    """The one result that counts for each person, game and date: the first received.

    For the player it is the game that counts in their own history.
    """
    own = {(roster.me, day["game"], day["date"]): day for day in own_days}
    counting: dict[tuple[int, str, str | None], R] = {}
    for result in arrived:
        if not result["practice"]:
            key = (roster.person(result["player"]), result["game"], result["date"])
            if key in own and own[key]["result"] == result["result"]:
                counting[key] = result.copy()
                counting[key]["hinted"] = own.pop(key)["hinted"]
            else:
                counting.setdefault(key, result)
    return counting


def _week_standing(person: Person, places: list[int | None]) -> WeekStanding:
    points = [PLACE_POINTS[min(place, len(PLACE_POINTS)) - 1] if place else 0 for place in places]
    best = sorted(range(len(points)), key=lambda day: -points[day])[:COUNTED_DAYS]
    days: list[WeekDay | None] = [
        {"place": place, "points": points[day], "counted": day in best} if place else None
        for day, place in enumerate(places)
    ]
    return {**person, "place": 1, "days": days, "points": sum(points[day] for day in best)}


def _rank(result: SharedResult) -> tuple[int, ...]:
    return variant_named(result["variant"]).rank(result["result"])
