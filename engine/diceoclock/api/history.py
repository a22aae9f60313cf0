"""Calls about the player's own finished games."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.warm_up import warm_up
from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.history.fairness import fairness
from diceoclock.history.honours import Honour, honours
from diceoclock.history.overview import Overview, overview
from diceoclock.history.stats import statistics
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
    # The streak at the end of the game's date. 0 unless it is a daily played on time.
    streak: int


@call
def judge(
    summary: Summary,
    rows: Sequence[Standing],
    overview: Overview,
    same_day: Sequence[Summary],
) -> Judgement:
    """What to tell of a finished solo game. `rows` are the standings on its dice."""
    # Practice repeats dice that the player has seen, so it is compared with no friend.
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


call(warm_up, "history.warm_up")
call(overview, "history.overview")
call(statistics, "history.statistics")
call(fairness, "history.fairness")
