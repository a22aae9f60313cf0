"""Who sat at a game, by the names that were typed for it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict
from unicodedata import normalize

from diceoclock.analysis.habits import shows_habits
from diceoclock.core.names import clean_name
from diceoclock.history.copies import is_second_copy
from diceoclock.play.record import Record

# What the page has ever saved for a seat without a name, in each language.
_STAND_IN = re.compile(r"(player|гравець|игрок) \d+( \(\d+\))?")
# Keyboards differ in their apostrophe, in the dots of this letter, and in how they write an emoji.
_ALIKE = str.maketrans("\u2019\u2018\u02bc`\u0451", "''''\u0435", "\ufe0e\ufe0f\u00ad")


class Seating(TypedDict):
    id: str
    started: int
    # By seat, and None for a bot's.
    names: Sequence[str | None]
    animals: Sequence[str]
    # Whether it was played to its end against somebody.
    counts: bool
    # The seat of the person who won.
    winner: int | None
    shows_habits: bool


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for every way to type one name. Empty for a blank one, and for a stand-in."""
    folded = normalize("NFKC", normalize("NFKC", clean_name(name)).casefold())
    key = " ".join(folded.translate(_ALIKE).split())
    return "" if _STAND_IN.fullmatch(key) else key


def seating_of(record: Record) -> Seating | None:
    """None if no person at the table has a name."""
    game = record.game
    seats = game.setup.seats
    names = [None if seat.bot else seat.name for seat in seats]
    if not any(name and name_key(name) for name in names):
        return None
    # A second copy is another ending of a game that counts already.
    counts = game.over and len(seats) > 1 and not is_second_copy(record)
    winner, stayed = game.position.winner, {*game.setup.people} - {*game.departed}
    return {
        "id": record.id,
        "started": record.started,
        "names": names,
        "animals": [seat.animal for seat in seats],
        "counts": counts,
        "winner": winner if counts and winner in stayed else None,
        "shows_habits": shows_habits(record),
    }
