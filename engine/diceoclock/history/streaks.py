"""Runs of consecutive dates, each begun on that date and finished."""

from collections.abc import Iterable

from diceoclock.core.dates import day_number, day_text
from diceoclock.core.fields import Json
from diceoclock.play.record import DAILY


def streaks(summaries: Iterable[Json], today: str) -> Json:
    """The `current` streak, the last date it can be continued on, and the `best` one."""
    on_time = {day_number(s["date"]) for s in summaries if s["mode"] == DAILY and not s["late"]}
    runs: list[range] = []
    for day in sorted(on_time):
        first = runs.pop().start if runs and runs[-1].stop == day else day
        runs.append(range(first, day + 1))
    now = day_number(today)
    alive = next((run for run in runs if run.start <= now <= run.stop), None)
    return {
        "current": len(alive or ()),
        "until": day_text(alive.stop) if alive else None,
        "best": max(map(len, runs), default=0),
    }
