"""Whom a player beat or lost to on one set of dice, and by how much."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.core.contract import Outcome, Result, ResultUnit
from diceoclock.league.roster import Person
from diceoclock.league.standings import Standing, person_of, ranked_friends
from diceoclock.play.variants import AnyVariant


class Verdict(TypedDict):
    # The best of the friends: the leader, or the leader's nearest rival. None for the Watchmaker.
    friend: Person | None
    outcome: Outcome
    # In the first number of the two results that differs.
    margin: int
    unit: ResultUnit
    won_on_skill: bool
    # Of a player who is not first: the best friend whom they did beat.
    ahead_of: Person | None


def verdict(
    variant: AnyVariant,
    result: Result,
    skill: int | None,
    rows: Sequence[Standing],
    watchmaker: Result | None,
) -> Verdict | None:
    """None if there is nobody to compare with."""
    friends = ranked_friends(rows)
    theirs = friends[0]["result"] if friends else watchmaker
    if theirs is None:
        return None
    outcome = variant.compare(result, theirs)
    differing = (name for name in variant.criteria(result) if result[name] != theirs[name])
    unit = next(differing, variant.measure)
    their_skill = friends[0].get("skill") if friends else None
    beaten = (row for row in friends if variant.compare(result, row["result"]) == "won")
    return {
        "friend": person_of(friends[0]) if friends else None,
        "outcome": outcome,
        "margin": abs(result[unit] - theirs[unit]),
        "unit": unit,
        "won_on_skill": skill is not None and their_skill is not None and skill > their_skill,
        "ahead_of": None if outcome == "won" else next(map(person_of, beaten), None),
    }
