"""Runs of consecutive dates, each begun on that date and finished."""

from collections.abc import Iterable
from typing import TypedDict

from diceoclock.core.dates import LAST_DAY, day_number, day_text
from diceoclock.history.summary import Summary
from diceoclock.play.record import DAILY


class Run(TypedDict):
    """It is the current streak on every date from `start` to `until`, the day after its last."""

    start: str
    until: str
    length: int


class Streak(TypedDict):
    current: int
    best: int


def runs(summaries: Iterable[Summary]) -> list[Run]:
    on_time = {s["date"] for s in summaries if s["mode"] == DAILY and s["date"] and not s["late"]}
    found: list[range] = []
    for day in sorted(map(day_number, on_time)):
        first = found.pop().start if found and found[-1].stop == day else day
        found.append(range(first, day + 1))
    return [
        {
            "start": day_text(run.start),
            "until": day_text(min(run.stop, LAST_DAY)),
            "length": len(run),
        }
        for run in found
    ]


def streaks(summaries: Iterable[Summary], today: str) -> Streak:
    found = runs(summaries)
    current = next((run["length"] for run in found if run["start"] <= today <= run["until"]), 0)
    return {"current": current, "best": max((run["length"] for run in found), default=0)}


def streak_through(found: Iterable[Run], date: str) -> int:
    """The streak as it stood at the end of a date, or 0 if that date is not part of one."""
    starts = (run["start"] for run in found if run["start"] <= date < run["until"])
    return next((day_number(date) - day_number(start) + 1 for start in starts), 0)
