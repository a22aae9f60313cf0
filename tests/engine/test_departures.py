"""Leaving a game, and handing a seat to a bot."""

import json

from diceoclock import new_game
from diceoclock.play.record import Record, read_record, write_record
from diceoclock.play.state import preview_of
from tests.games import TODAY


def record_of(game, **fields):
    return Record("id", game, 0, TODAY, **fields)


def test_a_record_has_version_2_only_if_it_needs_it():
    game = new_game("clock", 3, seed="1")
    versions = [json.loads(write_record(record_of(game, corrections=n)))["version"] for n in (0, 1)]
    assert versions == [1, 2]
    game.play("bot:2:steady")
    game.play("leave:1")
    text = write_record(record_of(game))
    assert json.loads(text)["version"] == 2
    state = preview_of(read_record(text))
    assert (state["left"], state["bots"]) == ((0,), (None, "steady", None))
    assert state["bot_to_move"]
