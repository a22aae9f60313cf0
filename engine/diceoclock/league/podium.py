"""Everyone who has played one challenge, in order.

A podium is shown to a room in which some have yet to play, so it tells final results alone: no
skill, no luck, and nothing of a game's course.
"""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.core.contract import GameOrDaily, Result, VariantId
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.league.series import all_series, counted_on_dice
from diceoclock.league.standings import Standing, arrival, person_of
from diceoclock.league.statements import Statement
from diceoclock.play.record import SEED_DIGITS, FormatJson


class Entrant(Person):
    device: int
    code: str
    result: Result
    # A hinted game has no place.
    place: int | None
    hinted: bool
    tie_broken: bool


class Podium(TypedDict):
    # The start of its seed.
    first: str
    game: GameOrDaily
    variant: VariantId
    format: FormatJson | None
    entrants: Sequence[Entrant]
    challenger: Entrant
    # None until the player has finished it.
    own: Entrant | None


def podium(
    first: str, results: Sequence[SharedResult], statements: Sequence[Statement], roster: Roster
) -> Podium | None:
    """None if no result is here whose seed starts with `first`."""
    results = [own for own in results if own["seed"][:SEED_DIGITS] == first]
    rows = counted_on_dice(results, roster) if results else []
    if not rows:
        return None
    entrants = {row["person"]: _entrant(row) for row in rows}
    earliest_first = all_series(results, statements, roster)[::-1]
    series = [own for own in earliest_first if own["first"] == first]
    # The player's own series outrank hearsay, and first those in which the player has answered.
    series.sort(key=lambda own: (not own["sides"][0]["me"], not own["challenger"]))
    named = (own["sides"][own["challenger"]]["person"] for own in series)
    challenger = next(filter(entrants.__contains__, named), min(rows, key=arrival)["person"])
    return {
        "first": first,
        "game": rows[0]["game"],
        "variant": rows[0]["variant"],
        "format": rows[0]["format"],
        "entrants": list(entrants.values()),
        "challenger": entrants[challenger],
        "own": entrants.get(roster.me),
    }


def _entrant(row: Standing) -> Entrant:
    return {
        **person_of(row),
        "device": row["device"],
        "code": row["code"],
        "result": row["result"],
        "place": row["place"],
        "hinted": row["hinted"],
        "tie_broken": row["tie_broken"],
    }
