"""Summaries, streaks, statistics and the fairness test."""

import pytest

from diceoclock.core.setup import Format
from diceoclock.history.fairness import fairness
from diceoclock.history.overview import overview
from diceoclock.history.stats import statistics
from diceoclock.history.streaks import runs, streaks
from diceoclock.history.summary import summarise
from diceoclock.play.record import Record
from tests.games import NOON, TODAY, daily_record, day, free_record, played, seated, written


def days(*offsets, late=(), start=TODAY):
    return [{"mode": "daily", "date": day(n, start), "late": n in late} for n in offsets]


@pytest.mark.parametrize(
    ("summaries", "current", "best"),
    [
        ([], 0, 0),
        (days(0), 1, 1),
        (days(-2, -1), 2, 2),
        (days(-3, -2), 0, 2),
        (days(-5, -4, -3, -1, 0), 2, 3),
        (days(-2, -1, 0, late=[-1]), 1, 1),
        (days(-1, 0, 400), 2, 2),
        ([{"mode": "practice", "date": TODAY, "late": False}], 0, 0),
    ],
)
def test_streaks(summaries, current, best):
    found = streaks(summaries, TODAY)
    assert (found["current"], found["best"]) == (current, best)


@pytest.mark.parametrize("last", ["2027-03-29", "2027-11-01", "2028-03-01", "2028-01-01"])
def test_a_streak_crosses_daylight_saving_leap_day_and_new_year(last):
    summaries = days(-2, -1, 0, start=last)
    assert streaks(summaries, last) == {"current": 3, "best": 3}
    assert runs(summaries) == [{"start": day(-2, last), "until": day(1, last), "length": 3}]


def test_only_unaided_standard_solo_games_set_records():
    def sets_record(game, **marks):
        return summarise(Record("id", played(game), NOON, TODAY, **marks))["sets_record"]

    assert sets_record(seated("clock")) and sets_record(seated("top3-joker"))
    assert not sets_record(seated("clock"), hinted=True)
    assert not sets_record(seated("clock"), mode="challenge")
    assert not sets_record(seated("clock", ("a", "b")))
    assert not sets_record(seated("clock", ("bot:watchmaker",)))
    assert not sets_record(seated("top3", match=Format("attempts", 6)))
    assert not sets_record(written(seated("clock-kids", real=True), "12 11 10 9 8"))


def test_records_are_kept_apart_and_ties_go_to_fewer_rolls():
    games = {
        f"{v}-{n}": played(seated(v, number=n))
        for v in ("clock", "clock-kids", "top3")
        for n in range(30)
    }
    best = overview([summarise(free_record(*item)) for item in games.items()])["best"]
    records = {game["variant"]: game for game in best}
    for variant, choose in (("clock", min), ("clock-kids", min), ("top3", max)):
        results = [
            game.position.result(0) for game in games.values() if game.setup.variant == variant
        ]
        assert records[variant]["result"] == choose(
            results, key=lambda result: list(result.values())
        )


def test_statistics():
    summaries = [summarise(daily_record("clock", day(-back))) for back in range(40)]
    duels = [played(seated("clock", ("", "bot:beginner"), number)) for number in range(5)]
    everything = summaries + [summarise(free_record("duel", game)) for game in duels]
    stats = statistics("clock", everything, TODAY)
    rivals = {rival["bot"]: rival["tally"] for rival in stats["rivals"]}
    turns = [summary["result"]["turns"] for summary in summaries]
    assert (stats["played"], stats["mean"], stats["streak"]["current"]) == (45, sum(turns) / 40, 40)
    for bar in stats["histogram"]:
        assert bar["count"] == sum(bar["low"] <= n <= bar["high"] for n in turns)
        assert bar["today"] == (bar["low"] <= 10 <= bar["high"])
    assert sum(bar["count"] for bar in stats["histogram"]) == sum(rivals["daily"].values()) == 40
    won = sum(game.position.winner == 0 for game in duels)
    assert rivals["beginner"] == {"won": won, "drawn": 0, "lost": 5 - won}
    assert sum(point["games"] for point in stats["trend"]) == 40


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([4] * 6, "few"),
        ([95, 105] * 3, "usual"),
        ([85, 115] * 3, "usual"),
        ([83, 117] * 3, "unusual"),
    ],
)
def test_fairness(faces, verdict):
    assert (
        fairness("top3", [{"game": "top3", "mode": "free", "faces": faces}])["verdict"] == verdict
    )


def test_only_the_players_own_faces_are_counted():
    game = played(seated("clock", ("", "bot:steady")))
    assert sum(summarise(free_record("id", game))["faces"]) == game.position.rolls[0]
