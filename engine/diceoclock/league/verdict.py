"""Whom a player beat or lost to on one set of dice, and by how much."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import Outcome, Result, ResultUnit
from diceoclock.core.protocol import AnyVariant
from diceoclock.league.roster import Person
from diceoclock.league.standings import Standing, person_of, ranked_friends

# Only a challenge can be lost: in a daily, and against the Watchmaker, the player is behind.
Says = Literal[
    "won",
    "drawn",
    "drawn.skill",
    "lost",
    "behind",
    "behind.skill",
    "watchmaker.won",
    "watchmaker.drawn",
    "watchmaker.behind",
    "hinted.won",
    "hinted.drawn",
    "hinted.behind",
]


class Margin(TypedDict):
    """In the first number of two results that differs."""

    margin: int
    unit: ResultUnit


class TieBreak(TypedDict):
    """The numbers that decided between two results whose leading ones are equal."""

    mine: int
    theirs: int


class Verdict(Margin):
    # The sentence that tells it.
    says: Says
    tie_break: TieBreak | None
    # The best of the friends: the leader, or the leader's nearest rival. None for the Watchmaker.
    friend: Person | None
    outcome: Outcome
    # A hinted game is compared, but wins and loses nothing.
    counts: bool
    won_on_skill: bool


_HINTED: dict[Outcome, Says] = {
    "won": "hinted.won",
    "drawn": "hinted.drawn",
    "lost": "hinted.behind",
}
_WATCHMAKER: dict[Outcome, Says] = {
    "won": "watchmaker.won",
    "drawn": "watchmaker.drawn",
    "lost": "watchmaker.behind",
}
_ON_SKILL: dict[Outcome, Says] = {"won": "won", "drawn": "drawn.skill", "lost": "behind.skill"}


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
    celebrated: bool = False,
) -> Verdict | None:
    """None if there is nobody to compare with. A `celebrated` game is never told as lost."""
    friends = ranked_friends(rows)
    theirs = friends[0]["result"] if friends else watchmaker
    if theirs is None:
        return None
    outcome = variant.compare(result, theirs)
    their_skill = friends[0].get("skill") if friends else None
    on_skill = skill is not None and their_skill is not None and skill > their_skill
    gap = margin(variant, result, theirs)
    unit = gap["unit"]
    breaks_tie = outcome != "drawn" and unit != variant.criteria(result)[0]
    if hinted:
        says = _HINTED[outcome]
    elif not friends:
        says = _WATCHMAKER[outcome]
    elif on_skill:
        says = _ON_SKILL[outcome]
    else:
        says = "behind" if outcome == "lost" and (celebrated or friends[0]["date"]) else outcome
    return {
        "says": says,
        "tie_break": {"mine": result[unit], "theirs": theirs[unit]} if breaks_tie else None,
        "friend": person_of(friends[0]) if friends else None,
        "outcome": outcome,
        **gap,
        "counts": not hinted,
        "won_on_skill": on_skill,
    }
