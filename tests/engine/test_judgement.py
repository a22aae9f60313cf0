"""The parts of a solo result never contradict each other."""

from dataclasses import replace
from itertools import product
from typing import get_args

import pytest

from diceoclock.cli.report import share_text
from diceoclock.history.judgement import dice_word, judge
from diceoclock.history.overview import overview
from diceoclock.history.summary import summarise
from diceoclock.league.standings import standings
from diceoclock.league.verdict import Says, verdict
from diceoclock.play.record import write_record
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing.code import SharedGame
from tests.engine.friends import result, roster_of
from tests.games import TODAY, begun_daily, daily_record, day, puzzles_record

MINE = {"turns": 10, "rolls": 24}
RIVALS = [(8, 24), (10, 21), (10, 24), (10, 27), (12, 24)]
KINDS = [
    {},
    {"late": True},
    {"mode": "practice", "sets_record": False},
    {"mode": "free", "date": None},
    {"mode": "challenge", "date": None, "sets_record": False},
]


def every_result():
    """Each kind of game, played well and badly, with each past and against each rival."""
    real = summarise(daily_record("clock"))
    pasts = (None, 8, 12)
    for kind, hinted, skill, luck, past, rival, friend in product(
        KINDS, (False, True), (40, 90, 96, 100), (5, 50), pasts, RIVALS, (None, 30, 95, 100)
    ):
        own = real | kind | {"hinted": hinted, "skill": skill, "luck_score": luck}
        own |= {"sets_record": own["sets_record"] and not hinted}
        own |= {"watchmaker": dict(zip(MINE, rival, strict=True))}
        if not own["date"]:
            del own["daily_score"]
        earlier = real | {"id": "old", "started": 0, "date": day(-9)}
        history = [own, earlier | {"result": {"turns": past, "rolls": 24}}] if past else [own]
        results = [result(1, 10, 24, skill=skill, hinted=hinted, date=own["date"])]
        results += [result(2, *rival, skill=friend, date=own["date"])] if friend else []
        rows = standings(results, roster_of(results=results))
        yield own, past, rival, judge(own, rows, overview(history), [own] if own["date"] else [])


def test_no_part_contradicts_another():
    said = set()
    for own, past, rival, told in every_result():
        says, honours = told["verdict"]["says"], told["honours"]
        said.add(says)
        ahead, level = rival > (10, 24), rival == (10, 24)
        assert (says.endswith("won"), "drawn" in says) == (ahead, level)
        assert says.startswith("hinted") == own["hinted"]
        if says == "lost":
            assert told["verdict"]["friend"] and not honours and not own["date"]
        assert ("record" in honours) == (past == 12 and own["sets_record"])
        assert "victory" not in honours or says == "won"
        if "undeserved" in honours:
            assert told["dice"] in ("cruel", "unkind") and not ahead and "record" not in honours
        counts = own["mode"] == "daily" and not own["late"] and not own["hinted"]
        assert bool(told["score"]) == counts
        assert bool(told["unscored"]) == (bool(own["date"]) and not counts)
        on_rolls = {"mine": 24, "theirs": rival[1]} if rival[0] == 10 and not level else None
        assert told["verdict"]["tie_break"] == on_rolls
    assert said == set(get_args(Says))


def test_the_days_score_is_that_of_the_best_daily_that_counts():
    records = [
        daily_record("clock", bot="beginner"),
        daily_record("top3", bot="watchmaker", hinted=True),
        puzzles_record(right=5),
    ]
    clock, hinted, puzzles = summaries = [summarise(record) for record in records]
    hinted["daily_score"] = 99
    told = [judge(own, [], overview(summaries), summaries) for own in summaries]
    assert clock["daily_score"] < puzzles["daily_score"] == 90
    assert [(own["score"], own["unscored"]) for own in told] == [
        ({"points": clock["daily_score"], "day": 90}, None),
        (None, "hinted"),
        ({"points": 90, "day": 90}, None),
    ]


FIRST = {"place": 1, "of": 2, "shared": False, "lead": 3}


def told_of_the_day(summary, others=(), under_way=(), today=TODAY):
    so_far = {"own": FIRST, "today": today, "under_way": list(map(write_record, under_way))}
    told = judge(summary, [], overview([summary]), [summary, *others], day=so_far)
    return told["own"], told["could_raise"]


@pytest.mark.parametrize(
    ("score", "games"),
    [
        (89, ["top3", "puzzles", "watch"]),
        (90, ["top3", "watch"]),
        (99, ["top3", "watch"]),
        (100, []),
    ],
)
def test_a_daily_could_raise_the_score_only_if_it_can_score_more(score, games):
    clock = summarise(daily_record("clock")) | {"daily_score": score}
    assert told_of_the_day(clock) == (FIRST, games)
    assert told_of_the_day(clock | {"hinted": True})[1] == ["top3", "puzzles", "watch"]
    assert told_of_the_day(clock | {"mode": "practice"}) == (None, [])


def test_a_finished_a_hinted_or_a_late_daily_raises_nothing():
    clock = summarise(daily_record("clock")) | {"daily_score": 50}
    begun = begun_daily("top3", TODAY, lambda game: game.moves)
    hinted, late = replace(begun, hinted=True), replace(begun, started_on=day(1))
    assert told_of_the_day(clock, [summarise(puzzles_record(right=1))], [hinted])[1] == ["watch"]
    assert told_of_the_day(clock, under_way=[begun], today=day(1))[1] == ["top3"]
    assert told_of_the_day(clock, under_way=[late], today=day(1))[1] == []


def test_a_game_that_sets_no_record_is_not_the_one_to_beat():
    hinted = daily_record("clock", day(-1), "beginner", hinted=True)
    assert overview([summarise(own) for own in (hinted, daily_record("clock"))])["records"] == []


@pytest.mark.parametrize(
    ("word", "first", "last"),
    [
        ("cruel", 1, 10),
        ("unkind", 11, 30),
        ("fair", 31, 69),
        ("kind", 70, 89),
        ("generous", 90, 99),
    ],
)
def test_the_word_for_the_dice(word, first, last):
    assert [luck for luck in range(1, 100) if dice_word(luck) == word] == [*range(first, last + 1)]


def test_standings_mark_the_places_that_rolls_decided():
    ends = [(9, 20), (9, 20), (10, 20), (10, 22), (11, 22)]
    results = [result(device, *end) for device, end in enumerate(ends, 1)]
    rows = standings(results, roster_of(results=results))
    assert [row["tie_broken"] for row in rows] == [False, False, True, True, False]


def test_equal_attempts_are_decided_by_the_total():
    mine, theirs = ({"points": points, "attempts": 6} for points in (33, 31))
    told = verdict(VARIANTS["top3"], mine, None, [], theirs)
    assert (told["unit"], told["tie_break"]) == ("points", {"mine": 33, "theirs": 31})


def test_a_post_gives_the_watchmakers_rolls_where_they_decided():
    def decided_by_rolls(summary):
        mine, theirs = summary["result"], summary["watchmaker"]
        return mine["turns"] == theirs["turns"] and mine != theirs

    records = (daily_record("clock", day(n)) for n in range(365))
    close = next(record for record in records if decided_by_rolls(summarise(record)))
    rival = summarise(close)["watchmaker"]
    text = share_text(SharedGame(close.game, close.date), "")
    assert f"the Watchmaker took {rival['turns']} ({rival['rolls']} rolls)\n" in text
    assert "took 11\n" in share_text(SharedGame(daily_record("clock").game, TODAY), "")
