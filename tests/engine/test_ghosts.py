"""Which ghosts race, and when."""

import re

import pytest

from diceoclock import daily_game, new_game
from diceoclock.league.race import race
from diceoclock.league.verdict import verdict
from tests.engine.test_race import made_up
from tests.games import TODAY, played, seated, written


def racers(game, rows):
    return [own["friend"]["person"] for own in race(game, rows)["ghosts"]]


@pytest.mark.parametrize(
    "game", [seated("clock", ("a", "b")), seated("clock", real=True), daily_game("puzzles", TODAY)]
)
def test_only_a_solo_game_on_the_apps_dice_has_ghosts(game):
    assert race(game, made_up((9, 30))) == {"ghosts": [], "stake": None}


@pytest.mark.parametrize(
    ("variant", "match", "moves", "best"),
    [
        ("clock", {}, "6 7 stop 5", {"turns": 2, "rolls": 4}),
        ("top3", {"attempts": 3}, "6,6,6,6,6 keep6", {"points": 1 + 15 + 15}),
        # To points, the highest total stops one short of the target and then scores 15.
        ("top3", {"points": 20}, "6,6,6,6,6 keep6", {"points": 19 + 15, "attempts": 3}),
    ],
)
def test_the_best_finish_still_in_reach(variant, match, moves, best):
    game = written(new_game(variant, **match), moves)
    assert game.variant.racing.best_case(game.position) == best


def test_a_friend_can_be_caught_until_the_best_finish_would_lose():
    rows = made_up((1, 1), (2, 2), (2, 3), (3, 3), (4, 4))
    assert racers(written(daily_game("clock", TODAY), "roll stop"), rows) == [2, 3, 4]
    assert racers(written(daily_game("clock", TODAY), "roll roll stop"), rows) == [2, 4, 5]


def test_at_the_finish_a_friend_with_an_equal_result_still_races():
    game = played(daily_game("clock", TODAY))
    assert game.position.result(0) == {"turns": 10, "rolls": 24}
    assert racers(game, made_up((8, 30), (9, 30), (10, 24), (12, 30), (13, 30))) == [2, 4, 5]


@pytest.mark.parametrize("friends", [[], [(10, 24)]])
def test_at_the_finish_all_of_a_slower_ghost_shows(friends):
    # The day's best possible game, which neither Steady nor the Watchmaker can match.
    moves = "12 3 stop 1 8 stop 5 5 4 stop 4 9 1 5 9 10 6 11 12"
    game = written(daily_game("clock", TODAY), re.sub(r"\d+", "roll", moves))
    assert game.position.result(0) == {"turns": 7, "rolls": 16}
    (ghost,) = race(game, made_up(*friends))["ghosts"]
    assert len(ghost["scores"]) > 7 and ghost["scores"][-1] == 100


def test_a_game_counts_unless_it_is_said_to_be_hinted():
    clock, result = daily_game("clock", TODAY).variant, {"turns": 9, "rolls": 30}
    assert verdict(clock, result, None, [], result)["counts"]
