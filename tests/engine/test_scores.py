"""The result score, and a daily's score."""

import json
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import floor

import pytest

from diceoclock import Game, daily_game, new_game, review
from diceoclock.analysis.grades import result_score
from diceoclock.cli import main
from diceoclock.core.setup import Format
from diceoclock.dailies import daily_named
from diceoclock.games.clock import WATCHES, solo
from diceoclock.history.summary import summarise
from diceoclock.league.standings import standings
from diceoclock.play.bots import best_move
from diceoclock.play.variants import start_of, variant_named
from tests.engine.friends import roster_of
from tests.games import (
    TODAY,
    daily_code,
    daily_record,
    decisions,
    played,
    puzzles_record,
    seated,
    shared_result,
)

RUNS = 400


def account(game):
    return review(game).accounts[0]


def half_up(value):
    return floor(value + Fraction(1, 2))


@pytest.mark.parametrize(
    ("result", "direction", "score"),
    [(2, 1, 45), (2, -1, 55), (1, -1, 90), (0, 1, 0), (0, -1, 100), (9, 1, 100), (9, -1, 0)],
)
def test_an_equal_end_counts_half_and_the_scale_is_whole(result, direction, score):
    assert result_score(result, [0, 0.2, 0.5, 0.3], direction) == score


@pytest.mark.parametrize("direction", [1, -1])
def test_every_exact_half_rounds_up(direction):
    for below in range(100):
        share = Fraction(2 * below + 1, 200)
        exact = 100 * (share if direction > 0 else 1 - share)
        assert result_score(below, [0.01] * 100, direction) == half_up(exact)


@pytest.mark.parametrize("variant", ["clock", "top3-joker", "watch-tourbillon"])
def test_the_score_is_the_share_of_simulated_best_play_that_ends_worse(variant):
    games = [played(seated(variant, number=n), "watchmaker") for n in range(RUNS)]
    ranks = [game.variant.rank(game.position.result(0))[0] for game in games]
    for mine, game in dict(zip(ranks, games, strict=True)).items():
        share = sum((rank > mine) + (rank == mine) / 2 for rank in ranks) / RUNS
        # Kolmogorov and Smirnov's limit at 1%, and the rounding.
        assert account(game).result_score == pytest.approx(100 * share, abs=163 / RUNS**0.5 + 0.5)


def test_top3s_chances_are_those_of_every_roll_played_out():
    game = new_game("top3", attempts=1)

    @cache
    def ends(position):
        if position.to_move is None:
            return {position.scores[0]: 1.0}
        if position.legal() != ("roll",):
            return ends(position.play(best_move(game.variant, position)))
        found = {}
        for roll, chance in position.outcomes():
            for points, further in ends(position.play(roll)).items():
                found[points] = found.get(points, 0) + chance * further
        return found

    chances = ends(game.position)
    for number in range(60):
        own = played(seated("top3", number=number, match=Format("attempts", 1)), "beginner")
        (mine,) = own.position.scores
        share = sum(c * ((n < mine) + (n == mine) / 2) for n, c in chances.items())
        assert account(own).result_score == half_up(100 * share)


@pytest.mark.long
@pytest.mark.parametrize("name", ["clock", "clock-kids", *(watch.name for watch in WATCHES)])
def test_the_stored_chances_round_as_freshly_solved_ones_do(name):
    variant = variant_named(name)
    start = start_of(variant)
    stored = variant.grading.yardstick(start, start).chances
    fresh = solo.finish_chances(start.rules, 0)
    for turns in range(1, len(fresh) + 1):
        worse = 1 - sum(fresh[:turns]) + fresh[turns - 1] / 2
        assert result_score(turns, stored, -1) == half_up(100 * worse)


@pytest.mark.parametrize("daily", ["clock", "top3", "watch"])
@pytest.mark.parametrize("bot", ["beginner", "steady", "watchmaker"])
def test_a_daily_scores_the_mean_of_skill_and_result_rounded_half_up(daily, bot):
    own = account(played(daily_game(daily, TODAY), bot))
    assert own.daily_score == half_up(Fraction(own.skill + own.result_score, 2))
    assert summarise(daily_record(daily, bot=bot, hinted=True))["daily_score"] == own.daily_score
    assert daily_named(daily).score({}, (96, 61)) == 79


def test_the_puzzles_score_by_right_answers():
    scores = [summarise(puzzles_record(right=right))["daily_score"] for right in range(6)]
    assert scores == [15, 30, 45, 60, 75, 90]


def test_a_game_of_another_kind_has_no_daily_score():
    days = daily_game("clock", TODAY).setup
    others = [
        seated("clock"),
        Game(replace(days, variant="clock-kids")),
        Game(replace(days, seed="diceoclock/1/clock/tomorrow")),
    ]
    for own in (account(played(game)) for game in others):
        assert own.daily_score is None and own.result_score is not None
    for game in (seated("clock", ("a", "b")), seated("top3", match=Format("points", 30))):
        assert {(a.result_score, a.daily_score) for a in review(played(game)).accounts} == {
            (None, None)
        }


def test_in_a_table_late_hinted_and_practice_games_score_nothing():
    marks = [{}, {"late": True}, {"hinted": True}, {"practice": True}]
    codes = [daily_code(player=player, **mark) for player, mark in enumerate(marks, 2)]
    rows = standings([shared_result(code, graded=True) for code in codes], roster_of())
    score = account(played(daily_game("clock", TODAY))).daily_score
    assert [row["daily_score"] for row in rows] == [score, None, None, None]


def test_the_terminal_gives_both(capsys):
    game = played(daily_game("clock", TODAY))
    own, moves = account(game), " ".join(decisions(game))
    main(["review", daily_code(hinted=True, late=True), "--json"])
    (told,) = json.loads(capsys.readouterr().out)["review"]["accounts"]
    assert (told["result_score"], told["daily_score"]) == (own.result_score, own.daily_score)
    main(["replay", "clock", moves, "--date", TODAY, "--review"])
    text = capsys.readouterr().out
    assert f"Result score {own.result_score}." in text and f"scores {own.daily_score}." in text
    main(["replay", "clock", " ".join(game.moves), "--review"])
    assert f"Result score {own.result_score}.\n" in capsys.readouterr().out
