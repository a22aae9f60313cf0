"""The one table, for a day, a week, a month and all time. docs/rules.md has the main rules.

A week's winners wear a crown on its table and through the next week. Until all of a table's results
are graded it has no places, crown or post. The Watchmaker stands in a day, a week and a month, and
plays no puzzles.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypedDict

from diceoclock.core.dates import week_of
from diceoclock.league.day import Days, DayScore, day_places, day_worth, scored_days
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.league.standings import places

COUNTED_DAYS = 5
# Raise this when `Totals` change. The page then makes the stored ones again.
TOTALS_VERSION = 3

Period = Literal["day", "week", "month"]


class Totals(TypedDict):
    """One person's days. Those of whole weeks can be added up."""

    person: int
    played: int
    score: int
    days_won: int
    weeks_won: int
    # How the player fared against this person, a letter a day: `w`on, `d`rawn or `l`ost.
    outcomes: str


class Entrant(Person):
    # What a post carries for this person. Only a day and a week have them.
    codes: Sequence[str]


class TableRow(Entrant):
    place: int
    # The day's score, or the sum of the days that count. All time goes by the wins instead.
    score: int
    played: int
    days_won: int
    # Only all time counts these.
    weeks_won: int
    # The days played, in order. All time lists none.
    days: Sequence[DayScore]
    # Whether another place has the same score for the day, so that a lesser daily decided.
    tie_broken: bool


class Mark(TypedDict):
    """The Watchmaker's score, on the dailies that the player has finished. He takes no place."""

    score: int
    days: Sequence[DayScore]
    # How many rows stand above him.
    below: int


class OwnPlace(TypedDict):
    """Where the player stands among others."""

    place: int
    of: int
    shared: bool
    # Over the next row, or 0 unless the player is first.
    lead: int


class Table(TypedDict):
    rows: Sequence[TableRow]
    # None until all is graded, for a player who is alone or not in the table, and in all time.
    own: OwnPlace | None
    watchmaker: Mark | None
    # False while a result still lacks its score. Places may move until then.
    graded: bool
    # Who is first, once all is graded. Nobody wins alone.
    winners: Sequence[int]
    # Those who played only late or with hints.
    unscored: Sequence[Entrant]


def table(period: Period, results: Sequence[SharedResult], roster: Roster) -> Table:
    """The results are those of one such period."""
    days = scored_days(results, roster)
    own_days = _by_person(days)
    worths = {person: _worth(period, own) for person, own in own_days.items()}
    place_of, won = places(worths), _day_totals(days, roster.me)
    places_sharing: dict[tuple[int, ...], set[int]] = defaultdict(set)
    for person, worth in worths.items():
        places_sharing[worth[:1]].add(place_of[person])

    def entrant(person: int) -> Entrant:
        return {**roster.describe(person), "codes": [] if period == "month" else days.codes[person]}

    rows: list[TableRow] = [
        {
            **entrant(person),
            "place": place_of[person],
            "score": _sum(own),
            "played": len(own),
            "days_won": won[person]["days_won"],
            "weeks_won": 0,
            "days": own,
            "tie_broken": len(places_sharing[worths[person][:1]]) > 1,
        }
        for person, own in own_days.items()
    ]
    mark: Mark | None = None
    if days.watchmaker and rows:
        his = _worth(period, days.watchmaker)
        above = sum(worth >= his for worth in worths.values())
        mark = {"score": _sum(days.watchmaker), "days": days.watchmaker, "below": above}
    rows = _in_order(rows)
    return {
        "rows": rows,
        "own": _own_place(rows) if days.graded else None,
        "watchmaker": mark,
        "graded": days.graded,
        "winners": _winners(place_of) if days.graded else [],
        "unscored": [entrant(person) for person in sorted(days.codes) if person not in own_days],
    }


def totals(results: Iterable[SharedResult], roster: Roster, today: str) -> list[Totals]:
    """Of one week. It is won only once it is over, and all of it is graded."""
    days = scored_days(results, roster)
    found = _day_totals(days, roster.me)
    if days.graded and days.scores and week_of(min(days.scores))[-1] < today:
        worths = {person: _worth("week", own) for person, own in _by_person(days).items()}
        for person in _winners(places(worths)):
            found[person]["weeks_won"] = 1
    return list(found.values())


def all_time(parts: Iterable[Iterable[Totals]], roster: Roster) -> Table:
    """The parts are graded."""
    found = added(parts)
    place_of = places(
        {own["person"]: (own["weeks_won"], own["days_won"]) for own in found.values()}
    )
    rows: list[TableRow] = [
        {
            **roster.describe(person),
            "place": place_of[person],
            "score": own["score"],
            "played": own["played"],
            "days_won": own["days_won"],
            "weeks_won": own["weeks_won"],
            "days": [],
            "codes": [],
            "tie_broken": False,
        }
        for person, own in found.items()
    ]
    winners = [person for person in _winners(place_of) if _has_won(found[person])]
    return {
        "rows": _in_order(rows),
        "own": None,
        "watchmaker": None,
        "graded": True,
        "winners": winners,
        "unscored": [],
    }


def added(parts: Iterable[Iterable[Totals]]) -> dict[int, Totals]:
    """By person. The parts are in order of time."""
    found: dict[int, Totals] = {}
    for part in parts:
        for own in part:
            total = _totals_of(own["person"], found)
            total["played"] += own["played"]
            total["score"] += own["score"]
            total["days_won"] += own["days_won"]
            total["weeks_won"] += own["weeks_won"]
            total["outcomes"] += own["outcomes"]
    return found


def _own_place(rows: Sequence[TableRow]) -> OwnPlace | None:
    own = next((row for row in rows if row["me"]), None)
    others = [row for row in rows if not row["me"]]
    if own is None or not others:
        return None
    return {
        "place": own["place"],
        "of": len(rows),
        "shared": any(row["place"] == own["place"] for row in others),
        "lead": max(0, own["score"] - others[0]["score"]),
    }


def _has_won(own: Totals) -> bool:
    return own["weeks_won"] + own["days_won"] > 0


def _totals_of(person: int, found: dict[int, Totals]) -> Totals:
    if person not in found:
        found[person] = {
            "person": person,
            "played": 0,
            "score": 0,
            "days_won": 0,
            "weeks_won": 0,
            "outcomes": "",
        }
    return found[person]


def _day_totals(days: Days, me: int) -> dict[int, Totals]:
    found: dict[int, Totals] = {}
    for scores in days.scores.values():
        place_of = day_places(scores)
        mine = place_of.get(me)
        for person, place in place_of.items():
            own = _totals_of(person, found)
            own["played"] += 1
            own["score"] += scores[person]["score"]
            if mine and person != me:
                own["outcomes"] += "w" if mine < place else "l" if mine > place else "d"
        for person in _winners(place_of):
            found[person]["days_won"] += 1
    return found


def _by_person(days: Days) -> dict[int, list[DayScore]]:
    found: dict[int, list[DayScore]] = defaultdict(list)
    for scores in days.scores.values():
        for person, day in scores.items():
            found[person].append(day)
    return found


def _worth(period: Period, days: Sequence[DayScore]) -> tuple[int, ...]:
    """What a person is ranked by. It also marks the days that a week leaves out."""
    if period == "day":
        return day_worth(days[0])
    if period == "week":
        for day in sorted(days, key=lambda day: -day["score"])[COUNTED_DAYS:]:
            day["counted"] = False
    return (_sum(days),)


def _sum(days: Iterable[DayScore]) -> int:
    return sum(day["score"] for day in days if day["counted"])


def _winners(place_of: Mapping[int, int]) -> list[int]:
    return sorted(person for person, place in place_of.items() if place == 1 < len(place_of))


def _in_order(rows: Iterable[TableRow]) -> list[TableRow]:
    return sorted(rows, key=lambda row: (row["place"], row["person"]))
