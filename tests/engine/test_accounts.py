"""What a review makes of one seat's figures."""

import pytest

from diceoclock import DiceOClockError, review
from diceoclock.analysis.grades import luck_score
from diceoclock.analysis.review import Account, Review, Step, _account, grades_of
from diceoclock.core.setup import Format
from tests.games import played, seated, written


def account(**figures):
    usual = {"start": 0.5, "result": 1.0, "luck": 0.0, "cost": 0.0, "gifts": 0.0}
    return Account(**usual | {"decisions": 4, "best_decisions": 3} | figures)


def test_accuracy_is_the_share_of_best_decisions_if_there_were_any():
    assert account().accuracy == 0.75
    assert account(decisions=0, best_decisions=0).accuracy is None


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ({"gifts": 0.4, "luck": 0.2, "cost": 0.1}, "gifts"),
        ({"gifts": 0.3, "luck": 0.3, "cost": 0.1}, "lucky"),
        # Gifts do not explain a game that ended no better than it began.
        ({"gifts": 0.4, "luck": -0.3, "cost": 0.1, "result": 0.5}, "unlucky"),
        ({"luck": 0.1, "cost": 0.2}, "skill"),
        ({"luck": -0.1, "cost": 0.2}, "skill"),
        ({"luck": 0.2, "cost": 0.2}, "lucky"),
        ({"luck": 0.0, "best_decisions": 4}, "lucky_flawless"),
        ({"luck": -0.1, "best_decisions": 4}, "unlucky_flawless"),
    ],
)
def test_the_verdict_names_what_weighed_most(figures, cause):
    assert account(**figures).verdict == cause


def test_a_mistake_gives_away_more_than_a_ten_thousandth_and_the_costliest_is_first():
    costs = [(0, 0.0002), (0, 0.0001), (1, 0.9), (0, 0.5)]
    steps = tuple(Step(seat, "roll", "stop", cost, (), ()) for seat, cost in costs)
    assert Review("chance", True, (), steps).mistakes(0) == [3, 0]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (seated("clock"), "only a finished game"),
        (written(seated("top3", match=Format("attempts", 1), real=True), "keep6"), "real-dice"),
    ],
)
def test_a_game_without_a_review_is_told_why(game, cause):
    with pytest.raises(DiceOClockError, match=cause):
        review(game)


def test_a_game_that_gave_away_no_more_than_a_ten_thousandth_a_move_has_full_skill():
    steps = [Step(0, "roll", "stop", 0.0001, (0.0,), (10.0,))]
    game = played(seated("clock"))
    skill, *_ = grades_of(game.variant, game.position_at(0), game.position, [0.0001, 0.0001])
    assert (_account(0, 15.0, 10.0, 0.0, steps).best_decisions, skill) == (1, 100)


def test_luck_counts_half_of_a_result_of_nothing():
    assert luck_score(0, [0.2, 0.8], 1) == 10
