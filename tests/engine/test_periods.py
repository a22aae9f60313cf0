"""The one table over a day, a week, a month and all time, by docs/rules.md."""

import pytest

from diceoclock import daily_game
from diceoclock.analysis.review import solo_account
from diceoclock.history.entries import entry_of
from diceoclock.league import periods
from diceoclock.league.roster import Roster
from tests.engine.friends import MONDAY, counted, result, roster_json, roster_of, scored
from tests.games import TODAY, daily_record, day, played, puzzles_record

ROSTER = roster_of()
LATER = day(99, MONDAY)


def table(period, results, roster=ROSTER):
    return periods.table(period, results, roster)


def column(found, *names):
    return [tuple(row[name] for name in ("person", *names)) for row in found["rows"]]


def dailies(device, *scores, offset=0):
    games = ("clock", "top3", "puzzles", "watch")
    return [scored(device, own, offset, game) for own, game in zip(scores, games, strict=False)]


def days(device, *scores, first=0):
    return [scored(device, own, offset) for offset, own in enumerate(scores, first)]


def weeks_won(results, today=LATER, roster=ROSTER):
    return [own["person"] for own in periods.totals(results, roster, today) if own["weeks_won"]]


def test_the_best_daily_is_the_days_score_and_one_game_is_enough():
    found = table("day", dailies(1, 70, 88, 80) + dailies(2, 91) + dailies(3, 0))
    assert column(found, "place", "score", "days_won") == [
        (2, 1, 91, 1),
        (1, 2, 88, 0),
        (3, 3, 0, 0),
    ]
    (mine,) = found["rows"][1]["days"]
    assert [(own["game"], own["score"]) for own in mine["dailies"]] == [
        ("top3", 88),
        ("puzzles", 80),
        ("clock", 70),
    ]
    assert (found["graded"], found["winners"], found["watchmaker"]) == (True, [2], None)


def test_equal_scores_go_by_the_next_daily_and_then_share_a_place():
    results = dailies(1, 80) + dailies(2, 10, 80) + dailies(3, 80, 60, 5) + dailies(4, 60, 80, 5)
    found = table("day", results + dailies(5, 80, 60) + dailies(6, 79, 79) + dailies(7, 79, 79))
    assert column(found, "place", "tie_broken") == [
        (3, 1, True),
        (4, 1, True),
        (5, 3, True),
        (2, 4, True),
        (1, 5, True),
        (6, 6, False),
        (7, 6, False),
    ]
    assert found["winners"] == [3, 4]


@pytest.mark.parametrize(
    ("mine", "own"),
    [
        ((83,), {"place": 1, "of": 3, "shared": False, "lead": 3}),
        ((80, 1), {"place": 1, "of": 3, "shared": False, "lead": 0}),
        ((80,), {"place": 1, "of": 3, "shared": True, "lead": 0}),
        ((70,), {"place": 2, "of": 3, "shared": False, "lead": 0}),
        ((), None),
    ],
)
def test_the_players_own_place(mine, own):
    assert table("day", dailies(1, *mine) + dailies(2, 80) + dailies(3, 50))["own"] == own


def test_late_hinted_practice_and_second_results_score_nothing():
    results = [
        scored(2, 40),
        scored(2, 99, turns=5, received=1),
        scored(2, 98, game="top3", turns=6, hinted=True),
        scored(2, 97, game="top3", turns=7, received=1),
        scored(2, 96, game="watch", turns=8, practice=True),
        scored(3, 95, late=True),
    ]
    found = table("day", results)
    assert column(found, "score", "codes") == [(2, 40, ["2-10", "2-6"])]
    assert [(own["person"], own["codes"]) for own in found["unscored"]] == [(3, ["3-10"])]
    assert column(table("month", results), "codes") == [(2, [])]


def test_nobody_wins_alone():
    alone = days(1, *[90] * 7)
    assert (table("week", alone)["winners"], table("week", alone)["own"]) == ([], None)
    assert column(table("week", alone), "place", "days_won") == [(1, 1, 0)]
    assert weeks_won(alone) == []


def test_a_week_adds_its_best_five_days_and_a_month_all():
    results = days(1, 10, 70, 70, 20, 70, 70, 71) + days(2, 90, 90, 90, 90)
    week = table("week", results)
    assert column(week, "place", "score", "played", "days_won") == [
        (2, 1, 360, 4, 4),
        (1, 2, 351, 7, 0),
    ]
    dropped = [own["date"] for own in week["rows"][1]["days"] if not own["counted"]]
    assert dropped == [MONDAY, day(3, MONDAY)]
    assert column(table("month", results), "place", "score") == [(1, 1, 381), (2, 2, 360)]


def test_a_sum_does_not_depend_on_who_else_played():
    for others in ([], days(2, 99, 99) + days(3, 1, 1)):
        assert (1, 130) in column(table("week", days(1, 60, 70) + others), "score")


def test_a_week_is_won_once_it_is_over_by_all_who_share_its_first_place():
    results = days(1, 50, 50) + days(2, 100) + days(3, 99)
    assert weeks_won(results, day(6, MONDAY)) == []
    assert weeks_won(results, day(7, MONDAY)) == [1, 2]
    assert weeks_won(days(1, *[50] * 7) + days(2, 100, 100, 51)) == [2]
    assert weeks_won([]) == []


def test_nobody_wins_while_a_result_that_counts_is_not_graded():
    results = days(1, 90) + days(2, 80)
    waiting = result(3, 9, daily_score=None)
    found = table("week", [*results, waiting])
    assert (found["graded"], found["winners"], found["own"]) == (False, [], None)
    assert column(found, "score") == [(1, 90), (2, 80), (3, 0)]
    assert weeks_won([*results, waiting]) == []
    assert weeks_won([*results, waiting | {"late": True}]) == [1]


def test_all_time_goes_by_weeks_won_and_then_by_days_won():
    first = days(1, 51, 51, 51) + days(2, 50, 50, 50, 99) + days(3, 1) + days(4, 1)
    second = days(3, 90, first=7) + days(1, 10, 10, first=7)
    parts = [periods.totals(own, ROSTER, LATER) for own in (first, second)]
    found = periods.all_time(parts, ROSTER)
    assert column(found, "place", "weeks_won", "days_won", "played", "score") == [
        (3, 1, 1, 1, 2, 91),
        (2, 2, 1, 0, 4, 249),
        (1, 3, 0, 3, 5, 173),
        (4, 4, 0, 0, 1, 1),
    ]
    assert found["winners"] == [3]
    apart = periods.totals(days(1, 50) + days(2, 50, first=1), ROSTER, MONDAY)
    assert periods.all_time([apart], ROSTER)["winners"] == []


def test_wins_are_within_the_group():
    group = {"id": 7, "name": "Family", "people": [2], "founder": True, "as_of": 0}
    family = Roster(roster_json() | {"groups": [group], "only": 7})
    results = days(1, 60) + days(2, 70) + days(3, 80)
    assert column(table("day", results, family), "days_won") == [(2, 1), (1, 0)]
    assert (weeks_won(results), weeks_won(results, roster=family)) == ([3], [2])


def own_result(record):
    return entry_of(counted(record), 1, graded=True)["result"]


def test_the_watchmaker_scores_only_the_games_that_the_player_has_finished():
    best = {
        game: solo_account(played(daily_game(game, TODAY), "watchmaker")).daily_score
        for game in ("clock", "top3")
    }
    friends = [scored(2, 100, game="top3", date=TODAY), scored(3, 1, game="top3", date=TODAY)]
    puzzles = own_result(puzzles_record(right=0))
    assert table("day", [*friends, puzzles])["watchmaker"] is None
    for finished in (["top3"], ["clock", "top3"]):
        mine = [own_result(daily_record(game, bot="beginner", hinted=True)) for game in finished]
        found = table("day", [*friends, puzzles, *mine])
        mark = found["watchmaker"]
        assert {own["game"]: own["score"] for own in mark["days"][0]["dailies"]} == {
            game: best[game] for game in finished
        }
        assert (mark["score"], mark["below"]) == (max(map(best.get, finished)), 1)
        assert column(found, "place") == [(2, 1), (1, 2), (3, 3)]


def test_the_watchmakers_week_is_his_best_five_days_and_an_equal_sum_stands_above_him():
    mine = [own | {"watchmaker": own | {"daily_score": 70}} for own in days(1, *[69] * 7)]
    mark = table("week", mine + days(2, *[70] * 5))["watchmaker"]
    assert (mark["score"], mark["below"]) == (350, 1)
