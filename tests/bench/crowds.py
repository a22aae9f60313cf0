"""The tables' time on CPython for 200 people and for 2,000."""

from random import Random
from time import process_time
from timeit import repeat

from diceoclock.dailies import DAILIES
from diceoclock.league import periods
from diceoclock.league.standings import standings
from tests.bench.report import against
from tests.engine.friends import MONDAY, roster_of, scored

# Ten times the people, with room for sorting and for the processor's caches.
MOST_GROWTH = 20


def best(make):
    return min(repeat(make, timer=process_time, number=1, repeat=9))


def times(people):
    random = Random(1)
    week = [
        scored(person, random.randrange(101), offset, game, turns=random.randrange(5, 40))
        for offset in range(7)
        for game in DAILIES
        for person in range(1, people + 1)
    ]
    one_day = [own for own in week if own["date"] == MONDAY]
    roster = roster_of(results=one_day)
    parts = [periods.totals(week, roster, MONDAY)] * 12
    tables = {
        "one game's table": lambda: standings(one_day[:people], roster),
        "a day of four dailies": lambda: periods.table("day", one_day, roster),
        "a week of those": lambda: periods.table("week", week, roster),
        "all time over a year": lambda: periods.all_time(parts, roster),
    }
    return {name: 1000 * best(make) for name, make in tables.items()}


def measure(browser=None, server=None):
    few, many = times(200), times(2000)
    for name in few:
        against(f"{name}, 2,000 people against 200", many[name], few[name], MOST_GROWTH, "ms")


if __name__ == "__main__":
    measure()
