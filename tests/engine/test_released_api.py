"""Every name that a release's docs/api.md has promised. Add to these lists, and remove nothing."""

import copy
import json
import pickle
import re
from datetime import date
from inspect import signature

import pytest

import diceoclock
from diceoclock import advise, daily_game, new_game, par, review, simulate
from diceoclock.cli import main
from tests.games import TODAY, daily_code, played, written
from web.packaging.paths import ROOT

NAMES = """Advice BadSetup ClockPosition DiceOClockError Estimate Game IllegalMove MalformedMove
MoveError Position Review Setup Top3Position Variant advise daily_game face_at new_game par register
review simulate"""
PARAMETERS = {
    "new_game": "variant players seed",
    "daily_game": "game date",
    "par": "game date",
    "advise": "game",
    "review": "game",
    "simulate": "variant bots runs seed progress",
    "face_at": "seed sides index",
}
POSITION = "scores to_move winner legal play outcomes result report"
ACCOUNT = """start result luck cost gifts decisions best_decisions skill luck_score accuracy
result_score daily_score"""


def finished():
    return played(daily_game("clock", TODAY))


MEMBERS = {
    "Game": (finished, "play undo legal over moves position"),
    "ClockPosition": (
        lambda: new_game("clock").position,
        f"{POSITION} score bank total target taken risk doubling jump last_round",
    ),
    "Top3Position": (
        lambda: new_game("top3").position,
        f"{POSITION} score points kept rolled joker attempts_left",
    ),
    "Advice": (lambda: advise(new_game("clock")), "best values margin unit exact"),
    "Review": (lambda: review(finished()), "unit exact accounts"),
    "Estimate": (lambda: simulate("clock", "steady", 2)[0], "mean margin"),
}
FORMATS = "--attempts --points --games"
FLAGS = {
    "play": f"""--daily --date --players --name --bot --head-start --no-roll-off --real-dice --seed
        --nickname --site-url {FORMATS}""",
    "replay": f"--players --date --site-url --advise --review {FORMATS}",
    "daily": "--date",
    "results": "",
    "review": "",
    "simulate": "--runs --skill",
}
REPLAY = "scores to_move over winner legal"
FIELDS = [
    (["replay", "clock", "8", "--advise"], f"{REPLAY} bank turns rolls values exact"),
    (["replay", "clock-kids", "12 11 10 9 8", "--review"], f"{REPLAY} review"),
    (["replay", "top3", "", "--games", "2", "--players", "2"], f"{REPLAY} kept games_won"),
    (["replay", "top3-joker", ""], f"{REPLAY} kept"),
    (["daily", "clock", "--date", TODAY], "dice par"),
    (["daily", "top3", "--date", TODAY], "dice par"),
    (["daily", "puzzles", "--date", TODAY], "puzzles"),
    (["review", daily_code()], "review"),
]


def missing(names, present):
    return [name for name in names.split() if name not in present]


def test_the_package_has_every_name_and_the_page_still_lists_it():
    assert missing(NAMES, diceoclock.__all__) == []
    assert [name for name in NAMES.split() if not hasattr(diceoclock, name)] == []
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert missing(NAMES, re.findall(r"`(\w+)", page)) == []


@pytest.mark.parametrize(("function", "names"), PARAMETERS.items())
def test_a_function_keeps_its_parameters_in_order(function, names):
    parameters = list(signature(getattr(diceoclock, function)).parameters)
    assert parameters[: len(names.split())] == names.split()


@pytest.mark.parametrize("kind", MEMBERS)
def test_a_class_is_what_the_functions_give_and_keeps_its_members(kind):
    make, names = MEMBERS[kind]
    made = make()
    assert isinstance(made, getattr(diceoclock, kind))
    assert missing(names, dir(made)) == []


def test_the_protocol_and_an_account_keep_their_members():
    assert missing(POSITION, dir(diceoclock.Position)) == []
    assert missing(ACCOUNT, dir(review(finished()).accounts[0])) == []


def test_an_account_is_made_and_matched_by_the_fields_that_it_always_had():
    account = review(finished()).accounts[0]
    kind = type(account)
    assert kind(**vars(account)) == account
    assert kind.__match_args__[:9] == tuple(ACCOUNT.split()[:9])
    assert kind(15.0, 12.0, 3.0, 0.0, 0.0, 9, 9, 100, 70).daily_score is None


@pytest.mark.parametrize(
    ("move", "kind"), [("stop", diceoclock.IllegalMove), ("thirteen", diceoclock.MalformedMove)]
)
def test_the_errors_keep_their_family(move, kind):
    with pytest.raises(kind) as caught:
        new_game("clock").play(move)
    assert caught.value.move == move and caught.value.reason in str(caught.value)
    assert issubclass(kind, diceoclock.MoveError)
    for own in (diceoclock.MoveError, diceoclock.BadSetup):
        assert issubclass(own, diceoclock.DiceOClockError) and issubclass(own, ValueError)


@pytest.mark.parametrize(
    ("name", "best"),
    [("clock", {"turns": 7, "rolls": 16}), ("top3", {"points": 57}), ("puzzles", {"right": 5})],
)
def test_each_daily_is_a_game_that_prints_copies_and_pickles(name, best):
    game = daily_game(name, date(2027, 1, 1))
    written(game, game.legal[0])
    assert isinstance(game, diceoclock.Game) and missing(POSITION, dir(game.position)) == []
    for twin in (copy.copy(game), pickle.loads(pickle.dumps(game))):
        assert (twin.moves, twin.position, str(twin)) == (game.moves, game.position, str(game))
    assert par(name, TODAY) == best


@pytest.mark.parametrize(("command", "flags"), FLAGS.items())
def test_a_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert missing(f"{flags} --json", re.findall(r"--[\w-]+", capsys.readouterr().out)) == []


@pytest.mark.parametrize(("arguments", "fields"), FIELDS)
def test_a_command_keeps_its_json_fields(arguments, fields, capsys):
    assert main([*arguments, "--json"]) == 0
    assert missing(fields, json.loads(capsys.readouterr().out)) == []


def test_results_keeps_its_json_fields(tmp_path, capsys):
    code = daily_code(player=7, nickname="Ira", hinted=True, late=True, practice=True)
    (tmp_path / "chat").write_text(f"{code}\n{code[:-2]}")
    assert main(["results", str(tmp_path / "chat"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    (result,), (problem,) = found["results"], found["problems"]
    assert missing("variant date turns rolls player nickname hinted late practice", result) == []
    assert missing("line cause message", problem) == [] and found["problem_count"] == 1
