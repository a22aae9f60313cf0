"""Groups of mixed skill, and their tables as the page would post them.

Run as a module, it measures a year of those posts.
"""

from functools import cache
from random import Random
from statistics import median

from diceoclock import daily_game
from diceoclock.api import messages
from diceoclock.dailies import DAILIES
from diceoclock.league.results import result_fact
from diceoclock.league.statements import statement
from diceoclock.play.bots import bot_named
from diceoclock.sharing.code import SharedGame, read_label, write_code
from tests.engine.friends import SITE, roster_json, signing
from tests.games import NOON, day

# A bot, and how often its player moves at random instead.
PLAYERS = [
    *(("watchmaker", slips) for slips in (0, 0.12)),
    *(("steady", slips) for slips in (0, 0.12, 0.3, 1)),
    *(("beginner", slips) for slips in (0, 0.12)),
    *((bot, 0.05) for bot in ("stop-at-30", "stop-after-2", "stop-at-15", "watchmaker")),
]
GROUP = 2**32 - 1
GROUP_NAME = "Щ" * 24


def device(number):
    return 2**24 - 1 - number


def nickname(number):
    """Of 24 bytes, and as many characters."""
    return f"{number:02}".rjust(24, "w")


@cache
def code_of(number, daily, date):
    game, chance = daily_game(daily, date), Random(f"{number} {daily} {date}")
    name, slips = PLAYERS[number % len(PLAYERS)]
    if game.variant.strategy is None:
        game.play_on(lambda _, legal: chance.choice(legal))
    else:
        known = name == "watchmaker" or game.variant.simple_bot(name)
        bot = bot_named(game.variant, name if known else "beginner")
        game.play_on(lambda at, legal: chance.choice(legal) if chance.random() < slips else bot(at))
    return write_code(SharedGame(game, date, device(number), nickname(number)))


def places(people, dates):
    return [
        {
            "line": f"{number + 1}. {nickname(number)}: 100 · Архипелаг, 100 ходов",
            "person": device(number),
            "codes": [code_of(number, daily, date) for date in dates for daily in DAILIES],
        }
        for number in range(people)
    ]


def posted(lines):
    """By the first of them, to a group with the longest name, from a site of 50 characters."""
    facts = [result_fact(code, 0) for own in lines[1:] for code in own["codes"]]
    group = {"id": GROUP, "name": GROUP_NAME, "founder": True, "as_of": NOON}
    group["people"] = [own["person"] for own in lines[1:]]
    roster = roster_json([statement("split", NOON, [5])], facts, device(0)) | {"groups": [group]}
    sender = signing(roster, nickname(0)) | {"site": SITE.ljust(50, "x"), "group": GROUP}
    title = f"Dice O’Clock · {GROUP_NAME} · 28 листопада – 4 грудня 2027"
    dates = {read_label(code).date for own in lines for code in own["codes"]}
    return messages.table(title, "week" if len(dates) > 1 else "day", lines, sender)


def measure(first="2029-01-01", weeks=52):
    days = [[day(offset, first)] for offset in range(7 * weeks)]
    periods = {
        "day": days,
        "week": [[day(7 * n + d, first) for d in range(7)] for n in range(weeks)],
    }
    for period, people in (("day", 12), ("week", 8), ("day", 30), ("week", 30)):
        posts = [posted(places(people, dates)) for dates in periods[period]]
        lengths = [sum(len(own["text"]) for own in post) for post in posts]
        messages_needed = sorted({len(post) for post in posts})
        print(
            f"a {period} for {people}: {median(lengths):.0f} characters, at worst {max(lengths)};",
            f"messages: {messages_needed}",
        )


if __name__ == "__main__":
    measure()
