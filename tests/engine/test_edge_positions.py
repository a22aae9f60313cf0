"""Positions at the edge of a rule."""

import pytest

from diceoclock import IllegalMove, advise, new_game
from tests.games import written


def test_a_stop_that_is_refused_has_no_jump():
    # 0 is a multiple of 13.
    assert new_game("clock").position.jump == 0


def test_a_second_joker_is_refused_as_used():
    game = written(new_game("top3-joker"), "2,3,4,5,6/1 joker 2,3,4,5")
    with pytest.raises(IllegalMove, match="already used"):
        game.play("joker3")


def test_top3_without_the_joker_shows_none():
    assert new_game("top3").position.view()["joker"] is None


@pytest.mark.parametrize(
    ("players", "match", "exact"),
    [(2, {"attempts": 2}, True), (3, {"attempts": 2}, False), (2, {"games": 2}, False)],
)
def test_top3_is_solved_for_two_players_and_a_number_of_attempts(players, match, exact):
    game = written(new_game("top3", players, **match), "1,2,3,4,5 keep1 2,3,4,5")
    assert advise(game).exact == exact
