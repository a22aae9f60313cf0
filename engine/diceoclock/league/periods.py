"""Tables over many days of one game: a week, a month and all time. docs/rules.md has the rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypedDict

from diceoclock.core.dates import week_of
from diceoclock.league.roster import Person, Roster
from diceoclock.league.standings import Standing

# A day's points by place. Later places get the last number.
PLACE_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
COUNTED_DAYS = 5
# Raise this when `Totals` change. The page then makes the stored ones again.
TOTALS_VERSION = 2

# By date, rising: the results that have a place.
RankedDays = Mapping[str, Sequence[Standing]]


class Totals(TypedDict):
    """One person's days. Those of whole weeks can be added up."""

    person: int
    played: int
    points: int
    days_won: int
    weeks_won: int
    skill_sum: int
    # The days whose skill is known so far.
    graded: int
    # How the player fared against this person, a letter a day: `w`on, `d`rawn or `l`ost.
    outcomes: str


class PeriodStanding(Person):
    place: int
    played: int
    points: int
    days_won: int
    weeks_won: int
    # The mean.
    skill: int | None
    best_play: bool


class WeekDay(TypedDict):
    place: int
    points: int
    counted: bool


class WeekStanding(PeriodStanding):
    days: Sequence[WeekDay | None]


class Period(TypedDict):
    rows: Sequence[PeriodStanding]
    # False while some games' skill is still to be worked out. Nobody has best play until then.
    graded: bool


class Week(TypedDict):
    rows: Sequence[WeekStanding]
    graded: bool
    dates: Sequence[str]


def totals(days: RankedDays, today: str) -> list[Totals]:
    """A week is won only once it is over."""
    found = _day_totals(days)
    for monday in {week_of(date)[0] for date in days}:
        dates = week_of(monday)
        if dates[-1] < today:
            for person in _winners(_week_points(_week_days(days, dates))):
                found[person]["weeks_won"] += 1
    return list(found.values())


def week(days: RankedDays, date: str, today: str, roster: Roster) -> Week:
    dates = week_of(date)
    own_days = {day: days[day] for day in dates if day in days}
    weekdays = _week_days(days, dates)
    points = _week_points(weekdays)
    counted = [own | {"points": points[own["person"]]} for own in totals(own_days, today)]
    period = _period(counted, roster, lambda own: (own["points"],))
    rows: list[WeekStanding] = [{**row, "days": weekdays[row["person"]]} for row in period["rows"]]
    return {"rows": rows, "graded": period["graded"], "dates": dates}


def month(days: RankedDays, roster: Roster) -> Period:
    return _period(_day_totals(days).values(), roster, lambda own: (own["points"],))


def all_time(parts: Iterable[Iterable[Totals]], roster: Roster) -> Period:
    return _period(
        added(parts).values(), roster, lambda own: (own["days_won"], own["weeks_won"], _mean(own))
    )


def added(parts: Iterable[Iterable[Totals]]) -> dict[int, Totals]:
    """By person. The parts are in order of time."""
    found: dict[int, Totals] = {}
    for part in parts:
        for own in part:
            total = found.get(own["person"]) or found.setdefault(
                own["person"], _none(own["person"])
            )
            total["played"] += own["played"]
            total["points"] += own["points"]
            total["days_won"] += own["days_won"]
            total["weeks_won"] += own["weeks_won"]
            total["skill_sum"] += own["skill_sum"]
            total["graded"] += own["graded"]
            total["outcomes"] += own["outcomes"]
    return found


def _none(person: int) -> Totals:
    return {
        "person": person,
        "played": 0,
        "points": 0,
        "days_won": 0,
        "weeks_won": 0,
        "skill_sum": 0,
        "graded": 0,
        "outcomes": "",
    }


def _day_totals(days: RankedDays) -> dict[int, Totals]:
    found: dict[int, Totals] = {}
    for rows in days.values():
        mine = next((row["place"] for row in rows if row["me"]), None)
        for row in rows:
            person, place, skill = row["person"], row["place"] or 0, row.get("skill")
            own = found.get(person) or found.setdefault(person, _none(person))
            own["played"] += 1
            own["points"] += _points(place)
            own["days_won"] += place == 1 and len(rows) > 1
            own["skill_sum"] += skill or 0
            own["graded"] += skill is not None
            if mine and not row["me"]:
                own["outcomes"] += "w" if mine < place else "l" if mine > place else "d"
    return found


def _points(place: int) -> int:
    return PLACE_POINTS[min(place, len(PLACE_POINTS)) - 1] if place else 0


def _week_days(days: RankedDays, dates: Sequence[str]) -> dict[int, list[WeekDay | None]]:
    places: dict[int, list[int]] = defaultdict(lambda: [0] * len(dates))
    for weekday, date in enumerate(dates):
        for row in days.get(date, ()):
            places[row["person"]][weekday] = row["place"] or 0
    return {person: _counted(own) for person, own in places.items()}


def _counted(places: list[int]) -> list[WeekDay | None]:
    points = list(map(_points, places))
    best = sorted(range(len(points)), key=lambda day: -points[day])[:COUNTED_DAYS]
    return [
        {"place": place, "points": points[day], "counted": day in best} if place else None
        for day, place in enumerate(places)
    ]


def _week_points(weekdays: Mapping[int, list[WeekDay | None]]) -> dict[int, int]:
    return {
        person: sum(day["points"] for day in days if day and day["counted"])
        for person, days in weekdays.items()
    }


def _winners(points: Mapping[int, int]) -> list[int]:
    """Nobody wins alone."""
    most = max(points.values(), default=0)
    return [person for person, own in points.items() if own == most and len(points) > 1]


def _mean(own: Totals) -> float:
    return own["skill_sum"] / own["graded"] if own["graded"] else 0.0


def mean_skill(own: Totals) -> int | None:
    return int(_mean(own) + 0.5) if own["graded"] else None


def _period(
    found: Iterable[Totals], roster: Roster, worth: Callable[[Totals], tuple[float, ...]]
) -> Period:
    everyone = list(found)
    graded = all(own["graded"] == own["played"] for own in everyone)
    most_days = max((own["played"] for own in everyone), default=0)
    regular = [own for own in everyone if 2 * own["played"] >= most_days]
    best = max(map(_mean, regular), default=0)
    worths = list(map(worth, everyone))
    rows: list[PeriodStanding] = [
        {
            **roster.describe(own["person"]),
            "place": 1 + sum(other > own_worth for other in worths),
            "played": own["played"],
            "points": own["points"],
            "days_won": own["days_won"],
            "weeks_won": own["weeks_won"],
            "skill": mean_skill(own),
            "best_play": graded and own in regular and _mean(own) == best,
        }
        for own, own_worth in zip(everyone, worths, strict=True)
    ]
    return {"rows": sorted(rows, key=lambda row: (row["place"], row["person"])), "graded": graded}
