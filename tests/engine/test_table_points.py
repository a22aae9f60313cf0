"""The points, sums and head to head of the friends' tables, by docs/rules.md."""

from diceoclock.league import periods
from diceoclock.league.rivalry import rivalry
from tests.engine.friends import MONDAY, result
from tests.engine.test_periods import LATER, ROSTER, column, days_of
from tests.games import day


def head_to_head(results, parts=1):
    days = days_of(results)
    return rivalry(1, 2, [{"date": MONDAY, "totals": periods.totals(days, LATER)}] * parts, days)


def test_each_place_has_its_points():
    table = periods.month(days_of([result(n, 10 + n) for n in range(1, 11)]), ROSTER)
    assert [row["points"] for row in table["rows"]] == [10, 8, 6, 5, 4, 3, 2, 1, 1, 1]


def test_a_day_without_a_result_is_empty_and_takes_no_place_among_the_best_five():
    results = [result(n, 10 + n, offset=6) for n in range(1, 10)]
    last = periods.week(days_of(results), MONDAY, LATER, ROSTER)["rows"][-1]
    assert last["days"] == [None] * 6 + [{"place": 9, "points": 1, "counted": True}]


def test_all_time_adds_up_days_and_points():
    parts = [
        periods.totals(days_of([result(1, 9, offset=n), result(2, 10, offset=n)]), LATER)
        for n in (0, 7)
    ]
    assert column(periods.all_time(parts, ROSTER), "played", "points") == [(1, 2, 20), (2, 2, 16)]


def test_a_skill_that_is_not_known_yet_counts_for_nothing():
    results = [result(1, 9, skill=80), result(1, 9, offset=1), result(2, 9, offset=2)]
    results.append(result(3, 9, offset=3, skill=1))
    table = periods.all_time([periods.totals(days_of(results), MONDAY)], ROSTER)
    assert column(table, "place", "skill") == [(1, 1, 80), (3, 2, 1), (2, 3, None)]


def test_a_run_is_that_of_the_latest_day():
    mine = [result(1, 10, offset=n) for n in range(3)]
    theirs = [result(2, turns, offset=n) for n, turns in enumerate([11, 11, 9])]
    assert head_to_head(mine + theirs)["run"] == {"outcome": "lost", "length": 1}


def test_the_head_to_head_lists_a_week_and_charts_thirty_days():
    found = head_to_head([result(p, 9, offset=n, skill=50) for p in (1, 2) for n in range(32)])
    assert [own["date"] for own in found["days"]] == [day(31 - n, MONDAY) for n in range(7)]
    assert [own["date"] for own in found["skills"]] == [day(n, MONDAY) for n in range(2, 32)]


def test_the_chart_needs_both_skills():
    assert head_to_head([result(1, 9, skill=50), result(2, 9)], parts=6)["skills"] == []
