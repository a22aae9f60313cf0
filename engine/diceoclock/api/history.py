"""Calls about the player's own finished games."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.warm_up import warm_up
from diceoclock.api.registry import call
from diceoclock.history.cabinet import Cabinet, StarNews, cabinet, star_news
from diceoclock.history.changes import OwnFacts
from diceoclock.history.copies import CountedGame, counted_games
from diceoclock.history.entries import HistoryEntry, entry_of
from diceoclock.history.fairness import fairness
from diceoclock.history.honours import Honour, honours
from diceoclock.history.overview import Overview, overview
from diceoclock.history.stars import stars_of
from diceoclock.history.stats import statistics
from diceoclock.history.streaks import streak_through
from diceoclock.history.summary import Summary, posted_skill
from diceoclock.league.roster import Roster
from diceoclock.league.standings import Standing
from diceoclock.league.verdict import Verdict, verdict
from diceoclock.play.record import DAILY, PRACTICE
from diceoclock.play.variants import variant_named


@call
def count(facts: OwnFacts) -> Sequence[CountedGame]:
    return counted_games(facts["games"], facts["results"], Roster(facts["roster"]))


@call
def entries(games: Sequence[CountedGame], me: int, graded: bool) -> Sequence[HistoryEntry]:
    return [entry_of(game, me, graded) for game in games]


class Judgement(TypedDict):
    verdict: Verdict | None
    honours: Sequence[Honour]
    # The streak at the end of the game's date. 0 unless it is a daily played on time.
    streak: int
    stars: StarNews | None


@call
def judge(
    summary: Summary,
    rows: Sequence[Standing],
    overview: Overview,
    same_day: Sequence[Summary],
    cabinet: Cabinet | None = None,
) -> Judgement:
    """What to tell of a finished solo game. `rows` are the standings on its dice."""
    # Practice repeats dice that the player has seen, so it is compared with no friend.
    rivals = [] if summary["mode"] == PRACTICE else rows
    variant, result = variant_named(summary["variant"]), summary["result"] or {}
    skill, hinted = posted_skill(summary), summary["hinted"]
    told = verdict(variant, result, skill, rivals, summary.get("watchmaker"), hinted)
    on_time = summary["mode"] == DAILY and not summary["late"]
    news = star_news(summary, cabinet) if cabinet else None
    return {
        "verdict": told,
        "honours": honours(summary, told, rivals, overview, same_day, news),
        "streak": streak_through(overview["runs"], summary["date"] or "") if on_time else 0,
        "stars": news,
    }


call(warm_up, "history.warm_up")
call(overview, "history.overview")
call(stars_of, "history.stars")
call(cabinet, "history.cabinet")
call(statistics, "history.statistics")
call(fairness, "history.fairness")
