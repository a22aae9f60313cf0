"""The calls that a pupil would try."""

import copy
import datetime
import json
import pickle
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import diceoclock
from diceoclock import (
    DiceOClockError,
    IllegalMove,
    MoveError,
    advise,
    daily_game,
    new_game,
    simulate,
)
from diceoclock.cli import main
from tests.games import TODAY, played, written

CLOCK = written(new_game("clock", 2), "8 12 10 stop 5 stop 12")
TOP3 = written(new_game("top3-joker", attempts=3), "1,2,4,4,6/5 keep1 3,3,5,6")


def test_positions_speak_the_rules_words():
    names = ("score", "bank", "total", "target", "taken", "risk", "doubling", "jump", "last_round")
    assert [getattr(CLOCK.position, name) for name in names] == [
        *(40, 12, 52, 100, (1, 12), 2, True, 5, False)
    ]
    names = ("score", "kept", "rolled", "joker", "points", "attempts_left")
    assert [getattr(TOP3.position, name) for name in names] == [0, (1,), (3, 3, 5, 6), 5, 1, 3]
    assert TOP3.position.play("joker").joker is None


@pytest.mark.parametrize(("game", "flag"), [(CLOCK, "--players=2"), (TOP3, "--attempts=3")])
def test_a_game_and_its_position_print_as_the_terminal_draws_them(game, flag, capsys):
    main(["replay", game.setup.variant.upper(), " ".join(game.moves), flag])
    assert capsys.readouterr().out.startswith(f"{game}\nOpen now")
    assert str(game.position) == str(game) and "0x" not in repr(game)
    assert advise(game.position) == advise(game)


def test_what_has_one_obvious_meaning_is_accepted():
    assert new_game("Clock", "1", seed=42).play("roll") == new_game("clock", seed="42").play("roll")
    for when in (datetime.date(2027, 1, 1), datetime.datetime(2027, 1, 1, 23)):
        assert daily_game("TOP3", when).setup == daily_game("top3", TODAY).setup
    assert simulate("clock", "steady", 1e1) == simulate("clock", ["steady"], 10)
    assert new_game("clock").play(8).bank == 8
    assert copy.copy(TOP3).play("Keep 3") in {TOP3.position.play("keep3"), CLOCK.position}
    assert new_game("top3").play([3, 1, 5, 2, 4]).rolled == (3, 1, 5, 2, 4)


def test_games_and_errors_survive_pickling_and_copying():
    game = played(daily_game("clock", TODAY), until=lambda game: len(game.moves) == 5)
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game), copy.copy(game)):
        assert played(twin).moves == played(daily_game("clock", TODAY)).moves != game.moves
    error = pickle.loads(pickle.dumps(IllegalMove("stop", "why")))
    assert (type(error), error.move, str(error)) == (
        IllegalMove,
        "stop",
        "illegal move 'stop': why",
    )


@pytest.mark.parametrize("answer", [None, "rol", "stop", True, 7])
def test_a_wrong_answer_names_the_bot_and_the_position(answer):
    def hasty(position):
        return answer

    with pytest.raises(MoveError, match=r"bot hasty must answer 'roll' at <Clock: scores \(0,\)"):
        simulate("clock", hasty)


NUMBERS = [None, True, -1, 0, 2, 1.5, float("nan")]
TEXTS = ["", "2", "x", "clock", "roll", "\ud800", b"x"]
OTHERS = [(), [1], [[]], ["steady"], {}, {"a": 1}, {1}, len, str, object(), datetime.date.min]
JUNK = st.sampled_from([*NUMBERS, *TEXTS, *OTHERS, CLOCK.position])
CALLS = {
    "new_game": {"variant": "top3", "players": 1, "seed": "a", "attempts": 1},
    "daily_game": {"game": "clock", "date": TODAY},
    "par": {"game": "top3", "date": TODAY},
    "advise": {"game": CLOCK},
    "review": {"game": CLOCK},
    "simulate": {"variant": "top3", "bots": ["steady"], "runs": 2, "seed": "a", "progress": None},
    "face_at": {"seed": "a", "sides": 6, "index": 0},
    "Setup": {"variant": "clock", "seats": CLOCK.setup.seats, "format": None, "seed": "a"},
    "Game": {"setup": CLOCK.setup},
}


def test_the_sweep_covers_every_public_function():
    functions = {name for name in diceoclock.__all__ if name.islower()}
    assert functions - CALLS.keys() == {"register", "new_watch"}


@pytest.mark.parametrize("name", CALLS)
@settings(max_examples=150)
@given(data=st.data())
def test_a_wrong_type_raises_only_our_own_error(name, data):
    spoilt = data.draw(st.dictionaries(st.sampled_from(list(CALLS[name])), JUNK, max_size=2))
    # A function is a fine bot or progress, and what goes wrong inside it is its own.
    own = TypeError if spoilt.get("progress") is len else DiceOClockError
    with suppress(DiceOClockError, own):
        getattr(diceoclock, name)(**CALLS[name] | spoilt)


@given(JUNK, st.sampled_from([CLOCK, TOP3, daily_game("puzzles", TODAY)]))
def test_nor_does_a_method_raise_another(junk, game):
    for call in (copy.copy(game).play, game.position.play, game.position.result):
        with suppress(DiceOClockError):
            call(junk)
    with pytest.raises(DiceOClockError, match="must be a Variant"):
        diceoclock.register(junk)


def simulated(tmp_path, capsys, source, *arguments):
    (path := tmp_path / "my bot.py").write_text(source)
    return main(["simulate", "CLOCK", str(path), *arguments]), *capsys.readouterr()


def test_a_bot_runs_from_a_file_and_gets_its_skill_and_habit(tmp_path, capsys):
    source = "def timid(position):\n    print('thinking')\n    return position.legal()[-1]\n"
    _, out, _ = simulated(tmp_path, capsys, source, "watchmaker", "--runs=4", "--skill", "--json")
    timid, best = json.loads(out)["bots"]
    assert (timid["habit"]["habit"], best["habit"]) == ("trap_early", None)
    assert timid["skill"]["mean"] < 50 and best["skill"]["mean"] == 100
    assert (
        "It stops too near the target: "
        in simulated(tmp_path, capsys, source, "--runs=4", "--skill")[1]
    )


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise SystemExit", "line 1: SystemExit"),
        ("x = 1", "must define a function bot(position)"),
        ("def bot(position)\n", "SyntaxError"),
        ("def bot(position):\n    return position.bnak", "line 2: AttributeError"),
        ("def bot(position):\n    pass", "my bot.py must answer 'roll' at <Clock"),
    ],
)
def test_a_bad_bot_file_is_told_in_one_line(source, cause, tmp_path, capsys):
    status, _, err = simulated(tmp_path, capsys, source)
    assert (status, err.count("\n")) == (2, 1) and cause in err


def test_a_games_own_name_plays_its_daily(capsys, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: "quit")
    assert main(["play", "Top3", "--daily", "--json"]) == 0
    assert main(["replay", "top3", "roll", "--date", TODAY]) == 0
    assert "joker" in capsys.readouterr().out
