"""The friends' tables, from filed results."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter

from diceoclock.core.dates import week_of
from diceoclock.core.fields import Json
from diceoclock.history.roster import Roster
from diceoclock.history.stats import compare
from diceoclock.play.daily import daily_variants
from diceoclock.play.variants import variant_named

# A day's points by place. Later places get the last number.
PLACE_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
COUNTED_DAYS = 5
_arrival = itemgetter("received")


def standings(results: Iterable[Json], roster: Roster) -> list[Json]:
    """Results on the same dice, in order. A row without a `place` says why in `unranked`."""
    rows = []
    seen: set[tuple[int, int]] = set()
    counted: set[int] = set()
    for result in sorted(results, key=_arrival):
        person = roster.person(result["player"])
        if (person, result["play"]) in seen or not roster.shown(person):
            continue
        seen.add((person, result["play"]))
        unranked = "practice" if result["practice"] else "second" if person in counted else None
        if not unranked:
            counted.add(person)
            unranked = "hinted" if result["hinted"] else None
        rows.append(result | roster.describe(person) | {"unranked": unranked})
    ranks = [_rank(row) for row in rows if not row["unranked"]]
    for row in rows:
        row["place"] = None if row["unranked"] else 1 + sum(rank < _rank(row) for rank in ranks)
    return sorted(rows, key=lambda row: (row["place"] is None, _rank(row), row["player"]))


def week_table(game: str, day: str, results: Iterable[Json], roster: Roster) -> Json:
    """Each person's best days of the week round a date."""
    dates = week_of(day)
    by_date = _by_date(game, results)
    places: dict[int, list[int | None]] = defaultdict(lambda: [None] * len(dates))
    for weekday, date in enumerate(dates):
        for row in standings(by_date[date], roster):
            if row["place"]:
                places[row["player"]][weekday] = row["place"]
    rows = [roster.describe(person) | _week_row(own) for person, own in places.items()]
    for row in rows:
        row["place"] = 1 + sum(other["points"] > row["points"] for other in rows)
    return {"dates": dates, "rows": sorted(rows, key=lambda row: (row["place"], row["player"]))}


def head_to_head(friend: int, results: Sequence[Json], roster: Roster) -> dict[str, Json]:
    """The player's wins, draws and losses on the days that both were ranked, by game."""
    mine, theirs = (_ranked_days(results, roster.devices(who)) for who in (roster.me, friend))
    variants = daily_variants()
    tallies = {game: {"won": 0, "drawn": 0, "lost": 0} for game in variants}
    for game, date in mine.keys() & theirs.keys():
        tallies[game][compare(variants[game], mine[game, date], theirs[game, date])] += 1
    return tallies


def _ranked_days(results: Sequence[Json], devices: list[int]) -> dict[tuple[str, str], Json]:
    """One person's result by game and date: the first received, unless that was hinted."""
    own = [r for r in results if r["player"] in devices and r["date"] and not r["practice"]]
    own.sort(key=_arrival)
    firsts = {(r["game"], r["date"]): r for r in reversed(own)}
    return {day: first["result"] for day, first in firsts.items() if not first["hinted"]}


def _week_row(places: list[int | None]) -> Json:
    points = [PLACE_POINTS[min(place, len(PLACE_POINTS)) - 1] if place else 0 for place in places]
    best = sorted(range(len(points)), key=lambda day: -points[day])[:COUNTED_DAYS]
    days = [
        {"place": place, "points": points[day], "counted": day in best} if place else None
        for day, place in enumerate(places)
    ]
    return {"days": days, "points": sum(points[day] for day in best)}


def _by_date(game: str, results: Iterable[Json]) -> dict[str, list[Json]]:
    grouped = defaultdict(list)
    for result in results:
        if result["game"] == game:
            grouped[result["date"]].append(result)
    return grouped


def _rank(result: Json) -> tuple[int, ...]:
    return variant_named(result["variant"]).rank(result["result"])
