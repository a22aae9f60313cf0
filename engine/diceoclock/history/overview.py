"""Home's figures. The page stores them, so that start-up need not read every game."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.grades import MEDALS, Medal
from diceoclock.core.contract import DailyId, Result, VariantId
from diceoclock.dailies import DAILIES
from diceoclock.history.streaks import Run, runs
from diceoclock.history.summary import Summary, is_on_a_watch, posted_skill
from diceoclock.play.record import DAILY
from diceoclock.play.variants import registered

# Home shows a week. Two are kept, since the device's date may have been ahead for a while.
_LATEST = 14


class RecentDailies(TypedDict):
    game: DailyId
    # By date.
    results: dict[str, Result]


class BestGame(TypedDict):
    variant: VariantId
    id: str
    result: Result


class DaysMedal(TypedDict):
    medal: Medal
    skill: int | None


class Overview(TypedDict):
    """It does not depend on today's date, so it changes only when a summary does."""

    # Of days on which any daily was played.
    runs: Sequence[Run]
    dailies: Sequence[RecentDailies]
    # Without the watches, whose records are in the Cabinet.
    best: Sequence[BestGame]
    # The ids of those that were better than an earlier game. A first game is no record.
    records: Sequence[str]
    # By date, each day's best.
    medals: dict[str, DaysMedal]
    # The games and dailies of which any play was finished.
    played: Sequence[str]


def overview(summaries: Sequence[Summary]) -> Overview:
    dailies: list[RecentDailies] = []
    for game in DAILIES:
        own = [s for s in summaries if s["game"] == game and s["mode"] == DAILY]
        results = {s["date"]: s["result"] for s in own if s["date"] and s["result"]}
        latest = {date: results[date] for date in sorted(results)[-_LATEST:]}
        dailies.append({"game": game, "results": latest})
    best = best_games([s for s in summaries if not is_on_a_watch(s)])
    return {
        "runs": runs(summaries)[-_LATEST:],
        "dailies": dailies,
        "best": best,
        "records": [
            own["id"] for own in best if own["id"] != _first_game(summaries, own["variant"])
        ],
        "medals": _medals(summaries, {date for own in dailies for date in own["results"]}),
        "played": sorted({s["game"] for s in summaries}),
    }


def _first_game(summaries: Sequence[Summary], variant: VariantId) -> str:
    own = (s for s in summaries if s["variant"] == variant and s["sets_record"])
    return min((s["started"], s["id"]) for s in own)[1]


def _medals(summaries: Sequence[Summary], dates: set[str]) -> dict[str, DaysMedal]:
    earned = [s for s in summaries if "medal" in s and s["date"] in dates]
    # The dictionary keeps each date's last entry, so the best medal is sorted last.
    earned.sort(key=lambda s: (-MEDALS.index(s["medal"]), posted_skill(s) or 0))
    return {s["date"] or "": {"medal": s["medal"], "skill": posted_skill(s)} for s in earned}


def best_games(summaries: Sequence[Summary]) -> list[BestGame]:
    """Each variant's best solo game. Of equal ones the earliest counts."""
    found: list[BestGame] = []
    played = {s["variant"] for s in summaries}
    for variant in (own for own in registered() if own.name in played):
        games = [
            (variant.rank(s["result"]), s["started"], s["id"], s["result"])
            for s in summaries
            if s["variant"] == variant.name and s["sets_record"] and s["result"]
        ]
        if games:
            _, _, game_id, result = min(games, key=lambda game: game[:3])
            found.append({"variant": variant.name, "id": game_id, "result": result})
    return found
