"""Calls about the player's own finished games."""

from collections.abc import Sequence

from diceoclock.analysis.warm_up import warm_up
from diceoclock.api.registry import call
from diceoclock.history.cabinet import cabinet
from diceoclock.history.changes import OwnFacts
from diceoclock.history.copies import CountedGame, counted_games
from diceoclock.history.entries import HistoryEntry, entry_of
from diceoclock.history.fairness import fairness
from diceoclock.history.judgement import judge
from diceoclock.history.overview import overview
from diceoclock.history.stars import stars_of
from diceoclock.history.stats import statistics
from diceoclock.league.roster import Roster


@call
def count(facts: OwnFacts) -> Sequence[CountedGame]:
    return counted_games(facts["games"], facts["results"], Roster(facts["roster"]))


@call
def entries(games: Sequence[CountedGame], me: int, graded: bool) -> Sequence[HistoryEntry]:
    return [entry_of(game, me, graded) for game in games]


call(judge, "history.judge")
call(warm_up, "history.warm_up")
call(overview, "history.overview")
call(stars_of, "history.stars")
call(cabinet, "history.cabinet")
call(statistics, "history.statistics")
call(fairness, "history.fairness")
