"""One watch's stars, from the games played on it. docs/rules.md defines them.

Challenges and the day's watch count, late or not. Practice, a second copy, a head start and a
second game on the same dice do not, and do not break a row. A star goes only with its game: if that
is taken back, or turns out to be the second copy of a daily.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from typing import Literal, TypedDict

from diceoclock.analysis.grades import FLAWLESS
from diceoclock.core.contract import VariantId
from diceoclock.history.copies import COPY_PREFIX
from diceoclock.history.overview import BestGame, best_games
from diceoclock.history.summary import Summary
from diceoclock.play.record import PRACTICE


class StarTest(TypedDict):
    """A mean skill, over so many games in a row."""

    skill: int
    games: int


STAR_TESTS: tuple[StarTest, ...] = (
    {"skill": 0, "games": 1},
    {"skill": 75, "games": 2},
    {"skill": 90, "games": 3},
)
_FIRST_GRADED = 8

Uncounted = Literal["practice", "real_dice", "house_rule", "seen_dice", "hinted"]


class WatchGame(TypedDict):
    """A finished solo game."""

    summary: Summary
    ended: int
    device: int


class EndedGame(TypedDict):
    id: str
    ended: int
    started: int


class StarProgress(TypedDict):
    # The mean skill of the latest games, as many as the next star takes.
    now: int
    # The fewest further games that can earn it, and the mean skill that they need.
    games: int
    needs: int


class WatchStars(TypedDict):
    variant: VariantId
    # The game that earned each star.
    earned: Sequence[EndedGame]
    # None before the first star, after the last, and while games wait for their skill.
    progress: StarProgress | None
    # The games that counted since the latest star.
    tries: int
    best: BestGame | None
    # Whether the best game was better than an earlier one.
    improved: bool
    # The ids of the games whose dice an earlier game had.
    repeats: Sequence[str]
    # When the latest game ended.
    latest: int
    # The ids of the next games whose skill is needed. The stars are final once there are none.
    ungraded: Sequence[str]


def why_uncounted(summary: Summary, repeats: Sequence[str] = ()) -> Uncounted | None:
    setup = summary.get("setup")
    seats = setup["seats"] if setup else ()
    reasons: dict[Uncounted, bool] = {
        "practice": summary["mode"] == PRACTICE,
        "real_dice": setup is not None and setup["real_dice"],
        "house_rule": any(seat["bot"] or seat["head_start"] for seat in seats),
        "seen_dice": summary["id"].startswith(COPY_PREFIX) or summary["id"] in repeats,
        "hinted": summary["hinted"],
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def in_order(game: EndedGame) -> tuple[int, int, str]:
    """By its end, so that an old game finished today does not break a row that earned a star."""
    return game["ended"], game["started"], game["id"]


def _named(game: WatchGame) -> EndedGame:
    summary = game["summary"]
    return {"id": summary["id"], "ended": game["ended"], "started": summary["started"]}


def stars_of(variant: VariantId, games: Sequence[WatchGame]) -> WatchStars:
    ordered = sorted(games, key=lambda game: in_order(_named(game)))
    repeats = _repeats([game["summary"] for game in ordered])
    counting = [game for game in ordered if not why_uncounted(game["summary"], repeats)]
    graded = next((n for n, g in enumerate(counting) if not g["summary"]["version"]), len(counting))
    # The first star needs no skill.
    earners = _earners(counting[: max(1, graded)])
    open_test = 0 < len(earners) < len(STAR_TESTS)
    # A few at first and then twice as many, since the last star may come early.
    waiting = [g["summary"] for g in counting[: 2 * graded + _FIRST_GRADED]] if open_test else []
    ungraded = [summary["id"] for summary in waiting if not summary["version"]]
    skills = [game["summary"].get("skill", 0) for game in counting]
    has_progress = open_test and not ungraded
    records = [game["summary"] for game in counting if game["summary"]["sets_record"]]
    best = next(iter(best_games(records)), None)
    return {
        "variant": variant,
        "earned": [_named(counting[place]) for place in earners],
        "progress": _progress(STAR_TESTS[len(earners)], skills) if has_progress else None,
        "tries": len(counting) - 1 - earners[-1] if earners else 0,
        "best": best,
        "improved": best is not None and best["id"] != records[0]["id"],
        "repeats": repeats,
        "latest": ordered[-1]["ended"] if ordered else 0,
        "ungraded": ungraded,
    }


def _repeats(summaries: Sequence[Summary]) -> list[str]:
    """Such as the answer to a challenge on the dice of one's own solo game."""
    firsts: dict[str, str] = {}
    return [
        own["id"]
        for own in summaries
        if "setup" in own and (seed := own["setup"]["seed"])
        if why_uncounted(own) in (None, "hinted")
        if firsts.setdefault(seed, own["id"]) != own["id"]
    ]


def _earners(games: Sequence[WatchGame]) -> list[int]:
    """The place of the game that earned each star.

    Games are in a row among all of them, or among one device's. Otherwise a second device's games
    would come between, and a backup would take a star away.
    """
    earners: list[int] = []
    rows: dict[int | None, list[int]] = defaultdict(list)
    for place, game in enumerate(games):
        if len(earners) == len(STAR_TESTS):
            break
        own_rows = rows[None], rows[game["device"]]
        for row in own_rows:
            row.append(game["summary"].get("skill", 0))
        if any(_passes(STAR_TESTS[len(earners)], row) for row in own_rows):
            earners.append(place)
    return earners


def _passes(test: StarTest, row: Sequence[int]) -> bool:
    length = test["games"]
    return len(row) >= length and sum(row[-length:]) >= test["skill"] * length


def _progress(test: StarTest, row: Sequence[int]) -> StarProgress:
    length, latest = test["games"], row[-test["games"] :]
    games = next(n for n in range(1, length + 1) if _passes(test, [*row, *[FLAWLESS] * n]))
    kept = sum(row[len(row) - (length - games) :])
    return {
        # Rounded down, or it could show the star's own number without the star.
        "now": sum(latest) // len(latest),
        "games": games,
        "needs": ceil((test["skill"] * length - kept) / games),
    }
