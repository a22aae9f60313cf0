"""How often the better of two near players wins. docs/strategy.md has the method."""

from random import Random

from diceoclock import daily_game
from diceoclock.dailies import dailies
from diceoclock.league.periods import table
from diceoclock.league.standings import standings
from diceoclock.play.bots import bot_named
from diceoclock.sharing.code import SharedGame, write_code
from tests.bench.report import report
from tests.engine.friends import MONDAY, roster_of
from tests.games import day, shared_result

DAYS = 728
WEEKS = 4000
# Each player's chance of a random move in place of the best, in percent.
SLIPS = (0, 4, 8, 12)
PAIRS = ((0, 4), (4, 8), (0, 12))
ROSTER = roster_of(me=99)


def slipping(daily, date, slips):
    """One player's graded result. Their id is one more than their percentage."""
    game, random = daily_game(daily.name, date), Random(f"{daily.name} {date} {slips}")
    best = bot_named(game.variant, "watchmaker")
    while not game.over:
        slipped = random.random() < slips / 100
        game.play(random.choice(game.legal) if slipped else best(game.position))
    return shared_result(write_code(SharedGame(game, date, player=slips + 1)), graded=True)


def every_day():
    days = {day(number, MONDAY): [] for number in range(DAYS)}
    for daily in (own for own in dailies() if own.variant.grading):
        # One variant after another, since the solver holds only a few.
        for date in sorted(days, key=lambda date: daily.variant_on(date).name):
            days[date] += [slipping(daily, date, slips) for slips in SLIPS]
    return list(days.values())


def shares(tables, better):
    firsts = [[row["person"] for row in rows if row["place"] == 1] for rows in tables]
    won = firsts.count([better + 1]) / len(firsts)
    tied = sum(len(first) > 1 for first in firsts) / len(firsts)
    return f"wins {won:.0%}, ties {tied:.0%}, loses {1 - won - tied:.0%}"


def measure(browser=None, server=None):
    everyone, random = every_day(), Random(1)
    for better, worse in PAIRS:
        days = [[own for own in all_ if own["device"] - 1 in (better, worse)] for all_ in everyone]
        weeks = ([own for one in random.sample(days, 7) for own in one] for _ in range(WEEKS))
        clock = ([own for own in one if own["game"] == "clock"] for one in days)
        for name, tables in {
            "Clock's own table": (standings(one, ROSTER) for one in clock),
            "a day": (table("day", one, ROSTER)["rows"] for one in days),
            "a week": (table("week", one, ROSTER)["rows"] for one in weeks),
        }.items():
            report(f"{better}% of slips against {worse}%, {name}", shares(tables, better))


if __name__ == "__main__":
    measure()
