"""A setup's limits, and names and moves as people type them."""

import pytest

from diceoclock import BadSetup, Setup, new_game
from diceoclock.core.names import NAME_LIMIT
from diceoclock.core.setup import Seat
from tests.games import written


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda n: Seat(animal="a" * n), NAME_LIMIT),
        (lambda n: Seat("a" * n), NAME_LIMIT),
        (lambda n: new_game("top3", attempts=n), 100),
        (lambda n: new_game("clock", n), 8),
    ],
    ids=["animal", "name", "attempts", "players"],
)
def test_the_limit_is_allowed_and_one_more_is_refused(make, limit):
    make(limit)
    with pytest.raises(BadSetup):
        make(limit + 1)


def test_a_variant_in_any_letter_case_is_the_same_setup():
    assert new_game("Clock").setup == Setup("clock")


@pytest.mark.parametrize("typed", ["keep 1", "Keep1"])
def test_a_move_may_have_capitals_and_spaces(typed):
    game = written(new_game("top3"), "3,1,5,2,4")
    game.play(typed)
    assert game.moves[-1] == "keep1"


def test_the_table_marks_whose_turn_it_is():
    assert str(new_game("clock", 2)).startswith("> Player 1: 0   Player 2: 0\n")
