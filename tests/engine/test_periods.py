"""Tables over a week, a month and all time, and one friend against the player."""

from diceoclock.league import periods
from diceoclock.league.rivalry import rivalry
from diceoclock.league.standings import ranked_days
from tests.engine.friends import MONDAY, result, roster_of
from tests.games import day

ROSTER = roster_of()
LATER = day(99, MONDAY)


def days_of(results):
    return ranked_days(results, ROSTER)


def column(table, *names):
    return [tuple(row[name] for name in ("person", *names)) for row in table["rows"]]


def test_a_week_counts_the_best_five_days_and_is_won_once_it_is_over():
    steady = [result(1, 10, offset=n) for n in range(-1, 8)]
    days = days_of(steady + [result(2, 9, offset=n) for n in range(5)])
    week = periods.week(days, day(6, MONDAY), day(6, MONDAY), ROSTER)
    assert week["dates"] == [day(n, MONDAY) for n in range(7)]
    assert column(week, "place", "points", "played", "weeks_won") == [
        (2, 1, 50, 5, 0),
        (1, 2, 44, 7, 0),
    ]
    assert [own["counted"] for own in week["rows"][1]["days"]].count(True) == 5
    assert column(periods.week(days, MONDAY, day(7, MONDAY), ROSTER), "weeks_won") == [
        (2, 1),
        (1, 0),
    ]


def test_a_month_adds_up_every_day():
    results = [result(1, 10, offset=n) for n in range(9)] + [
        result(2, 9, offset=n) for n in range(3)
    ]
    results += [result(n, 20 + n) for n in range(3, 12)]
    assert column(periods.month(days_of(results), ROSTER), "place", "points")[:3] == [
        (1, 1, 84),
        (2, 2, 30),
        (3, 3, 6),
    ]
    assert column(periods.month(days_of(results), ROSTER), "place", "points")[-1] == (11, 8, 1)


def test_best_play_needs_half_the_days_of_the_most_regular():
    def best(days_of_the_third):
        results = [result(1, 9, offset=n, skill=60 + n) for n in range(6)]
        results += [result(2, 9, offset=n, skill=70) for n in range(3)]
        results += [result(3, 9, offset=n, skill=100) for n in range(days_of_the_third)]
        return sorted(column(periods.month(days_of(results), ROSTER), "skill", "best_play"))

    assert best(2) == [(1, 63, False), (2, 70, True), (3, 100, False)]
    assert best(3) == [(1, 63, False), (2, 70, False), (3, 100, True)]


def test_nobody_has_best_play_while_a_skill_is_missing():
    table = periods.month(days_of([result(1, 9, skill=90), result(2, 9)]), ROSTER)
    assert (table["graded"], column(table, "skill", "best_play")) == (
        False,
        [(1, 90, False), (2, None, False)],
    )


def test_all_time_ranks_by_days_then_weeks_then_skill_and_nobody_wins_alone():
    alone = [result(4, 1, offset=n, skill=100) for n in range(14, 28)]
    first_week = [result(1, 9, skill=50), result(2, 10, skill=80), result(3, 11, skill=90)]
    second_week = [result(n, turns, offset=7, skill=80) for n, turns in ((2, 9), (3, 9), (1, 12))]
    second_week += [result(1, 9, offset=8, skill=50), result(3, 10, offset=8, skill=90)]
    parts = [periods.totals(days_of(own), LATER) for own in (first_week, second_week, alone)]
    assert column(periods.all_time(parts, ROSTER), "place", "days_won", "weeks_won", "skill") == [
        (1, 1, 2, 1, 60),
        (3, 2, 1, 1, 87),
        (2, 3, 1, 0, 80),
        (4, 4, 0, 0, 100),
    ]
    whole = periods.totals(days_of(first_week + second_week + alone), LATER)
    assert periods.added(parts) == periods.added([whole])


def test_a_rivalry_counts_the_days_both_were_ranked():
    mine = [result(1, 10, offset=n, skill=90) for n in range(7)]
    theirs = [result(2, turns, offset=n, skill=70 + n) for n, turns in enumerate([9, 10, 11, 12])]
    theirs += [
        result(2, 3, offset=4, hinted=True),
        result(2, 3, offset=7),
        result(2, 3, offset=3, received=1),
    ]
    days = days_of(mine + theirs + [result(3, 1, offset=n) for n in range(7)])
    found = rivalry(1, 2, [{"date": MONDAY, "totals": periods.totals(days, LATER)}], days)
    assert found["tally"] == {"won": 2, "drawn": 1, "lost": 1}
    assert found["run"] == {"outcome": "won", "length": 2}
    assert [own["outcome"] for own in found["days"]] == ["won", "won", "drawn", "lost"]
    assert [(own["mine"], own["theirs"]) for own in found["skills"]] == [
        (90, 70 + n) for n in range(4)
    ]


def test_a_long_rivalry_is_charted_by_its_parts():
    def part(week):
        results = [
            result(p, 9, offset=7 * week + n, skill=10 * p + 2 * n)
            for p in (1, 2)
            for n in range(2)
        ]
        return {"date": day(7 * week, MONDAY), "totals": periods.totals(days_of(results), LATER)}

    found = rivalry(1, 2, [part(week) for week in range(6)], {})
    assert [(own["mine"], own["theirs"]) for own in found["skills"]] == [(11, 21)] * 6
    assert rivalry(1, 5, [part(0)], {})["run"] is None
