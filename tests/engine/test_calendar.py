"""The calendar's ends, and a streak's."""

import pytest

from diceoclock import BadSetup
from diceoclock.core.dates import day_number, day_text
from diceoclock.history.streaks import streak_through
from tests.games import day


@pytest.mark.parametrize(("last", "step"), [("0001-01-01", -1), ("9999-12-31", 1)])
def test_the_calendar_has_its_first_and_last_day_and_no_more(last, step):
    assert day_text(day_number(last)) == last
    with pytest.raises(BadSetup, match="outside the calendar"):
        day_text(day_number(last) + step)


def test_a_streak_counts_from_its_first_day_to_its_last():
    runs = [{"start": day(0), "until": day(3), "length": 3}]
    assert [streak_through(runs, day(n)) for n in range(-1, 4)] == [0, 1, 2, 3, 0]
