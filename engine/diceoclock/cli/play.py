"""`diceoclock play`"""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from diceoclock.cli import report
from diceoclock.cli.answers import AnswerPrompt
from diceoclock.cli.options import add_site, add_variant, chosen_daily, match_format, today
from diceoclock.cli.prompt import Prompt
from diceoclock.core.errors import BadSetup
from diceoclock.core.setup import Seat, Setup, check_player_count
from diceoclock.dailies import DAILIES, daily_setup
from diceoclock.dailies.daily import Daily
from diceoclock.play.bots import LEVELS
from diceoclock.play.game import Game, one_format
from diceoclock.play.roll_off import roll_off, started_by
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing.code import SharedGame

HELP = "Play in the terminal."


def add_arguments(parser: ArgumentParser) -> None:
    add_variant(parser, also=DAILIES)
    add = parser.add_argument
    add("--daily", action="store_true", help="play today's challenge")
    add("--date", metavar="D", help="play the challenge of another day")
    add("--players", type=int, metavar="N", help="people at the table")
    add("--name", action="append", default=[], help="a person's name; repeat for each")
    add("--bot", action="append", default=[], choices=LEVELS, help="add a bot; repeat for more")
    add("--head-start", action="append", default=[], type=int, metavar="N", help="for each person")
    add("--no-roll-off", action="store_true", help="the first seat starts")
    dice = parser.add_mutually_exclusive_group()
    dice.add_argument("--seed", help="the same seed gives the same dice")
    dice.add_argument("--real-dice", action="store_true", help="keep the score for real dice")
    add("--nickname", default="", help="the name in the share code")
    add_site(parser)


def run(options: Namespace) -> None:
    only_a_daily = options.variant not in VARIANTS
    started_on = today()
    date = started_on if (options.daily or only_a_daily) and options.date is None else options.date
    daily = None if date is None else _daily(options)
    # With --json the table is drawn on standard error, so that the output is the object alone.
    with redirect_stdout(sys.stderr if options.json else sys.stdout):
        game = Game(daily_setup(options.variant, date) if date is not None else _seated(options))
        prompt = AnswerPrompt(game, daily) if daily and daily.asked(game.position) else Prompt(game)
        prompt.play()
        late = date not in (None, started_on)
        shared = SharedGame(game, date, 0, options.nickname, prompt.hinted, late)
        if game.reviewable:
            print("", report.review_text(game, date), sep="\n")
        share = game.over and game.setup.solo and report.share_text(shared, options.site_url)
        if share:
            print("", share, sep="\n")
    if options.json:
        print(json.dumps(report.position_json(game) | ({"share": share} if share else {})))


def _daily(options: Namespace) -> Daily:
    if options.seed is not None or options.real_dice or options.head_start:
        raise BadSetup("a daily challenge has its own dice, and no head start")
    return chosen_daily(options, len(_seats(options)))


def _seats(options: Namespace) -> tuple[Seat, ...]:
    people = max(1, len(options.name)) if options.players is None else options.players
    check_player_count(people + len(options.bot))
    if people < max(len(options.name), len(options.head_start)):
        raise BadSetup(f"there are more names or head starts than the {people} people playing")
    names, starts = iter(options.name), iter(options.head_start)
    seats = [Seat(next(names, ""), head_start=next(starts, 0)) for _ in range(people)]
    return (*seats, *(Seat(bot=bot) for bot in options.bot))


def _seated(options: Namespace) -> Setup:
    variant, seats = VARIANTS[options.variant], _seats(options)
    match = one_format(match_format(options)) or variant.offered_format(len(seats))
    seed = None if options.real_dice else options.seed or secrets.token_hex(16)
    before_roll_off = Game(Setup(variant.name, seats, match, seed, options.real_dice))
    if len(seats) == 1 or options.no_roll_off or options.real_dice:
        return before_roll_off.setup
    starter, passes = roll_off(before_roll_off.setup)
    for rolled in passes:
        rolls = (f"{before_roll_off.name_of(seat)} {sum(dice)}" for seat, dice in rolled.items())
        print("Roll-off:", ", ".join(rolls))
    named = tuple(
        Seat(before_roll_off.name_of(place), seat.bot, seat.head_start)
        for place, seat in enumerate(seats)
    )
    return started_by(Setup(variant.name, named, match, seed), starter)
