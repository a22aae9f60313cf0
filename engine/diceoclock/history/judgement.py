"""All that a finished solo game's result says. It is decided at once, so that its parts agree."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.history.cabinet import Cabinet, StarNews, star_news
from diceoclock.history.honours import BAD_LUCK, Honour, honours
from diceoclock.history.overview import Overview
from diceoclock.history.streaks import streak_through
from diceoclock.history.summary import Summary, posted_skill
from diceoclock.league.standings import Standing
from diceoclock.league.verdict import Verdict, verdict
from diceoclock.play.record import DAILY, PRACTICE
from diceoclock.play.variants import variant_named

Dice = Literal["cruel", "unkind", "fair", "kind", "generous"]
Unscored = Literal["practice", "hinted", "late"]
_WORST_LUCK = 10


class Score(TypedDict):
    points: int
    # The day's score: that of the date's best daily, which may be this one.
    day: int


class Judgement(TypedDict):
    verdict: Verdict | None
    honours: Sequence[Honour]
    # The streak at the end of the game's date. 0 unless it is a daily played on time.
    streak: int
    stars: StarNews | None
    # A game on a daily's dice has either a score, or a reason why it has none.
    score: Score | None
    unscored: Unscored | None
    # The luck in a word.
    dice: Dice | None


def judge(
    summary: Summary,
    rows: Sequence[Standing],
    overview: Overview,
    same_day: Sequence[Summary],
    cabinet: Cabinet | None = None,
) -> Judgement:
    """`rows` are the standings on the game's dice, and `same_day` its date's graded dailies."""
    # Practice repeats dice that the player has seen, so it is compared with no friend.
    rivals = [] if summary["mode"] == PRACTICE else rows
    variant, result = variant_named(summary["variant"]), summary["result"] or {}
    skill, watchmaker = posted_skill(summary), summary.get("watchmaker")

    def told(celebrated: bool) -> Verdict | None:
        return verdict(variant, result, skill, rivals, watchmaker, summary["hinted"], celebrated)

    on_time = summary["mode"] == DAILY and not summary["late"]
    news = star_news(summary, cabinet) if cabinet else None
    earned = honours(summary, told(celebrated=False), rivals, overview, same_day, news)
    points = counted_score(summary)
    others = [counted_score(own) or 0 for own in same_day]
    return {
        "verdict": told(celebrated=bool(earned)),
        "honours": earned,
        "streak": streak_through(overview["runs"], summary["date"] or "") if on_time else 0,
        "stars": news,
        "score": None if points is None else {"points": points, "day": max([points, *others])},
        "unscored": _why_unscored(summary) if "daily_score" in summary else None,
        "dice": dice_word(summary["luck_score"]) if "luck_score" in summary else None,
    }


def counted_score(summary: Summary) -> int | None:
    """A daily's score, if it counts for the day."""
    return None if _why_unscored(summary) else summary.get("daily_score")


def _why_unscored(summary: Summary) -> Unscored | None:
    if summary["mode"] != DAILY:
        return "practice"
    return "hinted" if summary["hinted"] else "late" if summary["late"] else None


def dice_word(luck: int) -> Dice:
    rarity = min(luck, 100 - luck)
    if rarity > BAD_LUCK:
        return "fair"
    if luck < 50:
        return "unkind" if rarity > _WORST_LUCK else "cruel"
    return "kind" if rarity > _WORST_LUCK else "generous"
