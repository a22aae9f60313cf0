import json

import pytest

from diceoclock.api import identity
from diceoclock.core.errors import Damaged
from diceoclock.league.roster import Roster, read_roster
from diceoclock.league.standings import ranked_days, standings
from tests.games import day

MONDAY = "2027-01-04"


def result(player, turns, rolls=30, offset=0, received=0, **marks):
    return {
        **{"player": player, "nickname": f"p{player}", "game": "clock", "variant": "clock"},
        **{"date": day(offset, MONDAY), "result": {"turns": turns, "rolls": rolls}},
        **{
            "code": f"{player}-{turns}",
            "play": turns * 1000 + rolls,
            "received": received,
            "hinted": False,
            "practice": False,
        },
        **marks,
    }


def roster_of(results):
    roster = Roster(1)
    roster.meet(results)
    return roster


def places(results, roster=None):
    rows = standings(results, roster or roster_of(results))
    return [(row["player"], row["place"] or row["unranked"]) for row in rows]


def test_equal_results_share_a_place_and_rolls_break_ties():
    results = [result(1, 12), result(2, 9, 31), result(3, 9, 31), result(4, 9, 20)]
    assert places(results) == [(4, 1), (2, 2), (3, 2), (1, 4)]


def test_more_points_are_better_in_top3():
    results = [result(n, n, variant="top3-joker", result={"points": 50 + n}) for n in (1, 2)]
    assert places(results) == [(2, 1), (1, 2)]


def test_of_two_results_both_show_and_the_first_received_counts():
    results = [result(2, 5, received=2), result(2, 20, received=1), result(1, 10)]
    assert places(results) == [(1, 1), (2, 2), (2, "second")]


def test_the_same_game_under_a_new_nickname_is_one_result():
    assert places([result(2, 5), result(2, 5, nickname="new")]) == [(2, 1)]


def test_hinted_and_practice_games_are_unranked():
    results = [result(2, 5, hinted=True), result(3, 6, practice=True), result(3, 20, received=1)]
    assert places(results) == [(3, 1), (2, "hinted"), (3, "practice")]


def test_friends_can_be_renamed_merged_and_removed():
    results = [result(2, 9), result(3, 8, received=1), result(4, 7, received=2)]
    roster = roster_of(results)
    roster.rename(2, " Іра\u202e\n")
    roster.merge(4, 3)
    roster.merge(3, 2)
    roster.merge(2, 4)
    assert [(roster.describe(p)["name"], roster.devices(p)) for p in roster.people()] == [
        ("Іра", [2, 3, 4])
    ]
    assert places(results, read_roster(roster.to_json())) == [(2, 1), (2, "second"), (2, "second")]
    roster.set_removed(2, True)
    assert places(results, roster) == []


@pytest.mark.parametrize(("adopt", "me"), [(True, 2), (False, 1)])
def test_claiming_a_sender_makes_their_results_ones_own(adopt, me):
    results = [result(2, 9), result(3, 9)]
    roster = roster_of(results)
    (roster.sign_as if adopt else roster.claim)(2)
    assert (roster.me, roster.person(2)) == (me, me)
    assert read_roster(roster.to_json()).people() == [3]
    assert sorted(roster.devices(me)) == [1, 2]


def test_a_circle_of_merges_is_refused():
    friends = [
        {"player": a, "same_as": b, "nickname": "", "name": "", "removed": False}
        for a, b in ((2, 3), (3, 2))
    ]
    with pytest.raises(Damaged, match="circle"):
        read_roster({"me": 1, "friends": friends})


def test_a_practice_game_does_not_hide_the_daily_with_the_same_moves():
    results = [result(2, 9, practice=True), result(2, 9, received=1)]
    assert places(results) == [(2, 1), (2, "practice")]


def test_the_latest_dated_result_names_a_friend():
    old, new = result(2, 9, received=9, nickname="Old"), result(2, 9, offset=1, nickname="New")
    challenge = result(2, 9, received=10, nickname="Undated", date=None)
    unnamed = result(2, 9, offset=2, nickname="")
    assert roster_of([new, old, challenge, unnamed]).describe(2)["name"] == "New"


def test_the_players_own_history_decides_between_their_two_results():
    results = [result(1, 20), result(5, 9, received=1), result(2, 10)]
    roster = roster_of(results)
    roster.claim(5)
    own = {"game": "clock", "date": MONDAY, "result": results[1]["result"], "hinted": False}
    rows = standings(results, roster, [own])
    assert [(row["result"]["turns"], row["place"]) for row in rows] == [(9, 1), (10, 2), (20, None)]
    (day_rows,) = ranked_days(results, roster, [own]).values()
    assert [(row["me"], row["result"]["turns"]) for row in day_rows] == [(True, 9), (False, 10)]
    assert standings(results, roster, [own | {"hinted": True}])[1]["unranked"] == "hinted"


def test_namesakes_are_marked():
    roster = roster_of(
        [result(n, 9, nickname=name) for n, name in ((2, "Ira"), (3, "IRA"), (4, "Max"))]
    )
    assert [roster.describe(person)["namesake"] for person in (2, 3, 4)] == [True, True, False]


def friends(*players):
    return roster_of([result(player, 9) for player in players]).to_json()


def edited(roster, *edits):
    for player, kind, *value in edits:
        field = {"rename": "name", "merge": "into"}.get(kind)
        roster = identity.edit_friend(
            roster, player, {"type": kind} | ({field: value[0]} if field else {})
        )
    return roster


def listed(roster):
    found = identity.people(roster)
    return {
        person["player"]: (
            person["name"],
            sorted(d["player"] for d in person["devices"]),
            person["removed"],
        )
        for person in [found["me"], *found["friends"]]
    }


def test_any_device_can_be_split_off_and_the_name_stays_with_the_rest():
    merged = edited(friends(2, 3, 4), (2, "rename", "Ira"), (3, "merge", 2), (4, "merge", 2))
    assert listed(edited(merged, (3, "split")))[2] == ("Ira", [2, 4], False)
    without_first = listed(edited(merged, (2, "split")))
    assert (without_first[2], without_first[3]) == (("p2", [2], False), ("Ira", [3, 4], False))


def test_taking_a_friends_id_can_be_taken_back():
    taken = identity.claim(friends(2), 2, take_id=True)
    assert listed(taken) == {2: ("", [1, 2], False)}
    assert listed(identity.disown(taken, 2, spare_id=9)).keys() == {1, 2}
    assert identity.disown(taken, 2, spare_id=9)["me"] == 1
    assert identity.disown(friends(), 1, spare_id=9)["me"] == 9


@pytest.mark.parametrize(
    "edit",
    [
        (2, "rename", "x"),
        (2, "remove"),
        (2, "merge", 4),
        (4, "merge", 2),
        (2, "split"),
        (3, "split"),
    ],
)
def test_an_undo_keeps_a_friend_who_arrived_meanwhile(edit):
    before = edited(friends(2, 3, 4), (3, "merge", 2), (2, "rename", "Ira"))
    after = edited(before, edit)
    newcomer = [result(7, 9)]
    undone = identity.undo(identity.meet(after, newcomer), before, after)
    assert listed(undone) == listed(identity.meet(before, newcomer))


def test_a_backup_brings_its_changes_to_a_friend_who_is_already_known():
    old_phone = edited(friends(2, 3, 4), (2, "rename", "Ira"), (3, "merge", 2), (4, "remove"))
    new_phone = friends(2, 3, 4) | {"me": 9}
    restored = identity.add_backup(new_phone, old_phone, "steps_back")
    assert listed(restored) == listed(old_phone) | {1: ("", [1, 9], False)}
    assert listed(identity.undo(restored, new_phone, restored)) == listed(new_phone)


def test_a_later_write_by_the_first_release_adds_only_what_it_changed():
    first = friends(2, 3)
    here = edited(identity.migrate(None, json.dumps(first), None), (2, "rename", "Here"))
    there = edited(identity.meet(first, [result(4, 9)]), (3, "remove"))
    assert listed(identity.migrate(here, json.dumps(there), json.dumps(first))) == {
        1: ("", [1], False),
        2: ("Here", [2], False),
        3: ("p3", [3], True),
        4: ("p4", [4], False),
    }
