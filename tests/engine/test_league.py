import pytest

from diceoclock.core.errors import Damaged
from diceoclock.history.league import head_to_head, standings, week_table
from diceoclock.history.roster import Roster, read_roster
from tests.games import day

MONDAY = "2027-01-04"


def result(player, turns, rolls=30, offset=0, received=0, **marks):
    return {
        **{"player": player, "nickname": f"p{player}", "game": "clock", "variant": "clock"},
        **{"date": day(offset, MONDAY), "result": {"turns": turns, "rolls": rolls}},
        **{"play": turns * 1000 + rolls, "received": received, "hinted": False, "practice": False},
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


def test_a_week_counts_the_best_five_days():
    steady = [result(1, 10, offset=n) for n in range(-1, 8)]
    absent_twice = [result(2, 9, offset=n) for n in range(5)]
    week = week_table("clock", day(6, MONDAY), steady + absent_twice, roster_of(absent_twice))
    assert week["dates"] == [day(n, MONDAY) for n in range(7)]
    assert [(row["player"], row["place"], row["points"]) for row in week["rows"]] == [
        (2, 1, 50),
        (1, 2, 44),
    ]
    assert [own["counted"] for own in week["rows"][1]["days"]].count(True) == 5


def test_head_to_head_counts_the_days_both_were_ranked():
    mine = [result(1, 10, offset=n) for n in range(5)]
    theirs = [result(2, turns, offset=n) for n, turns in enumerate([11, 12, 10, 9])]
    theirs += [
        result(2, 3, offset=4, hinted=True),
        result(2, 3, offset=5),
        result(2, 3, received=1),
    ]
    tally = head_to_head(2, mine + theirs, roster_of(theirs))["clock"]
    assert tally == {"won": 2, "drawn": 1, "lost": 1}


def test_friends_can_be_renamed_merged_and_removed():
    results = [result(2, 9), result(3, 8, received=1), result(4, 7, received=2)]
    roster = roster_of(results)
    roster.rename(2, " Іра\u202e\n")
    roster.merge(4, 3)
    roster.merge(3, 2)
    roster.merge(2, 4)
    assert [(friend["name"], friend["devices"]) for friend in roster.listing()] == [
        ("Іра", [2, 3, 4])
    ]
    assert places(results, read_roster(roster.to_json())) == [(2, 1), (2, "second"), (2, "second")]
    roster.set_removed(2, True)
    assert places(results, roster) == []


@pytest.mark.parametrize(("adopt", "me"), [(True, 2), (False, 1)])
def test_claiming_a_sender_makes_their_results_ones_own(adopt, me):
    results = [result(2, 9), result(3, 9)]
    roster = roster_of(results)
    roster.claim(2, adopt)
    assert (roster.me, roster.person(2)) == (me, me)
    assert [friend["player"] for friend in read_roster(roster.to_json()).listing()] == [3]


def test_a_circle_of_merges_is_refused():
    friends = [
        {"player": a, "same_as": b, "nickname": "", "name": "", "removed": False}
        for a, b in ((2, 3), (3, 2))
    ]
    with pytest.raises(Damaged, match="circle"):
        read_roster({"me": 1, "friends": friends})
