"""Seeded dice and the daily challenge. A date's dice never change. Runs inside Pyodide too."""

from dataclasses import replace
from hashlib import sha256

import pytest

from diceoclock import BadSetup, DiceOClockError, IllegalMove, daily_game, face_at, new_game, par
from diceoclock.core.dice import faces
from diceoclock.dailies import daily_named
from diceoclock.play.roll_off import roll_off, started_by
from tests.games import played, seated


@pytest.mark.parametrize(
    ("date", "first", "best", "attempt"),
    [
        ("2027-01-01", "12 3 1 8 5 5 4 4 9 1 5 9 10 6 11 12", (7, 16), "4 31524 4262 361 13 2"),
        ("2028-02-29", "4 7 3 3 10 6 2 12 8 3 1 5 9 6 4 8", (6, 17), "1 16545 2464 424 52 6"),
    ],
)
def test_the_published_days(date, first, best, attempt):
    game = daily_game("clock", date)
    for _ in first.split():
        game.play("roll")
    assert game.moves == first.split()
    assert par("clock", date) == {"turns": best[0], "rolls": best[1]}
    joker, *rolls = [[int(face) for face in roll] for roll in attempt.split()]
    dice = daily_named("top3").dice(date)
    assert (len(dice), dice[0]) == (10, {"joker": joker[0], "rolls": rolls})


@pytest.mark.parametrize("sides", [6, 12])
def test_the_method_as_the_rules_state_it(sides):
    data = b"".join(sha256(f"зерно:{block}".encode()).digest() for block in range(100))
    assert 251 in data and 252 in data
    expected = [byte % sides + 1 for byte in data if byte < 252]
    assert faces("зерно", sides, len(expected)) == expected
    assert face_at("зерно", sides, 2000) == expected[2000]


@pytest.mark.parametrize("given", [(42, 6, 3), ("42", "6", 3), ("42", 6, 3.0), ("42", "6", "3")])
def test_a_face_is_the_same_however_its_numbers_are_written(given):
    assert face_at(*given) == faces("42", 6, 4)[3]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ((None, 6, 0), "a seed must be text"),
        (("s", 0, 0), "at least 1 side, not 0"),
        (("s", 6, -1), "0 to 100,000,000, not -1"),
    ],
)
def test_a_face_that_cannot_be_drawn(given, cause):
    with pytest.raises(BadSetup, match=cause):
        face_at(*given)


def test_a_die_may_have_one_side():
    assert face_at("s", 1, 0) == 1


def test_clock_rolls_follow_the_seed_whoever_rolls():
    game = played(seated("clock", ("a", "b", "c")))
    rolls = [int(move) for move in game.moves if move != "stop"]
    assert rolls == faces(game.setup.seed, 12, len(rolls))


@pytest.mark.parametrize("variant", ["top3", "top3-joker"])
def test_each_attempt_of_a_match_has_dice_of_its_own(variant):
    game = played(new_game(variant, 2, seed="s", games=2))
    firsts = [move for move in game.moves if move.count(",") == 4]
    assert len(firsts) >= 20
    for attempt, roll in enumerate(firsts, 1):
        joker, *five = faces(f"s/{attempt}", 6, 6)
        assert roll == ",".join(map(str, five)) + (f"/{joker}" if "joker" in variant else "")


def test_top3_par_is_the_best_of_every_way_to_play():
    def best(position, seed, made):
        if position.match.made > made:
            return position
        moves = [position.draw(seed) if move == "roll" else move for move in position.legal()]
        return max(
            (best(position.play(move), seed, made) for move in moves), key=lambda p: p.scores
        )

    for date in ("2027-01-01", "2027-03-09", "2028-02-29"):
        game = daily_game("top3", date)
        position = game.position
        for made in range(10):
            position = best(position, game.setup.seed, made)
        assert (position.to_move, position.result(0)) == (None, par("top3", date))


@pytest.mark.parametrize(("variant", "sides", "dice"), [("clock", 12, 1), ("top3", 6, 2)])
def test_the_roll_off(variant, sides, dice):
    ties = 0
    for number in range(40):
        setup = seated(variant, "abcd", number).setup
        starter, passes = roll_off(setup)
        rolled = [face for one in passes for own in one.values() for face in own]
        assert rolled == faces(f"{setup.seed}/start", sides, dice * sum(map(len, passes)))
        for one, following in zip(passes, [*passes[1:], [starter]], strict=True):
            top = max(map(sum, one.values()))
            assert [seat for seat in one if sum(one[seat]) == top] == list(following)
        ties += len(passes) > 1
    assert ties
    assert [seat.name for seat in started_by(setup, 2).seats] == list("cdab")
    with pytest.raises(BadSetup):
        roll_off(replace(setup, seed=None))


@pytest.mark.parametrize(
    "date", ["2027-02-29", "2027-1-1", "20270101", "2027-W01-1", "", "0000-01-01"]
)
def test_a_bad_date(date):
    with pytest.raises(BadSetup, match="not a calendar date"):
        daily_game("clock", date)


def test_seeded_dice_cannot_be_chosen_or_taken_back():
    game = daily_game("clock", "2027-01-01")
    with pytest.raises(IllegalMove, match="come from the seed"):
        game.play("12")
    game.play("roll")
    with pytest.raises(DiceOClockError, match="no undo"):
        game.undo()
    with pytest.raises(IllegalMove, match="no seed"):
        new_game("clock").play("roll")
