"""All that a finished solo game's result says. It is decided at once, so that its parts agree."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import DailyId
from diceoclock.dailies import dailies
from diceoclock.history.cabinet import Cabinet, StarNews, star_news
from diceoclock.history.honours import BAD_LUCK, Honour, honours
from diceoclock.history.overview import Overview
from diceoclock.history.streaks import streak_through
from diceoclock.history.summary import Summary, posted_skill
from diceoclock.league.periods import OwnPlace
from diceoclock.league.scoring import Unscored, why_unscored
from diceoclock.league.standings import Standing
from diceoclock.league.verdict import Verdict, verdict
from diceoclock.play.record import DAILY, PRACTICE, Record, read_record
from diceoclock.play.variants import variant_named

Dice = Literal["cruel", "unkind", "fair", "kind", "generous"]
_WORST_LUCK = 10


class Score(TypedDict):
    points: int
    # The day's score: that of the date's best daily, which may be this one.
    day: int


class DaySoFar(TypedDict):
    """The rest of a daily's date."""

    own: OwnPlace | None
    today: str
    # The records of its dailies that are begun and not finished.
    under_way: Sequence[str]


class Judgement(TypedDict):
    verdict: Verdict | None
    honours: Sequence[Honour]
    # The streak at the end of the game's date. 0 unless it is a daily played on time.
    streak: int
    stars: StarNews | None
    # A game on a daily's dice has either a score, or a reason why it has none.
    score: Score | None
    unscored: Unscored | None
    # Of a daily: the player's place in its date's table, and the dailies that could score more.
    own: OwnPlace | None
    could_raise: Sequence[DailyId]
    # The luck in a word.
    dice: Dice | None


def judge(
    summary: Summary,
    rows: Sequence[Standing],
    overview: Overview,
    same_day: Sequence[Summary],
    cabinet: Cabinet | None = None,
    day: DaySoFar | None = None,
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
    points = _points(summary)
    others = [_points(own) or 0 for own in same_day]
    day = day if summary["mode"] == DAILY else None
    return {
        "verdict": told(celebrated=bool(earned)),
        "honours": earned,
        "streak": streak_through(overview["runs"], summary["date"] or "") if on_time else 0,
        "stars": news,
        "score": None if points is None else {"points": points, "day": max([points, *others])},
        "unscored": _why_unscored(summary) if "daily_score" in summary else None,
        "own": day["own"] if day else None,
        "could_raise": _could_raise(summary["date"] or "", [summary, *same_day], day)
        if day
        else [],
        "dice": dice_word(summary["luck_score"]) if "luck_score" in summary else None,
    }


def _points(summary: Summary) -> int | None:
    """A daily's score, if it counts for the day."""
    return None if _why_unscored(summary) else summary.get("daily_score")


def _could_raise(date: str, finished: Sequence[Summary], day: DaySoFar) -> list[DailyId]:
    """By the rules alone, since what the day's dice allow would tell of them."""
    best = max(_points(own) or 0 for own in finished)
    begun = {record.id: record for record in map(read_record, day["under_way"])}
    done = {own["game"] for own in finished}

    def would_count(record: Record | None) -> bool:
        if record is None:
            return date == day["today"]
        return not why_unscored(practice=False, hinted=record.hinted, late=record.late)

    return [
        daily.name
        for daily in dailies()
        if daily.name not in done
        and daily.top_score > best
        and would_count(begun.get(daily.record_id(date)))
    ]


def _why_unscored(summary: Summary) -> Unscored | None:
    practice = summary["mode"] != DAILY
    return why_unscored(practice=practice, hinted=summary["hinted"], late=summary["late"])


def dice_word(luck: int) -> Dice:
    rarity = min(luck, 100 - luck)
    if rarity > BAD_LUCK:
        return "fair"
    if luck < 50:
        return "unkind" if rarity > _WORST_LUCK else "cruel"
    return "kind" if rarity > _WORST_LUCK else "generous"
