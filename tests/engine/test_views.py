"""The figures that the page draws from, and the defaults that it offers."""

import pytest

from diceoclock import Game, IllegalMove, Setup, new_game
from diceoclock.dailies import daily_named
from diceoclock.games.top3.match import FORMATS
from tests.games import written


def test_a_round_lasts_until_every_seat_has_had_its_turn():
    rounds = [
        written(new_game("clock", 2), moves).position.view()["round"]
        for moves in ("", "1", "1 5", "1 1")
    ]
    assert rounds == [1, 1, 1, 2]


@pytest.mark.parametrize(
    ("moves", "near"),
    [
        ("", [False, False]),
        ("11 10 9 7 stop", [False, False]),
        ("11 10 9 7 stop 12 10 9 7 stop", [False, True]),
        # A bank does not count until it is banked.
        ("11 10 9 7 stop 12 10 9 7 stop 5", [False, True]),
        ("11 10 9 7 stop 12 10 9 7 stop 5 stop", [True, True]),
        # The last round, and then sudden death.
        ("11 10 9 7 stop 12 10 9 7 stop 5 8", [False, True]),
        ("11 10 9 7 stop 12 10 9 7 stop 5 8 12", [False, False]),
    ],
)
def test_a_seat_is_near_the_finish_within_one_roll_of_it_whoever_is_to_move(moves, near):
    position = written(new_game("clock-kids", 2), moves).position
    view = position.view()
    assert view["seats_near_finish"] == near


def test_a_bust_tells_the_total_that_was_at_stake():
    bust = written(new_game("clock"), "9 stop 5 4 5").position.events[-1]
    assert (bust["type"], bust["lost"], bust["total"]) == ("bust", 9, 18)


def test_the_attempt_shown_is_the_one_under_way_or_the_last():
    one = "6,6,6,6,6 keep6"
    games = [written(new_game("top3", attempts=2), moves) for moves in ("", one, f"{one} {one}")]
    assert [game.position.view()["attempt"] for game in games] == [1, 2, 2]


def test_only_a_roll_within_an_attempt_follows_by_itself():
    steps = ("", "1,2,3,4,5", "1,2,3,4,5 keep1", "1,2,3,4,5 keep1 2,3,4,5")
    views = [written(new_game("top3"), moves).position.view() for moves in steps]
    assert [view["roll_follows"] for view in views] == [False, False, True, False]


def test_real_dice_show_no_roll_and_a_refusal_lists_what_is_open():
    game = written(Game(Setup("top3", real_dice=True)), "keep5")
    with pytest.raises(IllegalMove, match="open now are keep6, end"):
        game.play("keep4")
    assert [event["type"] for event in game.play("end").events] == ["scored"]


def test_each_format_has_its_usual_length():
    defaults = {kind: rules.default for kind, rules in FORMATS.items()}
    assert defaults == {"attempts": 5, "points": 30, "games": 2}


def test_a_day_lists_its_first_hundred_faces():
    assert len(daily_named("clock").dice("2027-01-01")) == 100


@pytest.mark.parametrize(
    ("made", "match", "to_come"),
    [
        (0, {"attempts": 2}, [1, 2]),
        (1, {"attempts": 2}, [1, 1]),
        (3, {"attempts": 2}, [0, 0]),
        (4, {"attempts": 2}, [0, 0]),
        # The second game of a match starts with the second seat.
        (10, {"games": 2}, [5, 4]),
        (1, {"points": 30}, None),
    ],
)
def test_the_attempts_to_come_leave_out_the_one_at_hand(made, match, to_come):
    game = written(new_game("top3", 2, **match), "6,6,6,6,6 keep6 " * made)
    assert game.position.view()["attempts_to_come"] == to_come
