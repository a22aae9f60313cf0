"""What a simulation measures, and how far its interval can be trusted."""

import json
from math import comb

import pytest

from diceoclock import simulate
from diceoclock.analysis.intervals import mean_of, share_of
from diceoclock.analysis.simulation import games_between
from diceoclock.cli import main


def printed(capsys, command):
    assert main(["simulate", *command.split()]) == 0
    return capsys.readouterr().out


def test_a_solo_game_to_points_is_measured_in_attempts(capsys):
    assert "16.86 ± 0.17 attempts" in printed(capsys, "top3 highest --points 50")
    found = json.loads(printed(capsys, "top3 watchmaker --points 50 --runs 200 --json"))
    assert (found["unit"], found["bots"][0]["mean"]) == ("attempts", pytest.approx(9.3, abs=0.2))


@pytest.mark.parametrize(
    ("variant", "match", "unit"),
    [
        ("clock", {}, "turns"),
        ("top3", {"attempts": 3}, "points"),
        ("top3", {"games": 2}, "points"),
        ("top3", {"points": 20}, "attempts"),
        ("top3-joker", {"points": 20}, "attempts"),
    ],
)
def test_one_bot_gets_the_mean_of_what_ranks_its_games(variant, match, unit):
    results = [own.results[0][unit] for own in games_between(variant, ["steady"], 5, "a", match)]
    (found,) = simulate(variant, "steady", 5, seed="a", **match)
    assert (found.mean, found.unit) == (sum(results) / 5, unit)


def test_two_wins_of_two_prove_little(capsys):
    assert printed(capsys, "clock watchmaker beginner --runs 2").splitlines()[1:] == [
        "watchmaker    wins 100.0% (19.8% to 100.0%)",
        "beginner      wins 0.0% (0.0% to 80.2%)",
    ]
    winner, loser = simulate("clock", ["watchmaker", "beginner"], 2)
    assert [winner.margin, loser.margin] == pytest.approx([0.802] * 2, abs=0.001)


def test_two_games_that_end_alike_leave_a_margin():
    found = [simulate("top3", "steady", 2, seed=seed, attempts=1)[0] for seed in range(40)]
    # Student's t for two games that are one point apart.
    assert min(own.margin for own in found) == pytest.approx(6.353, abs=0.001)


@pytest.mark.parametrize(
    ("command", "rough"),
    [
        ("top3 steady --runs 29", True),
        ("top3 steady --runs 30", False),
        ("top3 steady steady --runs 5 --skill", True),
    ],
)
def test_a_mean_of_few_games_is_called_rough(command, rough, capsys):
    assert ("a mean's interval is rough" in printed(capsys, command)) == rough


def test_two_flawless_games_do_not_prove_a_skill_of_100(capsys):
    assert "skill 100.0 (93.6 to 100.0)" in printed(capsys, "top3 watchmaker --runs 2 --skill")


@pytest.mark.parametrize("games", [2, 3, 5, 10, 30])
def test_the_interval_of_wins_holds_any_true_chance_95_times_in_100(games):
    found = [share_of([1] * won + [0] * (games - won), "chance") for won in range(games + 1)]
    for chance in (step / 100 for step in range(101)):
        holding = [won for won, own in enumerate(found) if own.low <= chance <= own.high]
        odds = (comb(games, won) * chance**won * (1 - chance) ** (games - won) for won in holding)
        assert sum(odds) >= 0.95


@pytest.mark.parametrize(
    ("games", "student"),
    [(3, 4.303), (4, 3.182), (5, 2.776), (6, 2.571), (11, 2.228), (101, 1.984)],
)
def test_the_margin_of_a_mean_is_students(games, student):
    # This sample's standard error is 10.
    found = mean_of([10 * games] + [0] * (games - 1), "turns")
    assert found.margin / 10 == pytest.approx(student, abs=0.001)


@pytest.mark.parametrize("runs", [2, 3, 5])
def test_the_interval_of_a_few_games_holds_the_solved_value(runs):
    found = [simulate("top3", "watchmaker", runs, seed=seed)[0] for seed in range(200)]
    assert sum(abs(own.mean - 5 * 5.7083) <= own.margin for own in found) >= 186
