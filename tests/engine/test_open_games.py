"""A move sends the record and gets it back, and a recent record is not replayed."""

import json

import pytest

from diceoclock.api import handle, open_games
from diceoclock.core.setup import Format
from diceoclock.play.record import write_record
from tests.games import free_record, seated, written


def ask(call, **args):
    answer = json.loads(handle(json.dumps({"call": call, "args": args})))
    return answer["value"] if "value" in answer else answer["error"]["cause"]


def opened(game, id="a"):
    return ask("play.open_game", record=write_record(free_record(id, game)))


@pytest.mark.parametrize(
    ("variant", "match"), [("clock", None), ("top3-joker", Format("attempts", 3))]
)
def test_each_move_gives_the_state_that_opening_its_record_gives(variant, match):
    game = seated(variant, ("Оля 🎲", 'Max "}'), 1, match)
    state = opened(game)
    while state["legal"] and state["count"] < 60:
        move = state["legal"][state["count"] % len(state["legal"])]
        state = ask("play.move", record=state["record"], move=move)
        game.play(move)
        assert state == opened(game)


def test_only_a_record_that_is_not_recent_is_replayed(monkeypatch):
    replayed, read = [], open_games.read_record
    monkeypatch.setattr(open_games, "read_record", lambda text: replayed.append(text) or read(text))
    first = state = opened(seated("clock"), "recent")
    for _ in range(20):
        state = ask("play.move", record=state["record"], move="roll")
    assert replayed == [first["record"]]
    assert ask("play.open_game", record=first["record"]) == first
    assert len(replayed) == 2


def test_a_record_that_is_laid_out_otherwise_is_replaced_whole():
    game = seated("clock")
    fields = json.loads(write_record(free_record("a", game)))
    odd = json.dumps(fields, sort_keys=True, indent=1)
    state = ask("play.open_game", record=odd)
    assert state["record"] == odd
    for _ in range(2):
        state = ask("play.move", record=state["record"], move="roll")
        game.play("roll")
        assert state == opened(game)


def test_no_call_changes_the_record_that_it_was_given():
    state = opened(written(seated("clock", real=True), "5"))
    given = {"record": state["record"]}
    assert ask("play.move", **given, move="keep3") == "malformed_move"
    assert ask("play.move", **given, move="stop")["scores"] == [5]
    assert ask("play.undo", **given)["count"] == 0
    assert ask("coaching.hint", **given)["state"]["hinted"]
    assert ask("play.open_game", **given) == state
