"""Clock's rules by example. This file runs inside Pyodide too."""

import pytest

from diceoclock import IllegalMove, MalformedMove, new_game
from tests.games import written

TO_40 = "8 12 10 stop"
TO_76 = f"{TO_40} 8 6 12 5 stop"
TO_88 = f"{TO_76} 12 stop"
KIDS_FINISH = "12 11 10 9 8"


def after(moves, variant="clock", players=1):
    return written(new_game(variant, players), moves).position


@pytest.mark.parametrize(
    ("moves", "score", "bank", "turns"),
    [
        ("2 3 4 5 6 7", 0, 39, 0),
        ("2 3 4 5 12 6", 0, 50, 0),
        ("2 3 4 5 6", 0, 20, 0),
        ("2 3 4 5 6 7 8", 0, 47, 0),
        ("12 5 4", 0, 26, 0),
        ("12 12", 0, 0, 1),
        ("12 5 5", 0, 0, 1),
        ("12 5 10", 0, 32, 0),
        ("1", 0, 0, 1),
        ("5 stop 7 1", 5, 0, 2),
        ("12 stop 5", 12, 5, 1),
        ("6 7 stop", 18, 0, 1),
        ("6 7 stop 8 stop", 31, 0, 2),
        (f"{TO_40} 8 6 12 5", 40, 36, 1),
        (TO_76, 76, 0, 2),
        (f"{TO_88} 3 stop", 96, 0, 4),
        (f"{TO_88} 7 6", 88, 0, 4),
        (f"{TO_88} 12", 100, 0, 4),
        (f"{TO_76} 12 6", 100, 0, 3),
    ],
)
def test_classic(moves, score, bank, turns):
    position = after(moves)
    assert (position.scores, position.turn.bank, position.turns) == ((score,), bank, (turns,))


@pytest.mark.parametrize(
    ("moves", "score", "bank"),
    [("6 7 stop", 13, 0), ("12 5", 0, 17), ("2 3 4 5 6 7", 0, 27), (KIDS_FINISH, 50, 0)],
)
def test_kids_have_no_twists(moves, score, bank):
    position = after(moves, "clock-kids")
    assert (position.scores, position.turn.bank) == ((score,), bank)


def test_the_half_circle_can_finish_or_overshoot():
    on_61 = f"{TO_40} 10 11 stop"
    assert after(f"{on_61} 2 3 4 5 6 7").winner == 0
    assert after(f"{on_61} 2 3 4 5 6 8").scores == (61,)


@pytest.mark.parametrize(
    ("variant", "moves", "cause"),
    [
        ("clock", "", "the bank is empty"),
        ("clock", f"{TO_88} 11", "nobody can finish from 99"),
        ("clock-kids", "12 11 10 9 7", "nobody can finish from 49"),
        ("clock", f"{TO_88} 12", "the game is over"),
    ],
)
def test_a_refused_stop_names_its_cause_and_changes_nothing(variant, moves, cause):
    game = written(new_game(variant), moves)
    before = game.position, list(game.moves)
    with pytest.raises(IllegalMove, match=f"'stop': {cause}"):
        game.play("stop")
    assert (game.position, game.moves) == before
    assert "stop" not in game.legal


@pytest.mark.parametrize("move", ["0", "13", "-1", "05", "٣", "", "Stop", "5 5", "keep3"])
def test_malformed_moves(move):
    with pytest.raises(MalformedMove, match="a face from 1 to 12"):
        new_game("clock").play(move)


def test_lost_turns_and_busting_rolls_count():
    assert after(f"1 3 3 {TO_88} 12").result(0) == {"turns": 6, "rolls": 12}


def test_the_round_is_played_out():
    finished = after(f"1 {KIDS_FINISH}", "clock-kids", 3)
    assert (finished.to_move, finished.winner) == (2, None)
    ended = after(f"1 {KIDS_FINISH} 5 stop", "clock-kids", 3)
    assert (ended.to_move, ended.winner, ended.turns) == (None, 1, (1, 1, 1))


@pytest.mark.parametrize(("moves", "risk"), [("", 1), ("2 3", 3), (f"{TO_88} 7", 8)])
def test_the_risk_counts_taken_hours_and_overshoots(moves, risk):
    assert after(moves).risk == risk


@pytest.mark.parametrize("players", [1, 2], ids=["over", "sudden death"])
def test_without_a_bank_at_stake_there_is_no_risk_and_no_jump(players):
    position = after(f"{KIDS_FINISH} " * players, "clock-kids", players)
    assert (position.risk, position.jump) == (0, 0)


def test_a_result_is_the_first_seats_unless_another_is_named():
    position = after("5 stop 7 8", players=2)
    assert position.result() == {"turns": 1, "rolls": 1} != position.result(1)


def test_a_positions_repr_says_whose_move_it_is():
    assert "seat 1 to move" in repr(after("5 stop", players=2))
    assert ", over," in repr(after(KIDS_FINISH, "clock-kids"))


def test_in_sudden_death_only_those_tied_for_highest_roll_again():
    everyone = " ".join([KIDS_FINISH] * 3)
    assert after(everyone, "clock-kids", 3).legal() == ("roll",)
    tied = after(f"{everyone} 1 9 9", "clock-kids", 3)
    assert (tied.to_move, tied.contenders) == (1, (1, 2))
    ended = after(f"{everyone} 1 9 9 1 2", "clock-kids", 3)
    assert (ended.winner, ended.turns, ended.rolls) == (2, (1, 1, 1), (5, 5, 5))
    assert ended.drawn == 20


def test_the_view_tells_the_whole_dial():
    view = after(f"{TO_76} 4 12").view()
    assert [hour for hour, fate in enumerate(view["hours"], 1) if fate == "taken"] == [1, 4, 12]
    assert view["hours"][1:3] + view["hours"][4:6] == ["free", "free", "overshoot", "overshoot"]
    assert (view["risk"], view["doubling"]) == (10, True)
    assert after(f"{TO_40} 8 6 12 5").view()["risk"] == 5
    assert after(f"{TO_76} 8 12").view()["hours"][1] == "finish"


def test_the_view_says_what_stopping_does():
    stop = after(f"{TO_88} 3").view()["stop"]
    odds = {"times": 1, "of": 12}
    assert stop == {"refusal": None, "jump": 5, "score": 96, "only_face": 4, "odds": odds}
    assert after(f"{TO_88} 7").view()["stop"]["only_face"] is None


def test_the_finish_is_near_in_a_turn_that_starts_within_one_roll():
    on_87 = f"{TO_76} 11 stop"
    near = {
        on_87: False,
        f"{on_87} 5": False,
        TO_88: True,
        f"{TO_88} 5": True,
        f"{TO_88} 12": False,
    }
    assert {moves: after(moves).view()["seats_near_finish"][0] for moves in near} == near
    assert [after(moves).view()["need"] for moves in ("", TO_88, f"{TO_88} 5")] == [100, 12, 7]


def test_the_view_lists_the_past_turns():
    def listed(moves, players=1):
        return [
            (t["seat"], t["number"], [p["face"] for p in t["parts"]], t["lost_on"], t["score"])
            for t in after(moves, players=players).view()["past_turns"]
        ]

    assert listed("6 7 stop 4 4 1 5", 2) == [
        (0, 1, [6, 7], None, 18),
        (1, 1, [4], 4, 0),
        (0, 2, [], 1, 18),
    ]
    assert listed(f"{TO_88} 7 6 7 5")[3:] == [(0, 4, [7], 6, 88), (0, 5, [7, 5], None, 100)]
    assert [turn[1] for turn in listed("1 " * 90)] == list(range(79, 91))
    assert [turn[1] for turn in listed("1 " * 90 + f"{TO_88} 12")] == list(range(55, 95))


def test_sudden_death_keeps_every_pass_and_the_win_names_the_faces():
    def passes(rolls):
        view = after(f"{KIDS_FINISH} " * 3 + rolls, "clock-kids", 3).view()
        return [[tuple(roll.values()) for roll in own] for own in view["sudden_death"]]

    tie = [(0, 9, True), (1, 2, False), (2, 9, True)]
    assert passes("9") == [[(0, 9, False), (1, None, False), (2, None, False)]]
    assert passes("9 2 9") == [tie, [(0, None, False), (2, None, False)]]
    assert passes("9 2 9 1 4") == [tie, [(0, 1, False), (2, 4, True)]]
    won = after(f"{KIDS_FINISH} " * 3 + "9 2 9 1 4", "clock-kids", 3).events[-1]
    assert won == {"type": "won", "seat": 2, "duel": (0, 2), "faces": (1, 4)}


def test_each_rule_that_fires_is_an_event():
    def fired(moves):
        return [event["type"] for event in after(moves).events]

    assert fired("2 3 4 5 12 6") == ["rolled", "doubled", "half_circle"]
    assert fired("12") == ["rolled", "full_circle"]
    assert fired("1") == ["rolled", "fatal_one"]
    assert fired("2 2") == ["rolled", "bust"]
    assert fired("6 7 stop") == ["stopped", "jumped"]
    assert fired(f"{TO_88} 7 6") == ["rolled", "overshoot"]
    assert fired(f"{TO_88} 12") == ["rolled", "finished", "won"]


def test_events_carry_the_numbers_that_their_sentences_tell():
    assert after("12 5").events[1] == {"type": "doubled", "seat": 0, "face": 5, "worth": 10}
    assert after("6 7 stop").events[1] == {"type": "jumped", "seat": 0, "total": 13, "score": 18}


def test_one_past_the_target_is_shown_as_an_overshoot():
    assert after(f"{TO_88} 7").view()["hours"][3:6] == ["free", "finish", "overshoot"]


def test_a_finished_game_shows_the_winners_score():
    assert after(f"1 {KIDS_FINISH}", "clock-kids", 2).view()["score"] == 50
