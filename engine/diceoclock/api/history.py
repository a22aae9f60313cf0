"""Calls about the player's own finished games."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis import warm_up as warming
from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.contract import GameId
from diceoclock.history import fairness as fair_dice
from diceoclock.history import overview as overviews
from diceoclock.history import stats
from diceoclock.history.summary import Summary, summarise
from diceoclock.league.results import SharedResult, shared_result
from diceoclock.play.record import PRACTICE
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
    return {"summary": summarise(opened), "result": result}


@call
def warm_up(game: GameId, step: int) -> bool:
    """One short step, from 0, of what the first summaries need. True while there are more."""
    return warming.warm_up(game, step)


@call
def overview(summaries: Sequence[Summary]) -> overviews.Overview:
    return overviews.overview(summaries)


@call
def statistics(game: GameId, summaries: Sequence[Summary], today: str) -> stats.Statistics:
    return stats.statistics(game, summaries, today)


@call
def fairness(game: GameId, summaries: Sequence[Summary]) -> fair_dice.Fairness:
    return fair_dice.fairness(game, summaries)
