"""One friend against the player, by the day's score."""

from diceoclock.league import periods
from diceoclock.league.day import scored_days
from diceoclock.league.rivalry import rivalry
from tests.engine.friends import MONDAY, scored
from tests.engine.test_periods import LATER, ROSTER, dailies, days
from tests.games import day


def part(results, date=MONDAY):
    return {"date": date, "totals": periods.totals(results, ROSTER, LATER)}


def head_to_head(results, friend=2):
    return rivalry(1, friend, [part(results)], scored_days(results, ROSTER))


def test_it_counts_the_days_on_which_both_scored():
    theirs = [*days(2, 71, 70, 69), *dailies(2, 70, offset=3), scored(2, 99, 4, hinted=True)]
    mine = [*days(1, *[70] * 6), scored(1, 5, 3, "top3")]
    found = head_to_head(mine + theirs + days(3, *[100] * 7))
    assert found["tally"] == {"won": 2, "drawn": 1, "lost": 1}
    assert found["run"] == {"outcome": "won", "length": 2}
    assert [own["outcome"] for own in found["days"]] == ["won", "won", "drawn", "lost"]
    assert [(own["mine"], own["theirs"]) for own in found["scores"]] == [
        (70, own) for own in (71, 70, 69, 70)
    ]
    assert head_to_head(mine, friend=5)["run"] is None


def test_a_run_is_that_of_the_latest_day():
    found = head_to_head(days(1, 50, 50, 50) + days(2, 49, 49, 51))
    assert found["run"] == {"outcome": "lost", "length": 1}


def test_it_lists_a_week_and_charts_thirty_days():
    found = head_to_head(days(1, *[50] * 32) + days(2, *[50] * 32))
    assert [own["date"] for own in found["days"]] == [day(31 - n, MONDAY) for n in range(7)]
    assert [own["date"] for own in found["scores"]] == [day(n, MONDAY) for n in range(2, 32)]


def test_a_long_rivalry_is_charted_by_the_means_of_its_parts():
    parts = [part(days(1, 10, 11) + days(2, 20, 22), day(7 * n, MONDAY)) for n in range(6)]
    found = rivalry(1, 2, [*parts, part(days(1, 99))], scored_days([], ROSTER))
    assert found["scores"] == [{"date": own["date"], "mine": 11, "theirs": 21} for own in parts]
