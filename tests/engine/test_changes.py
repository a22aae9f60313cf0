"""What a plan says that arriving games and results would do to the player's history."""

from dataclasses import replace

import pytest

from diceoclock.history.changes import changes_of
from diceoclock.play.record import Record
from tests.engine.friends import overlong, roster_json
from tests.engine.test_copies import AGREED, daily, facts_of, from_code, unread
from tests.games import NOON, TODAY, challenge_result, daily_record, day, played, seated

STEADY = daily("steady")


def plan(stored, arriving, today=TODAY, before=AGREED):
    def own(copies, statements):
        games, results = facts_of(copies)
        return {"games": games, "results": results, "roster": roster_json(statements)}

    return changes_of(own(stored, before), own(arriving, AGREED), today)


def effects(found):
    return [change["effect"] for change in found["changes"]]


@pytest.mark.parametrize(
    ("stored", "arriving", "fate", "named"),
    [
        ([], STEADY, "add", ["taken"]),
        ([], daily_record("clock", day(-1)), "add", []),
        ([], unread("torn"), "add", []),
        ([STEADY], STEADY, "same", []),
        ([STEADY], daily("roll"), "same", []),
        ([unread("torn")], unread("torn"), "same", []),
        ([unread("torn")], STEADY, "add", []),
        ([STEADY], unread("torn"), "keep", []),
        ([STEADY], unread('{"version":7}'), "keep", ["kept"]),
        ([STEADY], daily("beginner", hour=10), "keep", []),
        ([STEADY], daily("roll", hour=10), "keep", []),
        ([STEADY], daily("steady", hour=8), "advance", []),
        ([STEADY], daily("roll", hinted=True), "keep", ["marked"]),
        ([daily("steady", hinted=True)], STEADY, "same", []),
        ([daily("roll")], STEADY, "advance", ["taken"]),
        ([daily("roll", hinted=True)], STEADY, "advance", ["taken"]),
        ([daily("roll", hour=15)], STEADY, "displace", ["dropped"]),
        ([daily("roll stop")], STEADY, "displace", ["dropped"]),
        ([STEADY], daily("beginner", hour=8), "displace", ["kept"]),
        ([from_code("steady")], STEADY, "advance", []),
    ],
)
def test_an_arriving_game_has_its_fate_and_what_it_does_is_named(stored, arriving, fate, named):
    found = plan(stored, [arriving])
    assert (found["fates"], effects(found)) == ([fate], named)
    assert found["fresh"] == [0] * (fate != "same")


def test_the_same_moves_from_a_later_start_are_stored_and_change_nothing():
    found = plan([STEADY], [daily("steady", hour=10)])
    assert (found["fresh"], found["fates"], found["changes"]) == ([0], ["same"], [])


def test_a_game_that_arrives_twice_is_added_once():
    found = plan([], [STEADY, STEADY, daily("beginner", hour=10)])
    assert (found["fresh"], found["fates"]) == ([0, 2], ["add", "same", "keep"])


def test_a_past_day_that_goes_on_is_not_named():
    assert effects(plan([daily("roll")], [STEADY], today=day(1))) == []


def test_a_change_to_a_second_copy_is_not_named():
    stored = [STEADY, daily("beginner", hour=11)]
    assert effects(plan(stored, [daily("beginner", hour=10, hinted=True)])) == []


def test_a_dropped_game_is_named_so_beside_a_kept_one():
    practice = replace(daily("roll stop"), id="practice", mode="practice")
    found = plan([daily("roll stop"), practice], [STEADY, daily("beginner", hour=10)])
    assert effects(found) == ["dropped"]


def test_only_a_finished_solo_game_is_displaced_with_its_result():
    def displaced(stored, arriving):
        (change,) = plan([stored], [arriving])["changes"]
        assert (change["game"], change["date"]) == ("clock", TODAY)
        return change["finished"], change["result"]

    earlier = daily("watchmaker", hour=1)
    assert displaced(STEADY, earlier) == (True, {"turns": 10, "rolls": 24})
    assert displaced(daily("steady", late=True), earlier)[0]
    assert displaced(daily("roll stop"), earlier) == (False, None)
    duel = Record("id", played(seated("clock", ("a", "b"))), NOON, TODAY)
    other = replace(duel, game=played(seated("clock", ("a", "b")), "beginner"), started=0)
    assert displaced(duel, other) == (True, None)


@pytest.mark.parametrize(
    ("stored", "named"),
    [
        ([], ["taken"]),
        ([STEADY], []),
        ([daily("beginner")], ["copy"]),
        ([daily("roll")], ["dropped"]),
    ],
)
def test_agreeing_to_a_code_names_what_it_takes_on_any_day(stored, named):
    result = from_code("steady")
    found = plan([*stored, result], [], today=day(5), before=[])
    assert (effects(found), found["codes"]) == (named, [result["code"]])


def test_a_code_that_counts_already_or_was_not_agreed_to_changes_nothing():
    found = plan([from_code("steady")], [from_code("beginner", received=6)])
    assert found["changes"] == found["codes"] == []


def test_a_challenge_that_has_only_a_code_is_named_if_it_is_a_whole_game():
    result = challenge_result(0, player=7)
    assert plan([], [result, overlong(result["code"])])["changes"] == [
        {
            "effect": "taken",
            "game": "clock",
            "date": None,
            "finished": True,
            "result": result["result"],
        }
    ]
