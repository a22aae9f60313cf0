"""The day's score: each person's best daily of a date, and their place by it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from diceoclock.core.contract import DailyId, Result
from diceoclock.league.grading import Replay
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Roster
from diceoclock.league.standings import attributed, on_same_dice, places


class Scored(TypedDict):
    """A daily that counts for its day."""

    game: DailyId
    result: Result
    score: int
    # The score is their mean. None in a daily that has no skill.
    skill: int | None
    result_score: int | None
    luck_score: int | None


class DayScore(TypedDict):
    date: str
    score: int
    # The best first. A daily joins once it is graded.
    dailies: Sequence[Scored]
    # False for a day that is not among a week's best.
    counted: bool


class Days(NamedTuple):
    # By rising date, and then by person.
    scores: dict[str, dict[int, DayScore]]
    # The Watchmaker's, on the dailies that the player has finished.
    watchmaker: list[DayScore]
    graded: bool
    # By person: the first result of each daily. A hinted one is among them, since it bars a second.
    codes: dict[int, list[str]]


def scored_days(results: Iterable[SharedResult], roster: Roster) -> Days:
    """The results are of any dailies and dates."""
    people: dict[str, dict[int, list[Scored]]] = defaultdict(lambda: defaultdict(list))
    marks: dict[str, list[Scored]] = defaultdict(list)
    codes: dict[int, list[str]] = defaultdict(list)
    graded = True
    for same in on_same_dice(results):
        date = same[0]["date"] or ""
        for person, result, unranked in attributed(same, roster):
            if mark := result.get("watchmaker"):
                marks[date].append(_scored(result["game"], mark))
            if unranked in (None, "hinted"):
                codes[person].append(result["code"])
            if unranked or result["late"]:
                continue
            if result["daily_score"] is not None:
                people[date][person].append(_scored(result["game"], result))
            elif not result["graded"]:
                graded = False
                people[date].setdefault(person, [])
    scores = {
        date: {person: _day_score(date, own) for person, own in everyone.items()}
        for date, everyone in people.items()
    }
    return Days(scores, [_day_score(date, own) for date, own in marks.items()], graded, codes)


def day_worth(day: DayScore) -> tuple[int, ...]:
    """Equal scores are ordered by the second-best daily, and so on."""
    return tuple(own["score"] for own in day["dailies"])


def day_places(scores: Mapping[int, DayScore]) -> dict[int, int]:
    return places({person: day_worth(day) for person, day in scores.items()})


def _scored(game: DailyId, replay: Replay) -> Scored:
    return {
        "game": game,
        "result": replay["result"],
        "score": replay["daily_score"] or 0,
        "skill": replay["skill"],
        "result_score": replay["result_score"],
        "luck_score": replay["luck_score"],
    }


def _day_score(date: str, dailies: list[Scored]) -> DayScore:
    dailies.sort(key=lambda own: -own["score"])
    score = dailies[0]["score"] if dailies else 0
    return {"date": date, "score": score, "dailies": dailies, "counted": True}
