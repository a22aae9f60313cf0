"""The achievements that are shown beside a finished solo game's result.

They are a streak of 3, 7, 14, 30 or 50 days or a multiple of 100 or 365; a record, which a first
game is not; a skill of 100; the day's best play; and good play on bad dice, without a win or a
record.
"""

from collections.abc import Sequence
from typing import Literal

from diceoclock.analysis.grades import FLAWLESS
from diceoclock.dailies import daily_named
from diceoclock.history.cabinet import StarNews
from diceoclock.history.overview import Overview
from diceoclock.history.streaks import streak_through
from diceoclock.history.summary import Summary, posted_skill
from diceoclock.league.standings import Standing, ranked_friends
from diceoclock.league.verdict import Verdict
from diceoclock.play.record import DAILY

Honour = Literal[
    "shelf", "star", "milestone", "record", "victory", "flawless", "best_play", "undeserved"
]

_MILESTONES = (3, 7, 14, 30, 50)
_MILESTONE_EVERY = (100, 365)
# A bad day with good play.
_GOOD_SKILL = 85
BAD_LUCK = 30


def honours(
    summary: Summary,
    verdict: Verdict | None,
    rows: Sequence[Standing],
    overview: Overview,
    same_day: Sequence[Summary],
    news: StarNews | None = None,
) -> list[Honour]:
    """The rarest first. `same_day` holds the player's dailies of the game's date."""
    skill = posted_skill(summary)
    own = [row for row in rows if row["me"] and row["place"] and row["result"] == summary["result"]]
    ranked = bool(own and ranked_friends(rows))
    won = verdict is not None and verdict["outcome"] == "won"
    unlucky = summary.get("luck_score", 50) <= BAD_LUCK
    flawless = daily_named(summary["game"]).flawless if summary["date"] else None
    record = news["record"] if news else summary["id"] in overview["records"]
    earned: dict[Honour, bool] = {
        "shelf": news is not None and news["shelf"] is not None,
        "star": news is not None and news["star"] is not None,
        "milestone": _began_the_day(summary, same_day) and _is_milestone(summary, overview),
        "record": record,
        "victory": ranked and won,
        "flawless": skill == FLAWLESS or (flawless is not None and summary["result"] == flawless),
        "best_play": ranked and own[0]["best_play"] and skill != FLAWLESS,
        "undeserved": skill is not None
        and skill >= _GOOD_SKILL
        and unlucky
        and not (won or record),
    }
    return [honour for honour, due in earned.items() if due]


def _began_the_day(summary: Summary, same_day: Sequence[Summary]) -> bool:
    """Only one of a day's games makes the streak longer."""
    on_time = [own for own in same_day if own["mode"] == DAILY and not own["late"]]
    return bool(on_time) and min(on_time, key=lambda own: own["started"])["id"] == summary["id"]


def _is_milestone(summary: Summary, overview: Overview) -> bool:
    days = streak_through(overview["runs"], summary["date"] or "")
    return days in _MILESTONES or (days > 0 and any(days % n == 0 for n in _MILESTONE_EVERY))
