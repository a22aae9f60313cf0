"""`diceoclock daily`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.cli import puzzles
from diceoclock.cli.options import in_any_case, today
from diceoclock.core.protocol import result_text
from diceoclock.play.daily import daily_rules, daily_seed, daily_variants
from diceoclock.play.variants import PUZZLES

HELP = "Show a day's dice and par, or its puzzles."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=daily_variants(), type=in_any_case(daily_variants()))
    parser.add_argument("--date", metavar="D", default=today(), help="YYYY-MM-DD; today by default")


def run(options: Namespace) -> None:
    rules, seed = daily_rules(options.game), daily_seed(options.game, options.date)
    if options.game == PUZZLES.game:
        print(puzzles.as_json(options.date, seed) if options.json else puzzles.as_text(seed))
        return
    par = rules.par(seed)
    if options.json:
        dice = rules.dice(seed)
        print(json.dumps({"date": options.date, "seed": seed, "dice": dice, "par": par}))
    else:
        print(
            f"Seed: {seed}", f"Best possible: {result_text(par)}", rules.dice_text(seed), sep="\n"
        )
