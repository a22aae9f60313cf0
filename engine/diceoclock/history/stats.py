"""Statistics, from summaries alone."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from diceoclock.core.fields import Json
from diceoclock.history.streaks import streaks
from diceoclock.play.bots import LEVELS
from diceoclock.play.daily import daily_variants
from diceoclock.play.record import DAILY, PRACTICE
from diceoclock.play.variants import VARIANTS, AnyVariant

_BARS = 12
_TREND_POINTS = 30
_LATEST_DAYS = 7


def digest(summaries: Sequence[Json], today: str) -> Json:
    """The little that the home screen shows, so that start-up reads no history."""
    games = {}
    for game in daily_variants():
        dailies = [s for s in summaries if s["game"] == game and s["mode"] == DAILY]
        latest = sorted(dailies, key=lambda summary: summary["date"])[-_LATEST_DAYS:]
        days = {summary["date"]: summary["result"] for summary in latest}
        games[game] = {"streak": streaks(dailies, today), "days": days}
    return {"games": games, "records": records(summaries), "finished": len(summaries)}


def records(summaries: Sequence[Json]) -> dict[str, Json]:
    """Each variant's best solo game. Of equal ones the earliest holds the record."""
    found = {}
    for name, variant in VARIANTS.items():
        if games := [s for s in summaries if s["variant"] == name and s["sets_record"]]:
            best = min(games, key=lambda s: (variant.rank(s["result"]), s["started"]))
            found[name] = {"id": best["id"], "result": best["result"]}
    return found


def statistics(game: str, summaries: Sequence[Json], today: str) -> Json:
    variant = daily_variants()[game]
    own = sorted((s for s in summaries if s["game"] == game), key=lambda s: s["started"])
    dailies = [s for s in own if s["mode"] == DAILY]
    results = [s["result"][variant.measure] for s in dailies]
    todays = next((s["result"][variant.measure] for s in dailies if s["date"] == today), None)
    unaided = [s for s in own if not s["hinted"] and s["mode"] != PRACTICE]
    return {
        "played": len(own),
        "dailies": len(dailies),
        "mean": sum(results) / len(results) if results else None,
        "streak": streaks(dailies, today),
        "histogram": _histogram(results, todays),
        "records": records(own),
        "rivals": _rivals(variant, unaided),
        "trend": _trend([s for s in unaided if "luck" in s]),
    }


def _histogram(results: list[int], todays: int | None) -> list[Json]:
    if not results:
        return []
    ordered = sorted(results)
    lowest, highest = ordered[0], ordered[-1]
    # One marathon must not squeeze every other game into the first bar.
    usual = ordered[len(ordered) * 95 // 100]
    width = ceil((usual - lowest + 1) / _BARS)
    last = min(_BARS, (highest - lowest) // width)
    counts = Counter(min(last, (result - lowest) // width) for result in results)
    bars = []
    for bar in range(last + 1):
        low = lowest + bar * width
        high = highest if bar == last else low + width - 1
        today = todays is not None and low <= todays <= high
        bars.append({"from": low, "to": high, "count": counts[bar], "today": today})
    return bars


def _rivals(variant: AnyVariant, summaries: list[Json]) -> dict[str, Json]:
    """Wins, draws and losses against each bot, and against the Watchmaker's dailies."""
    tallies = {rival: {"won": 0, "drawn": 0, "lost": 0} for rival in (DAILY, *LEVELS)}
    for summary in summaries:
        if summary["mode"] == DAILY:
            tallies[DAILY][compare(variant, summary["result"], summary["watchmaker"])] += 1
        for bot in summary.get("bots", ()):
            if bot in LEVELS:
                tallies[bot][summary["outcome"]] += 1
    return tallies


def compare(variant: AnyVariant, mine: dict[str, int], theirs: dict[str, int]) -> str:
    first, second = variant.rank(mine), variant.rank(theirs)
    return "won" if first < second else "lost" if first > second else "drawn"


def _trend(summaries: list[Json]) -> list[Json]:
    """Solo games in order, grouped so that a chart has room for them."""
    size = max(1, ceil(len(summaries) / _TREND_POINTS))
    points = []
    for start in range(0, len(summaries), size):
        group = summaries[start : start + size]
        decisions = sum(s["decisions"] for s in group)
        best = sum(s["best_decisions"] for s in group)
        points.append(
            {
                "started": group[-1]["started"],
                "games": len(group),
                "accuracy": best / decisions if decisions else 1.0,
                "luck": sum(s["luck"] for s in group) / len(group),
            }
        )
    return points
