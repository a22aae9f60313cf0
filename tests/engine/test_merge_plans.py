"""What an import says that it will do with a second copy of a game."""

from dataclasses import replace

import pytest

from diceoclock.history.merging import entry_of, merge_game, stored_game
from diceoclock.history.own_days import restored_from
from diceoclock.play.record import Record, read_record, write_record
from tests.engine.test_copies import ID, daily, from_code, merged
from tests.games import NOON, TODAY, day, played, seated


def plan(stored, arriving):
    return merge_game(entry_of(arriving), write_record(stored))


@pytest.mark.parametrize(("bot", "verdict"), [("steady", "same"), ("beginner", "keep")])
def test_a_later_copy_leaves_the_stored_game_as_it_is(bot, verdict):
    found = plan(daily("steady"), daily(bot, hour=10))
    assert (found["verdict"], found["store"]) == (verdict, None)


def test_only_a_finished_solo_game_is_displaced_with_its_result():
    def displaced(stored, arriving):
        return plan(stored, arriving)["displaced"]["result"]

    earlier = daily("watchmaker", hour=1)
    assert displaced(daily("beginner"), earlier) == daily("beginner").game.position.result(0)
    assert displaced(daily("roll stop"), earlier) is None
    duels = [
        Record("id", played(seated("clock", ("a", "b")), bot), NOON - n, TODAY)
        for n, bot in enumerate(("beginner", "steady"))
    ]
    assert displaced(*duels) is None


@pytest.mark.parametrize(
    "hinted", [daily("roll stop", hinted=True), daily("roll", 10, hinted=True)]
)
def test_a_hint_mark_stays_behind_unless_both_the_start_and_the_moves_agree(hinted):
    assert not read_record(merged(daily("steady"), hinted)[ID]).hinted


def test_a_day_from_a_code_begins_at_noon_and_a_late_one_on_the_next_day():
    assert from_code("steady").started == NOON
    assert from_code("steady", late=True).started_on == day(1)


def test_a_record_that_cannot_be_read_is_never_given_back():
    assert not restored_from('{"vers', [0])


def test_a_record_that_was_set_aside_is_not_set_aside_again():
    torn = {"kind": "unread", "id": ID, "record": '{"vers'}
    (aside,) = merge_game(torn, write_record(daily("steady")))["spares"]
    assert merge_game(aside, "something else")["spares"] == []


def test_a_finished_game_is_stored_with_its_summary_and_an_open_one_with_its_progress():
    finished, begun = stored_game(daily("steady")), stored_game(daily("roll"))
    assert (finished["summary"]["result"], finished["progress"]) == (
        {"turns": 10, "rolls": 24},
        None,
    )
    assert begun["summary"] is None and begun["progress"] is not None


def test_only_a_finished_daily_knows_the_id_of_its_second_copy():
    # Stored ids never change, or a backup would bring the same copy again.
    spare = "copy-3c7e8cd83cbcc027aa03521d"
    assert list(merged(daily("watchmaker", hour=1), daily("steady"))) == [ID, spare]
    free = replace(daily("steady"), id="id", mode="free", date=None)
    copy_ids = [stored_game(own)["copy_id"] for own in (daily("steady"), daily("roll"), free)]
    assert copy_ids == [spare, None, None]
