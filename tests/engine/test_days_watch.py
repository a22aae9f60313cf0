"""The day's watch: its rota, its par, and the commands that take it."""

import json
from csv import DictReader
from functools import cache

import pytest

from diceoclock import daily_game, par
from diceoclock.cli import main
from diceoclock.core.errors import BadSetup
from diceoclock.dailies import daily_named
from diceoclock.dailies.daily import Rota
from diceoclock.games.clock import WATCHES
from diceoclock.games.clock.catalogue import SHELVES
from diceoclock.history import spreadsheet
from diceoclock.history.streaks import streaks
from diceoclock.history.summary import summarise
from diceoclock.play.record import write_record
from tests.games import TODAY, daily_code, daily_record, day, decisions

RELEASED = """
    firefighter echo lighthouse usurer alpinist chimera marathon ruin archipelago gemini ferry
    rocket lifebuoy mirror labyrinth belfry domino sniper canyon seesaw tourbillon porcelain
    jackpot eclipse
"""


def watch_on(date):
    return daily_game("watch", date).setup.variant


def test_a_dates_watch_never_changes():
    names = [f"watch-{name}" for name in RELEASED.split()]
    assert [watch_on(day(n, "2027-01-01")) for n in range(-48, 384)] == names * 18
    assert daily_game("watch", TODAY).setup.seed == "diceoclock/1/watch/2027-01-01"


def test_any_24_days_show_every_watch_and_no_shelf_twice_running():
    shelf_of = {rules.name: place for place, shelf in enumerate(SHELVES) for rules in shelf}
    for first in range(-30, 30):
        names = [watch_on(day(first + n)) for n in range(24)]
        assert sorted(names) == sorted(shelf_of)
        assert shelf_of[names[0]] != shelf_of[names[1]]


def test_a_later_rota_leaves_earlier_dates_alone(monkeypatch):
    daily = daily_named("watch")
    before = [watch_on(day(n)) for n in range(-3, 10)]
    monkeypatch.setattr(daily, "rotas", (*daily.rotas, Rota(day(10), WATCHES[5:7])))
    later = [WATCHES[place].name for place in (5, 6, 5)]
    assert [watch_on(day(n)) for n in range(-3, 13)] == before + later


@pytest.mark.parametrize("offset", range(24))
def test_par_is_the_best_of_all_ways_to_play(offset):
    game, best = daily_game("watch", day(offset)), par("watch", day(offset))

    @cache
    def fewest_rolls(position, turns):
        """Of the finishes within so many turns."""
        found = []
        for move in position.legal() if turns else ():
            after = position.play(position.draw(game.setup.seed) if move == "roll" else move)
            if after.to_move is None:
                found.append(after.rolls[0])
            else:
                after, ended = after.without_past()
                found.append(fewest_rolls(after, turns - ended))
        return min(filter(None, found), default=None)

    assert fewest_rolls(game.position, best["turns"]) == best["rolls"]
    assert fewest_rolls(game.position, best["turns"] - 1) is None


def test_a_watchs_name_stands_for_the_daily_only_on_its_date():
    assert daily_game("Watch-Echo", day(1)).setup == daily_game("watch", day(1)).setup
    for call in (daily_game, par):
        with pytest.raises(BadSetup, match="of 2027-01-01 is watch-firefighter, not watch-echo"):
            call("watch-echo", TODAY)


def test_it_keeps_a_streak_as_any_daily_does_and_no_day_needs_it():
    records = [daily_record("clock", day(-2)), daily_record("watch", day(-1)), daily_record("top3")]
    summaries = [summarise(record) for record in records]
    assert streaks(summaries, TODAY) == {"current": 3, "best": 3}
    assert (summaries[1]["game"], summaries[1]["variant"]) == ("watch", "watch-eclipse")
    assert "medal" in summaries[1]


def test_its_row_in_the_csv_names_the_watch():
    (game,) = spreadsheet.games([write_record(daily_record("watch"))])
    (row,) = DictReader((spreadsheet.header() + game["rows"]).splitlines())
    assert (row["variant"], row["mode"], row["daily_date"]) == ("watch-firefighter", "daily", TODAY)
    assert row["skill"].isdigit()


def test_the_terminal_names_the_days_watch(capsys):
    assert main(["daily", "watch", "--date", day(1), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["variant"], shown["par"]) == ("watch-echo", par("watch", day(1)))
    assert main(["daily", "watch", "--date", day(1)]) == 0
    assert "watch-echo" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["watch", "watch-echo"])
def test_the_terminal_replays_shares_and_reviews_it(name, capsys):
    moves = " ".join(decisions(daily_record("watch", day(1)).game))
    assert main(["replay", name, moves, "--date", day(1), "--json"]) == 0
    share = json.loads(capsys.readouterr().out)["share"]
    assert share.startswith("Dice O'Clock · watch-echo · 2027-01-02")
    assert share.endswith(daily_code("watch", day(1)))
    assert main(["review", share]) == 0
    assert "2027-01-02  watch-echo" in capsys.readouterr().out


def test_the_daily_cannot_be_replayed_without_a_date(capsys):
    assert main(["replay", "watch", "5"]) != 0
    assert "needs --date" in capsys.readouterr().err
