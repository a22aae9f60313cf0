"""The player against one friend, over the dailies of one game."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import TypedDict

from diceoclock.core.contract import Outcome, Result
from diceoclock.league.periods import RankedDays, Totals, added, mean_skill
from diceoclock.league.standings import Standing, Tally, tally

LAST_DAYS = 7
_CHARTED_DAYS = 30
# With so many parts in common, the chart shows each part's mean in place of single days.
_PARTS_FOR_MEANS = 6
_OUTCOMES: dict[str, Outcome] = {"w": "won", "d": "drawn", "l": "lost"}


class Part(TypedDict):
    """Some whole weeks, and the date on which they begin."""

    date: str
    totals: Sequence[Totals]


class WinningRun(TypedDict):
    outcome: Outcome
    length: int


class SkillPair(TypedDict):
    date: str
    mine: int
    theirs: int


class OneSide(TypedDict):
    result: Result
    skill: int | None


class DayPair(TypedDict):
    date: str
    mine: OneSide
    theirs: OneSide
    outcome: Outcome


class Rivalry(TypedDict):
    """Outcomes are the player's, on the days that both were ranked."""

    tally: Tally
    run: WinningRun | None
    skills: Sequence[SkillPair]
    # The latest first.
    days: Sequence[DayPair]


def rivalry(me: int, friend: int, parts: Sequence[Part], recent: RankedDays) -> Rivalry:
    """`parts` are all of time, in order. `recent` has the latest days that the two share."""
    theirs = added(part["totals"] for part in parts).get(friend)
    letters = theirs["outcomes"] if theirs else ""
    days = [pair for date, rows in recent.items() if (pair := _pair(date, rows, friend))]
    means = [both for part in parts if (both := _means(part, me, friend))]
    return {
        "tally": tally(_OUTCOMES[letter] for letter in letters),
        "run": _run(letters),
        "skills": means if len(means) >= _PARTS_FOR_MEANS else _skills(days)[-_CHARTED_DAYS:],
        "days": days[::-1][:LAST_DAYS],
    }


def _run(letters: str) -> WinningRun | None:
    if not letters:
        return None
    same = takewhile(letters[-1].__eq__, reversed(letters))
    return {"outcome": _OUTCOMES[letters[-1]], "length": len(list(same))}


def _pair(date: str, rows: Sequence[Standing], friend: int) -> DayPair | None:
    mine = next((row for row in rows if row["me"]), None)
    theirs = next((row for row in rows if row["person"] == friend), None)
    if mine is None or theirs is None:
        return None
    gap = (theirs["place"] or 0) - (mine["place"] or 0)
    return {
        "date": date,
        "mine": {"result": mine["result"], "skill": mine.get("skill")},
        "theirs": {"result": theirs["result"], "skill": theirs.get("skill")},
        "outcome": "won" if gap > 0 else "lost" if gap else "drawn",
    }


def _skills(days: Iterable[DayPair]) -> list[SkillPair]:
    pairs = ((day["date"], day["mine"]["skill"], day["theirs"]["skill"]) for day in days)
    return [
        {"date": date, "mine": mine, "theirs": theirs}
        for date, mine, theirs in pairs
        if mine is not None and theirs is not None
    ]


def _means(part: Part, me: int, friend: int) -> SkillPair | None:
    skills = {own["person"]: mean_skill(own) for own in part["totals"]}
    mine, theirs = skills.get(me), skills.get(friend)
    if mine is None or theirs is None:
        return None
    return {"date": part["date"], "mine": mine, "theirs": theirs}
