"""All watches' stars together: which to play next, and what one game has brought."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.grades import FLAWLESS
from diceoclock.core.contract import VariantId
from diceoclock.games.clock.catalogue import SHELVES
from diceoclock.history.stars import STAR_TESTS, Uncounted, WatchStars, in_order, why_uncounted
from diceoclock.history.summary import Summary

_SHELF_OF = {rules.name: number for number, shelf in enumerate(SHELVES) for rules in shelf}
# So many games without a star put a watch one step back, so that nobody is held at one.
_TRIES_A_STEP = 3


class Cabinet(TypedDict):
    # Those that were played.
    watches: Sequence[WatchStars]
    # The watch of the next star. None once all are earned.
    next: VariantId | None


class StarNews(TypedDict):
    """What one finished solo game means for its watch."""

    uncounted: Uncounted | None
    # The star that it earned, from 1.
    star: int | None
    # The shelf whose last star that was, from 0, and whether it was the last of all.
    shelf: int | None
    last_of_all: bool
    record: bool


def cabinet(watches: Sequence[WatchStars]) -> Cabinet:
    played = {own["variant"]: own for own in watches}
    unfinished = [name for name in _SHELF_OF if not _is_complete(played.get(name))]
    nearest = min(unfinished, key=lambda name: _distance(name, played.get(name)), default=None)
    return {"watches": watches, "next": nearest}


def _is_complete(stars: WatchStars | None) -> bool:
    return stars is not None and len(stars["earned"]) == len(STAR_TESTS)


def _distance(name: str, stars: WatchStars | None) -> tuple[int, int, int]:
    """A shelf's first stars come before its second, which go with the next shelf's first.

    Within such a step, the star that takes the fewest games and the least skill is nearest. Before
    them all comes one that a single game would earn at the skill that the player shows there.
    """
    if stars is None or not stars["earned"]:
        return _SHELF_OF[name], 1, STAR_TESTS[1]["skill"]
    step = _SHELF_OF[name] + len(stars["earned"]) + stars["tries"] // _TRIES_A_STEP
    progress = stars["progress"]
    if progress is None:
        return step, 1, FLAWLESS
    in_reach = progress["games"] == 1 and progress["needs"] <= progress["now"]
    if in_reach and stars["tries"] < _TRIES_A_STEP:
        return -1, -stars["latest"], 0
    return step, progress["games"], progress["needs"]


def star_news(summary: Summary, whole: Cabinet) -> StarNews | None:
    """None unless it is a solo game on a watch."""
    played = {own["variant"]: own for own in whole["watches"]}
    name, game = summary["variant"], summary["id"]
    stars = played.get(name)
    if stars is None or summary["result"] is None:
        return None

    def completed(names: Sequence[str]) -> bool:
        if not all(_is_complete(played.get(own)) for own in names):
            return False
        lasts = [played[own]["earned"][-1] for own in names]
        return max(lasts, key=in_order)["id"] == game

    shelf, best = _SHELF_OF[name], stars["best"]
    return {
        "uncounted": why_uncounted(summary, stars["repeats"]),
        "star": next((n for n, star in enumerate(stars["earned"], 1) if star["id"] == game), None),
        "shelf": shelf if completed([rules.name for rules in SHELVES[shelf]]) else None,
        "last_of_all": completed(list(_SHELF_OF)),
        "record": stars["improved"] and best is not None and best["id"] == game,
    }
