"""What a week is remembered by. An award that the games do not bear out is not given.

It needs two people with a score, and those who are level share an award. The awards are for the
week's first place, the least gap between a day's two highest scores, the highest mean skill, and
the highest and the lowest mean luck, unless all are equal in that.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from diceoclock.core.dates import week_of
from diceoclock.league.periods import Table, TableRow
from diceoclock.league.roster import Person
from diceoclock.league.standings import person_of

# Fewer games than this say nothing of a week's luck.
GAMES_FOR_LUCK = 3


class Award(TypedDict):
    # Several, if they are level.
    people: Sequence[Person]
    figure: int


class ClosestDay(TypedDict):
    # Several, if they were equally close.
    dates: Sequence[str]
    # Between the day's two highest scores.
    gap: int
    # Who had those scores, the higher first. Nobody if there are several dates.
    people: Sequence[Person]


class Recap(TypedDict):
    # Until then every award is only so far.
    over: bool
    # With the week's score.
    winner: Award
    # None unless two people met on at least two days.
    closest: ClosestDay | None
    # These have the mean skill, and the mean luck.
    best_play: Award | None
    luckiest: Award | None
    unluckiest: Award | None


class _Game(NamedTuple):
    date: str
    skill: int
    luck: int


def recap(week: Table, today: str) -> Recap | None:
    """None until all is graded, and for a week of one person."""
    rows = week["rows"]
    if not week["winners"]:
        return None

    def award(figures: Mapping[int, float], pick: Callable[..., float] = max) -> Award | None:
        """Nobody gets one alone."""
        if len(figures) < 2:
            return None
        figure = pick(figures.values())
        people = [person_of(row) for row in rows if figures.get(row["person"]) == figure]
        return {"people": people, "figure": int(figure + 0.5)}

    games = _regulars_games(rows)
    skills = {person: sum(game.skill for game in own) / len(own) for person, own in games.items()}
    # Rounded first, or the luckiest and the unluckiest could show the same figure.
    lucks = {
        person: int(sum(game.luck for game in own) / len(own) + 0.5)
        for person, own in games.items()
        if len(own) >= GAMES_FOR_LUCK
    }
    if len(set(lucks.values())) < 2:
        lucks = {}
    winners = [person_of(row) for row in rows if row["place"] == 1]
    return {
        "over": week_of(rows[0]["days"][0]["date"])[-1] < today,
        "winner": {"people": winners, "figure": rows[0]["score"]},
        "closest": _closest(rows),
        "best_play": award(skills),
        "luckiest": award(lucks),
        "unluckiest": award(lucks, min),
    }


def _regulars_games(rows: Sequence[TableRow]) -> dict[int, list[_Game]]:
    """The games with a skill, of those who have them on half as many days as anyone, or more."""
    games: dict[int, list[_Game]] = defaultdict(list)
    for row in rows:
        for day in row["days"]:
            for own in day["dailies"]:
                if own["skill"] is not None and own["luck_score"] is not None:
                    games[row["person"]].append(_Game(day["date"], own["skill"], own["luck_score"]))
    days = {person: len({game.date for game in own}) for person, own in games.items()}
    most = max(days.values(), default=0)
    return {person: own for person, own in games.items() if 2 * days[person] >= most}


def _closest(rows: Sequence[TableRow]) -> ClosestDay | None:
    days: dict[str, list[tuple[int, TableRow]]] = defaultdict(list)
    for row in rows:
        for day in row["days"]:
            days[day["date"]].append((day["score"], row))
    for scores in days.values():
        scores.sort(key=lambda own: -own[0])
    gaps = {date: own[0][0] - own[1][0] for date, own in days.items() if len(own) > 1}
    if len(gaps) < 2:
        return None
    gap = min(gaps.values())
    dates = sorted(date for date in gaps if gaps[date] == gap)
    scores = [] if dates[1:] else days[dates[0]]
    people = [person_of(row) for score, row in scores if score >= scores[1][0]]
    return {"dates": dates, "gap": gap, "people": people}
