"""A move crosses to the engine and back without the game's record."""

import json

import pytest

from diceoclock.api import handle
from diceoclock.core.setup import Format
from diceoclock.play.record import write_record
from tests.games import after_move, free_record, seated


def ask(call, **args):
    answer = json.loads(handle(json.dumps({"call": call, "args": args})))
    return answer["value"] if "value" in answer else answer["error"]["cause"]


def opened(game, id="a"):
    return ask("play.open_game", record=write_record(free_record(id, game)))


@pytest.mark.parametrize(
    ("variant", "match"), [("clock", None), ("top3-joker", Format("attempts", 3))]
)
def test_the_pieces_add_up_to_what_the_whole_record_gives(variant, match):
    game = seated(variant, ("Оля 🎲", 'Max "}'), 1, match)
    state = opened(game)
    while state["legal"] and state["count"] < 60:
        move = state["legal"][state["count"] % len(state["legal"])]
        state = after_move(ask, state, move)
        game.play(move)
        assert state == opened(game)


def test_a_late_move_is_answered_in_no_more_text_than_an_early_one():
    game, sizes = seated("clock", "ab", 1), []
    for count in (100, 2000):
        while len(game.moves) < count:
            game.play("roll")
        moved = ask("play.move", fingerprint=opened(game)["fingerprint"], move="roll")
        sizes.append(len(json.dumps(moved)))
    assert sizes[1] < 1.3 * sizes[0]


def test_a_record_that_is_laid_out_otherwise_is_replaced_whole():
    game = seated("clock")
    fields = json.loads(write_record(free_record("a", game)))
    odd = json.dumps(fields, sort_keys=True, indent=1)
    state = ask("play.open_game", record=odd)
    assert state["record"] == odd
    for _ in range(2):
        state = after_move(ask, state, "roll")
        game.play("roll")
        assert state == opened(game)


def test_a_fingerprint_is_good_for_one_move_and_a_refused_move_does_not_use_it_up():
    known = {"fingerprint": opened(seated("clock"))["fingerprint"]}
    assert ask("play.move", **known, move="stop") == "illegal_move"
    assert ask("play.move", **known, move="roll")["preview"]["count"] == 1
    assert ask("play.move", **known, move="roll") is None
    assert ask("play.bot_move", **known) is None
    assert ask("coaching.is_best", **known, move="roll") is None
    assert ask("league.race", **known, rows=[], chosen=None) is None
