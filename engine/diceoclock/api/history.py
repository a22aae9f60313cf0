"""Calls about the player's own finished games."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis import warm_up as warming
from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.contract import GameId, GameOrDaily
from diceoclock.history import fairness as fair_dice
from diceoclock.history import overview as overviews
from diceoclock.history import stats
from diceoclock.history.honours import Honour, honours
from diceoclock.history.streaks import streak_through
from diceoclock.history.summary import Summary, posted_skill, summarise
from diceoclock.league.results import SharedResult, grade_of, shared_result
from diceoclock.league.standings import Standing
from diceoclock.league.verdict import Verdict, verdict
from diceoclock.play.record import CHALLENGE, DAILY, PRACTICE
from diceoclock.play.variants import variant_named
from diceoclock.sharing.code import shared_game, write_code


class FinishedGame(TypedDict):
    summary: Summary
    # For comparing with friends on the same dice. None if the game has no code, or is practice.
    result: SharedResult | None


@call
def finish_game(record: str, player: int) -> FinishedGame:
    opened = open_games.for_reading(record)
    shared = shared_game(opened, player, "")
    code = write_code(shared) if opened.mode != PRACTICE else None
    result = shared_result(code, shared, opened.started) if code else None
    if result:
        result = {**result, **grade_of(opened.game)}
        if opened.series:
            result["series"] = opened.series
        if opened.mode == CHALLENGE:
            result["unsent"] = True
    return {"summary": summarise(opened), "result": result}


class Judgement(TypedDict):
    verdict: Verdict | None
    honours: Sequence[Honour]
    # As it stood on the game's date, or 0.
    streak: int


@call
def judge(
    summary: Summary,
    rows: Sequence[Standing],
    overview: overviews.Overview,
    same_day: Sequence[Summary],
) -> Judgement:
    """On a solo game. `rows` are the standings on its dice."""
    # Practice repeats dice that the player has seen, so it is set against no friend.
    rivals = [] if summary["mode"] == PRACTICE else rows
    variant, result = variant_named(summary["variant"]), summary["result"] or {}
    skill, hinted = posted_skill(summary), summary["hinted"]
    told = verdict(variant, result, skill, rivals, summary.get("watchmaker"), hinted)
    on_time = summary["mode"] == DAILY and not summary["late"]
    return {
        "verdict": told,
        "honours": honours(summary, told, rivals, overview, same_day),
        "streak": streak_through(overview["runs"], summary["date"] or "") if on_time else 0,
    }


@call
def warm_up(game: GameId, step: int) -> bool:
    """One short step, from 0, of what the first summaries need. True while there are more."""
    return warming.warm_up(game, step)


@call
def overview(summaries: Sequence[Summary]) -> overviews.Overview:
    return overviews.overview(summaries)


@call
def statistics(game: GameOrDaily, summaries: Sequence[Summary], today: str) -> stats.Statistics:
    return stats.statistics(game, summaries, today)


@call
def fairness(game: GameId, summaries: Sequence[Summary]) -> fair_dice.Fairness:
    return fair_dice.fairness(game, summaries)
