"""The player against one friend, by the day's score."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TypedDict

from diceoclock.core.contract import Outcome
from diceoclock.league.day import Days, DayScore, day_worth
from diceoclock.league.periods import Totals, added
from diceoclock.league.standings import Tally, tally

LAST_DAYS = 7
_CHARTED_DAYS = 30
# With so many parts in common, the chart shows each part's mean in place of single days.
_PARTS_FOR_MEANS = 6
_OUTCOMES: dict[str, Outcome] = {"w": "won", "d": "drawn", "l": "lost"}


class Part(TypedDict):
    """Some whole weeks, and the date on which they begin."""

    date: str
    totals: Sequence[Totals]


class WinningRun(TypedDict):
    outcome: Outcome
    length: int


class ScorePair(TypedDict):
    date: str
    mine: int
    theirs: int


class DayPair(TypedDict):
    date: str
    mine: DayScore
    theirs: DayScore
    outcome: Outcome


class Rivalry(TypedDict):
    """Outcomes are the player's, on the days that both scored."""

    tally: Tally
    run: WinningRun | None
    scores: Sequence[ScorePair]
    # The latest first.
    days: Sequence[DayPair]


def rivalry(me: int, friend: int, parts: Sequence[Part], recent: Days) -> Rivalry:
    """`parts` are all of time, in order. `recent` has the latest days that the two share."""
    theirs = added(part["totals"] for part in parts).get(friend)
    letters = theirs["outcomes"] if theirs else ""
    shared = (own for own in recent.scores.values() if me in own and friend in own)
    days = [_pair(own[me], own[friend]) for own in shared]
    means = [both for part in parts if (both := _means(part, me, friend))]
    single: list[ScorePair] = [
        {"date": day["date"], "mine": day["mine"]["score"], "theirs": day["theirs"]["score"]}
        for day in days[-_CHARTED_DAYS:]
    ]
    return {
        "tally": tally(_OUTCOMES[letter] for letter in letters),
        "run": _run(letters),
        "scores": means if len(means) >= _PARTS_FOR_MEANS else single,
        "days": days[::-1][:LAST_DAYS],
    }


def _run(letters: str) -> WinningRun | None:
    if not letters:
        return None
    same = takewhile(letters[-1].__eq__, reversed(letters))
    return {"outcome": _OUTCOMES[letters[-1]], "length": len(list(same))}


def _pair(mine: DayScore, theirs: DayScore) -> DayPair:
    own, other = day_worth(mine), day_worth(theirs)
    outcome: Outcome = "won" if own > other else "lost" if own < other else "drawn"
    return {"date": mine["date"], "mine": mine, "theirs": theirs, "outcome": outcome}


def _means(part: Part, me: int, friend: int) -> ScorePair | None:
    means = {own["person"]: int(own["score"] / own["played"] + 0.5) for own in part["totals"]}
    if me not in means or friend not in means:
        return None
    return {"date": part["date"], "mine": means[me], "theirs": means[friend]}
