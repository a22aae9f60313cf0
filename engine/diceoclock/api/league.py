"""Calls that compare the player with their friends."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.league import periods
from diceoclock.league import race as racing
from diceoclock.league import rivalry as rivalries
from diceoclock.league import standings as ranking
from diceoclock.league.day import scored_days
from diceoclock.league.grading import replays
from diceoclock.league.periods import Period, Table, Totals
from diceoclock.league.recap import Recap
from diceoclock.league.recap import recap as recap_of
from diceoclock.league.results import Replayed, SharedResult, replayed
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.league.standings import Standing
from diceoclock.league.verdict import Verdict
from diceoclock.league.verdict import verdict as verdict_of
from diceoclock.play.variants import variant_named


class Field(TypedDict):
    """Results, and whose they are."""

    results: Sequence[SharedResult]
    roster: RosterJson


@call
def replay(codes: Sequence[str], graded: bool) -> Sequence[Replayed | None]:
    """None for a code that is no whole game."""
    played = zip(codes, replays(codes, graded), strict=True)
    return [replayed(code, own, graded) if own else None for code, own in played]


@call
def standings(field: Field) -> Sequence[Standing]:
    return ranking.standings(field["results"], Roster(field["roster"]))


@call
def verdict(rows: Sequence[Standing]) -> Verdict | None:
    """How the player did against the friends. None without their row or a ranked friend."""
    own = next((row for row in rows if row["me"] and row["unranked"] in (None, "hinted")), None)
    return own and verdict_of(
        variant_named(own["variant"]), own["result"], own.get("skill"), rows, None, own["hinted"]
    )


@call
def race(record: str, rows: Sequence[Standing], chosen: int | None) -> racing.Race:
    return racing.race(open_games.for_reading(record).game, rows, chosen)


@call
def table(period: Period, field: Field) -> Table:
    return periods.table(period, field["results"], Roster(field["roster"]))


@call
def recap(week: Table, today: str) -> Recap | None:
    return recap_of(week, today)


@call
def totals(field: Field, today: str, earlier: Sequence[Totals]) -> Sequence[Totals]:
    """Adds the results of one week to the totals of earlier ones."""
    week = periods.totals(field["results"], Roster(field["roster"]), today)
    return list(periods.added([earlier, week]).values())


@call
def all_time(parts: Sequence[rivalries.Part], roster: RosterJson) -> Table:
    return periods.all_time((part["totals"] for part in parts), Roster(roster))


@call
def rivalry(friend: int, parts: Sequence[rivalries.Part], recent: Field) -> rivalries.Rivalry:
    roster = Roster(recent["roster"])
    return rivalries.rivalry(roster.me, friend, parts, scored_days(recent["results"], roster))
