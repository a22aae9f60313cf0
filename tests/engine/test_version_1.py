"""Version 1 of the backup and of the browser's storage, read as facts."""

import json
from dataclasses import replace

import pytest

from diceoclock.history.copies import restored_day, second_copy
from diceoclock.league.hearsay import leg
from diceoclock.league.results import device_of
from diceoclock.league.statements import statement
from diceoclock.play.record import Record, read_record, write_record
from tests.engine.friends import heard, read_backup, roster_of, sample
from tests.games import (
    NOON,
    TODAY,
    challenge_result,
    daily_record,
    daily_result,
    day,
    played,
    seated,
)

PLAYED = replace(daily_record("clock"), started=NOON + 5)


def profile(*friends):
    blank = {"nickname": "", "name": "", "same_as": None, "removed": False}
    return {"kind": "profile", "settings": {}, "me": 1, "friends": [blank | own for own in friends]}


def game(record):
    return {"kind": "unread", "id": record.id, "text": write_record(record)}


def arrival(result, **more):
    return {"kind": "result", "code": result["code"], "received": result["received"], **more}


def read(*entries, stored_here=False):
    found = read_backup("\n".join(map(json.dumps, entries)), stored_here)
    assert found["problems"] == []
    return found


def said_of(found, *kinds):
    return [own for own in found["statements"] if own["kind"] in kinds]


def test_a_version_1_backup_opens():
    found = read_backup(sample("backup-1.jsonl"))
    records = [json.loads(line)["record"]["id"] for line in sample("records-1.jsonl").splitlines()]
    assert sorted(own["id"] for own in found["games"]) == sorted([*records, "odd"])
    # The first code is of one of those games.
    _, *codes = (json.loads(line)["code"] for line in sample("codes-1.jsonl").splitlines())
    assert [own["code"] for own in found["results"]] == codes
    roster = roster_of(found["statements"], found["results"])
    assert (found["profile"]["me"], found["profile"]["settings"]["nickname"]) == (1, "Оля")
    assert (roster.person(0), roster.describe(3)["name"], roster.shown(4)) == (2, "Brother", False)
    assert found["problems"] == []


@pytest.mark.parametrize("stored_here", [False, True])
def test_the_list_of_friends_becomes_statements_that_this_devices_own_outrank(stored_here):
    friends = [
        {"player": 0, "nickname": "Terry", "name": "Uncle\n", "animal": "fox", "apart": True},
        {"player": 2, "same_as": 0},
        {"player": 3, "same_as": 1},
        {"player": 4, "removed": True},
        {"player": 5, "same_as": 9},
    ]
    at, terry = int(stored_here), device_of(0, "Terry")
    assert read(profile(*friends), stored_here=stored_here)["statements"] == [
        statement("mine", at, [1]),
        statement("nickname", at, [terry], "Terry"),
        statement("name", at, [terry], "Uncle"),
        heard(1, terry, animal="fox", at=at),
        statement("split", at, [terry]),
        statement("same", at, [terry, 2]),
        statement("mine", at, [3]),
        statement("remove", at, [4]),
        statement("same", at, [9, 5]),
    ]


def test_a_circle_of_merges_is_one_person():
    found = read(profile({"player": 2, "same_as": 3}, {"player": 3, "same_as": 2}))
    roster = roster_of(found["statements"])
    assert roster.person(2) == roster.person(3)


@pytest.mark.parametrize(
    ("player", "stored_here", "device"), [(1, False, 1), (1, True, None), (5, True, 5)]
)
def test_the_result_beside_a_game_only_tells_who_played_it(player, stored_here, device):
    result = daily_result(player=player, received=PLAYED.started)
    found = read(profile(), game(PLAYED), arrival(result), stored_here=stored_here)
    assert ([own["device"] for own in found["games"]], found["results"]) == ([device], [])
    assert said_of(found, "sent", "agree") == []


@pytest.mark.parametrize("other", [{"nickname": "Ira"}, {"when": day(-1)}, {"received": 0}])
def test_any_other_result_is_kept(other):
    result = daily_result(**{"player": 2, "received": PLAYED.started} | other)
    assert len(read(profile(), game(PLAYED), arrival(result))["results"]) == 1


def test_without_a_profile_the_id_is_that_of_the_latest_game():
    records = [replace(daily_record("clock", day(n)), started=n) for n in (1, 3, 2)]
    results = [
        daily_result(when=own.date, player=4 + own.started, received=own.started) for own in records
    ]
    assert read(*map(game, records), *map(arrival, results))["profile"]["me"] == 7
    assert read(game(PLAYED))["profile"]["me"] is None
    assert (
        read(game(replace(PLAYED, started=0)), arrival(daily_result(player=4)))["profile"]["me"]
        == 4
    )


def test_every_result_of_the_players_devices_is_agreed_to():
    results = [
        daily_result(player=own, received=at) for own, at in ((1, 0), (2, 7), (3, 9), (3, 8))
    ]
    found = read(profile({"player": 2}, {"player": 3, "same_as": 1}), *map(arrival, results))
    assert said_of(found, "agree") == [statement("agree", 0, [1]), statement("agree", 9, [3])]


@pytest.mark.parametrize(("player", "kept"), [(1, 0), (3, 0), (2, 1)])
def test_a_day_restored_from_the_players_own_code_is_no_game(player, kept):
    result = daily_result(player=player, nickname="Me")
    restored = read_record(restored_day(result)["record"])
    found = read(profile({"player": 3, "same_as": 1}), game(restored), arrival(result))
    assert (len(found["games"]), len(found["results"])) == (kept, 1)


def test_a_game_that_was_really_begun_at_noon_stays():
    results = [daily_result(player=1, received=NOON), daily_result(player=1, nickname="Me")]
    assert len(read(profile(), game(daily_record("clock")), *map(arrival, results))["games"]) == 1


def test_the_copy_of_a_displaced_game_goes_only_if_that_game_is_there():
    other, copy = daily_record("clock", bot="beginner"), second_copy(PLAYED)
    assert len(read(game(other), game(PLAYED), game(copy))["games"]) == 2
    assert len(read(game(PLAYED), game(copy))["games"]) == 2


@pytest.mark.parametrize(
    ("mode", "players", "unsent", "kinds"),
    [
        ("challenge", [2, 1], False, ["leg", "sent"]),
        ("challenge", [2, 1], True, ["leg"]),
        ("challenge", None, False, ["sent"]),
        ("free", [1], False, ["sent"]),
        ("free", None, False, []),
    ],
)
def test_a_challenge_keeps_its_place_and_whether_it_was_sent(mode, players, unsent, kinds):
    result = challenge_result(0, player=1, received=NOON)
    start = result["seed"][:8]
    mark = players and {"first": start, "number": 1, "players": players}
    record = Record("id", played(seated("clock")), NOON, TODAY, mode)
    found = read(game(record), arrival(result, series=mark, unsent=unsent))
    known = {"leg": leg(start, mark, 0), "sent": statement("sent", 0, text=start)}
    assert found["statements"] == [known[kind] for kind in kinds]


def test_a_friends_result_keeps_its_place_in_a_series():
    result, mark = challenge_result(0, player=2), {"first": "a" * 8, "number": 2, "players": [2, 1]}
    assert read(arrival(result, series=mark))["statements"] == [leg(result["seed"][:8], mark, 0)]


def test_a_damaged_record_that_seems_to_start_at_noon_is_kept():
    text = json.dumps({"started": NOON, "setup": {}, "date": []})
    assert len(read({"kind": "unread", "id": "odd", "text": text})["games"]) == 1
