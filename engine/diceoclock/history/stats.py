"""Statistics, from summaries alone."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import Literal, TypedDict

from diceoclock.analysis.grades import MEDALS, Medal
from diceoclock.core.contract import GameOrDaily, Outcome
from diceoclock.core.protocol import AnyVariant
from diceoclock.history.overview import BestGame, best_games
from diceoclock.history.streaks import Streak, streaks
from diceoclock.history.summary import Summary, is_on_a_watch, posted_skill
from diceoclock.league.standings import Tally, tally
from diceoclock.play.bots import LEVELS, Level
from diceoclock.play.record import DAILY, PRACTICE
from diceoclock.play.variants import main_variant

_BARS = 12
_TREND_POINTS = 30
RECENT_GAMES = 10


class Bar(TypedDict):
    low: int
    high: int
    count: int
    today: bool


class Rival(TypedDict):
    # `daily` is the Watchmaker on the dailies' dice.
    bot: Level | Literal["daily"]
    tally: Tally


class TrendPoint(TypedDict):
    started: int
    games: int
    skill: float
    luck_score: float


class MedalCount(TypedDict):
    medal: Medal
    count: int


class Statistics(TypedDict):
    played: int
    # Of the dailies.
    mean: float | None
    streak: Streak
    histogram: Sequence[Bar]
    best: Sequence[BestGame]
    rivals: Sequence[Rival]
    trend: Sequence[TrendPoint]
    # The mean of the latest games in the trend, and of as many before them.
    skill: int | None
    earlier_skill: int | None
    medals: Sequence[MedalCount]


def statistics(game: GameOrDaily, summaries: Sequence[Summary], today: str) -> Statistics:
    variant = main_variant(game)
    # A watch's game with no date is listed under Clock, whose figures mean classic's rules.
    listed = (s for s in summaries if s["game"] == game and (s["date"] or not is_on_a_watch(s)))
    own = sorted(listed, key=lambda s: s["started"])
    dailies = [s for s in own if s["mode"] == DAILY]
    by_date = {s["date"]: s["result"][variant.measure] for s in dailies if s["result"]}
    results = list(by_date.values())
    unaided = [s for s in own if not s["hinted"] and s["mode"] != PRACTICE]
    graded = [s for s in own if posted_skill(s) is not None]
    medals = Counter(s.get("medal") for s in dailies)
    return {
        "played": len(own),
        "mean": sum(results) / len(results) if results else None,
        "streak": streaks(dailies, today),
        "histogram": _histogram(results, by_date.get(today)),
        "best": best_games([s for s in own if not is_on_a_watch(s)]),
        "rivals": _rivals(variant, unaided),
        "trend": _trend(graded),
        "skill": _mean_skill(graded[-RECENT_GAMES:]),
        "earlier_skill": _mean_skill(graded[-2 * RECENT_GAMES : -RECENT_GAMES]),
        "medals": [{"medal": medal, "count": medals[medal]} for medal in MEDALS],
    }


def _mean_skill(summaries: list[Summary]) -> int | None:
    return round(sum(s["skill"] for s in summaries) / len(summaries)) if summaries else None


def _histogram(results: list[int], todays: int | None) -> list[Bar]:
    if not results:
        return []
    ordered = sorted(results)
    lowest, highest = ordered[0], ordered[-1]
    # One very long game must not squeeze every other game into the first bar.
    usual = ordered[len(ordered) * 95 // 100]
    width = ceil((usual - lowest + 1) / _BARS)
    last = min(_BARS, (highest - lowest) // width)
    counts = Counter(min(last, (result - lowest) // width) for result in results)
    bars: list[Bar] = []
    for bar in range(last + 1):
        low = lowest + bar * width
        high = highest if bar == last else low + width - 1
        today = todays is not None and low <= todays <= high
        bars.append({"low": low, "high": high, "count": counts[bar], "today": today})
    return bars


def _rivals(variant: AnyVariant, summaries: list[Summary]) -> list[Rival]:
    """Only the bots that the player has met."""
    outcomes: dict[Level | Literal["daily"], list[Outcome]] = {
        DAILY: [
            variant.compare(s["result"], s["watchmaker"])
            for s in summaries
            if s["mode"] == DAILY and s["result"] and "watchmaker" in s
        ]
    }
    met = [against for s in summaries for against in s.get("against", ())]
    for level in LEVELS:
        outcomes[level] = [against["outcome"] for against in met if against["bot"] == level]
    return [{"bot": bot, "tally": tally(found)} for bot, found in outcomes.items() if found]


def _trend(summaries: list[Summary]) -> list[TrendPoint]:
    """Solo games in order, grouped so that a chart has room for them."""
    size = max(1, ceil(len(summaries) / _TREND_POINTS))
    points: list[TrendPoint] = []
    for start in range(0, len(summaries), size):
        group = summaries[start : start + size]
        points.append(
            {
                "started": group[-1]["started"],
                "games": len(group),
                "skill": sum(s["skill"] for s in group) / len(group),
                "luck_score": sum(s["luck_score"] for s in group) / len(group),
            }
        )
    return points
