"""Positions at the edge of a rule."""

import re

import pytest

from diceoclock import IllegalMove, MalformedMove, advise, new_game
from diceoclock.core.protocol import NO_DICE
from tests.games import seated, written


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


@pytest.mark.parametrize(("players", "exact"), [(2, True), (3, False)])
def test_clock_is_solved_for_two_players(players, exact):
    assert advise(written(new_game("clock", players), "6")).exact == exact


@pytest.mark.parametrize("variant", ["clock", "top3"])
def test_a_position_has_no_dice_to_roll(variant):
    with pytest.raises(MalformedMove, match=re.escape(NO_DICE)):
        new_game(variant).position.play("roll")


def test_sudden_death_and_the_end_begin_no_further_round():
    game = written(new_game("clock-kids", 2), "12 11 10 9 8 12 11 10 9 8")
    rounds = [written(game, moves).position.view()["round"] for moves in ("", "2 3")]
    assert (rounds, game.position.winner) == ([1, 1], 1)


def test_the_end_of_a_match_names_its_winner_and_not_the_last_to_play():
    moves = "5,5,5,5,5 keep5 6,6,6,6 keep6 6,6,6,6,6 keep6"
    won = written(new_game("top3", 2, attempts=1), moves).position.events[-1]
    assert won == {"type": "won", "seat": 0}


@pytest.mark.parametrize(
    ("real", "moves", "why"),
    [
        (True, "keep2 end", "no_higher"),
        (False, "2,2,2,2,2/5 keep2 1,1,1,1 end", "declined"),
        (True, "keep2 keep6", "six"),
        (True, "keep1 keep2 keep3 keep4 keep6", "full_row"),
    ],
)
def test_an_attempt_tells_why_it_ended(real, moves, why):
    game = seated("top3-joker", real=True) if real else new_game("top3-joker")
    assert written(game, moves).position.events[-1]["why"] == why
