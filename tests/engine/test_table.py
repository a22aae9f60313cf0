"""What the table is told by the engine: shortcuts that must be safe, offers, and the evening."""

import csv
import json
from dataclasses import replace
from statistics import median

import pytest

from diceoclock import DiceOClockError, Game, Setup, daily_game, review
from diceoclock.api import coaching, play
from diceoclock.core.setup import Format, Seat
from diceoclock.history import spreadsheet
from diceoclock.history.overview import overview
from diceoclock.history.stats import statistics
from diceoclock.history.summary import summarise
from diceoclock.play.record import read_record, write_record
from diceoclock.play.state import progress_of
from tests.games import (
    NOON,
    TODAY,
    daily_record,
    day,
    first_game,
    free_record,
    needs_a_tap,
    played,
    seated,
    seed,
)

HOUR = 3_600_000


def text_of(game):
    return write_record(free_record("id", game))


def test_the_median_daily_top3_takes_at_most_35_taps():
    def taps(game):
        return sum(needs_a_tap(before, move) for before, move, _ in game.steps())

    counts = [taps(played(daily_game("top3", day(n)))) for n in range(0, 365, 5)]
    assert 25 <= median(counts) <= 35


def test_rematches_keep_the_tally_with_each_seat_and_its_animal():
    seats = (Seat("a", animal="cat"), Seat("b", animal="pig"), Seat(bot="steady"))
    game = played(Game(Setup("clock-kids", seats, seed=seed(0))))
    text, wins = text_of(game), dict.fromkeys(("cat", "pig", ""), 0)
    assert play.open_game(text)["tally"] is None
    for number in range(1, 6):
        wins[game.setup.seats[game.position.winner].animal] += 1
        state = play.rematch(text, seed(number), "id", NOON + number * HOUR, TODAY)
        animals = [seat.get("animal", "") for seat in state["setup"]["seats"]]
        assert dict(zip(animals, state["tally"], strict=True)) == wins
        record = read_record(state["record"])
        game, text = played(record.game), write_record(record)
        assert sum(play.open_game(text)["tally"]) == number + 1
    assert play.rematch(text, seed(9), "id", NOON + 24 * HOUR, day(1))["tally"] is None


@pytest.mark.parametrize("tally", [[1], [1, -1], [1, "2"], [True, 0], "10", [10**30, 0]])
def test_a_record_with_a_bad_tally_is_damaged(tally):
    record = json.loads(text_of(seated("clock", "ab"))) | {"tally": tally}
    with pytest.raises(DiceOClockError, match="tally"):
        read_record(json.dumps(record))


def test_an_unfinished_match_is_listed_with_its_games_won():
    def one_nil(game):
        return game.position.match.games_won == (1, 0)

    match = first_game(one_nil, "top3", "ab", Format("games", 2))
    assert progress_of(free_record("id", match))["games_won"] == [1, 0]
    assert progress_of(free_record("id", seated("top3", "ab")))["games_won"] is None


@pytest.mark.parametrize(("variant", "match"), [("clock", None), ("top3", Format("games", 2))])
def test_each_bot_at_a_table_is_booked_by_who_ended_ahead(variant, match):
    def second(game):
        scores = game.variant.games_won(game.position) or game.position.scores
        return game.position.winner == 2 and scores[0] > scores[1]

    game = first_game(second, variant, ("", "bot:beginner", "bot:steady"), match)
    rivals = statistics(variant, [summarise(free_record("id", game))], TODAY)["rivals"]
    assert {rival["bot"]: rival["tally"] for rival in rivals} == {
        "beginner": {"won": 1, "drawn": 0, "lost": 0},
        "steady": {"won": 0, "drawn": 0, "lost": 1},
    }


def test_the_days_streak_counts_either_game():
    days = [daily_record(("clock", "top3")[back % 2], day(-back)) for back in range(5)]
    days[3] = replace(days[3], started_on=TODAY)
    runs = overview([summarise(record) for record in days])["runs"]
    assert [(run["start"], run["length"]) for run in runs] == [(day(-4), 1), (day(-2), 3)]


def test_the_csv_has_late_and_games_won_after_the_released_columns():
    match = played(seated("top3", "ab", match=Format("games", 2)))
    late = daily_record("clock", day(-1), started_on=TODAY)
    found = spreadsheet.games([text_of(match), write_record(late)])
    rows = list(csv.reader((spreadsheet.header() + "".join(g["rows"] for g in found)).splitlines()))
    won = [str(games) for games in match.position.match.games_won]
    late_at = rows[0].index("winner") + 1
    assert [row[late_at : late_at + 2] for row in rows] == [
        ["late", "games_won"],
        ["0", won[0]],
        ["0", won[1]],
        ["1", ""],
    ]


@pytest.mark.parametrize(
    ("variant", "names"), [("clock", "a"), ("top3-joker", "a"), ("clock-kids", "ab")]
)
def test_a_reviews_printed_figures_add_up(variant, names):
    for number in range(25):
        game = played(seated(variant, names, number), ("steady", "beginner")[number % 2])
        found = coaching.review({"record": text_of(game)})
        scale, sign = {"turns": (1, -1), "points": (1, 1), "chance": (100, 1)}[found["unit"]]
        for shown, exact in zip(found["accounts"], review(game).accounts, strict=True):
            start, luck, cost, gifts = shown["figures"].values()
            assert start + sign * (luck - cost + gifts) == pytest.approx(exact.result * scale)
            assert luck == pytest.approx(exact.luck * scale, abs=0.251)
            assert all(figure == round(figure, 2) for figure in (start, luck, cost, gifts))
