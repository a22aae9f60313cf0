"""Whom a player beat or lost to on one set of dice, and by how much."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.core.contract import Outcome, Result, ResultUnit
from diceoclock.core.protocol import AnyVariant
from diceoclock.league.roster import Person
from diceoclock.league.standings import Standing, person_of, ranked_friends


class Margin(TypedDict):
    """In the first number of two results that differs."""

    margin: int
    unit: ResultUnit


class Verdict(Margin):
    # The best of the friends: the leader, or the leader's nearest rival. None for the Watchmaker.
    friend: Person | None
    outcome: Outcome
    # A hinted game is compared, but wins and loses nothing.
    counts: bool
    won_on_skill: bool
    # Of a player who is not first: the best friend whom they did beat.
    ahead_of: Person | None


def margin(variant: AnyVariant, one: Result, other: Result) -> Margin:
    differing = (name for name in variant.criteria(one) if one[name] != other[name])
    unit = next(differing, variant.measure)
    return {"margin": abs(one[unit] - other[unit]), "unit": unit}


def verdict(
    variant: AnyVariant,
    result: Result,
    skill: int | None,
    rows: Sequence[Standing],
    watchmaker: Result | None,
    hinted: bool = False,
) -> Verdict | None:
    """None if there is nobody to compare with."""
    friends = ranked_friends(rows)
    theirs = friends[0]["result"] if friends else watchmaker
    if theirs is None:
        return None
    outcome = variant.compare(result, theirs)
    their_skill = friends[0].get("skill") if friends else None
    beaten = (row for row in friends if variant.compare(result, row["result"]) == "won")
    return {
        "friend": person_of(friends[0]) if friends else None,
        "outcome": outcome,
        **margin(variant, result, theirs),
        "counts": not hinted,
        "won_on_skill": skill is not None and their_skill is not None and skill > their_skill,
        "ahead_of": None if outcome == "won" else next(map(person_of, beaten), None),
    }
