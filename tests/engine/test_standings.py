"""The friends' results on one set of dice."""

import pytest

from diceoclock.league.standings import standings
from tests.engine.friends import result, roster_of, said
from tests.games import daily_result


def places(results, *sayings):
    rows = standings(results, roster_of(said(*sayings), results))
    return [(row["person"], row["place"] or row["unranked"]) for row in rows]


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
    assert places([daily_result(player=2), daily_result(player=2, nickname="new")]) == [(2, 1)]


def test_hinted_and_practice_games_are_unranked():
    results = [result(2, 5, hinted=True), result(3, 6, practice=True), result(3, 20, received=1)]
    assert places(results) == [(3, 1), (2, "hinted"), (3, "practice")]


def test_a_practice_game_does_not_hide_the_daily_with_the_same_moves():
    results = [daily_result(player=2, practice=True), daily_result(player=2, received=1)]
    assert places(results) == [(2, 1), (2, "practice")]


def test_a_days_best_play_is_the_highest_ranked_skill_once_all_are_known():
    results = [result(1, 9, skill=70), result(2, 12, skill=90), result(3, 13, skill=90)]
    results.append(result(4, 5, skill=100, hinted=True))
    assert [(row["best_play"], row["skill"]) for row in standings(results, roster_of())] == [
        (False, 70),
        (True, 90),
        (True, 90),
        (False, None),
    ]
    assert not any(row["best_play"] for row in standings([*results, result(5, 20)], roster_of()))


def test_a_merged_friend_has_one_place_and_each_row_keeps_its_device():
    results = [result(2, 9), result(3, 8, received=1), result(4, 7, received=2)]
    merges = [("same", 3, 4), ("same", 2, 3)]
    assert places(results, *merges) == [(2, 1), (2, "second"), (2, "second")]
    assert [row["device"] for row in standings(results, roster_of(said(*merges)))] == [2, 4, 3]


def test_a_tie_is_in_the_same_order_whoever_the_devices_count_for():
    results = [result(2, 9), result(3, 9)]
    for roster in (roster_of(), roster_of(said(("same", 4, 2)))):
        assert [row["device"] for row in standings(results, roster)] == [2, 3]


def test_a_removed_friend_has_no_row():
    assert places([result(2, 9), result(3, 10, received=1)], ("remove", 2)) == [(3, 1)]


def test_of_the_players_dailies_only_the_one_in_their_history_has_a_row():
    results = [result(5, 9), result(2, 10, received=1), result(6, 20, received=2, source="daily")]
    assert places(results, ("mine", 5), ("agree", 5)) == [(2, 1), (1, 2)]


@pytest.mark.parametrize(("received", "rows"), [(2, [(1, 1)]), (3, [])])
def test_a_challenge_under_the_players_id_counts_once_they_have_agreed(received, rows):
    own = result(5, 9, received=received, date=None)
    assert places([own], ("mine", 5), ("agree", 5)) == rows
    assert places([own], ("mine", 5)) == []


def test_the_players_own_game_counts_before_one_received_earlier():
    results = [result(5, 9, date=None), result(1, 20, received=9, date=None)]
    assert places(results, ("mine", 5), ("agree", 5)) == [(1, 1), (1, "second")]
