"""The day's puzzles as a position, and which dailies take a search."""

from dataclasses import replace

import pytest

from diceoclock import BadSetup, IllegalMove
from diceoclock.dailies import dailies, daily_named, daily_of
from diceoclock.dailies.puzzles.five import puzzle
from diceoclock.sharing.code import SharedGame, write_code
from tests.games import TODAY, puzzles_game, shared_result


def test_the_player_wins_with_the_fifth_answer_and_there_is_no_sixth():
    assert puzzles_game(answers=4).position.winner is None
    answered = puzzles_game(right=5).position
    assert answered.winner == 0
    assert answered.events == ({"type": "answered", "seat": 0, "right": True},)
    with pytest.raises(IllegalMove, match="all are answered"):
        answered.play("roll")


def test_roll_is_an_answer_with_one_outcome():
    assert list(puzzles_game(answers=0).position.outcomes()) == [("roll", 1)]


def test_no_daily_of_today_is_slow_to_replay():
    assert not any(daily.is_slow_to_replay(TODAY) for daily in dailies())


def test_top3_lists_the_days_attempts_from_the_first():
    first = daily_named("top3").dice_text(TODAY).splitlines()[0]
    assert first == "Attempt 1: joker 4; 3,1,5,2,4; 4,2,6,2; 3,6,1; 1,3; 2"


def test_the_days_seed_under_other_rules_is_not_the_daily():
    with pytest.raises(BadSetup, match="not the daily challenge"):
        daily_of(replace(daily_named("clock").setup(TODAY), variant="clock-kids"), TODAY)


def test_a_friends_puzzles_are_graded_with_no_skill():
    result = shared_result(write_code(SharedGame(puzzles_game(), TODAY)), graded=True)
    assert (result["graded"], result["skill"]) == (True, None)


def test_a_puzzle_drawn_from_the_end_of_a_long_game_stays_as_released():
    last = puzzle(daily_named("puzzles").seed("2027-02-19"), 4).position
    assert (last.scores, last.bank) == ((70, 89), 25)
