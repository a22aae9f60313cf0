"""`diceoclock daily`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.cli.options import in_any_case, today
from diceoclock.dailies import DAILIES, daily_named

HELP = "Show what a daily holds on a date."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=DAILIES, type=in_any_case(DAILIES))
    parser.add_argument("--date", metavar="D", default=today(), help="YYYY-MM-DD; today by default")


def run(options: Namespace) -> None:
    daily, date = daily_named(options.game), options.date
    if options.json:
        print(json.dumps({"date": date, "seed": daily.seed(date), **daily.report(date)}))
    else:
        print(daily.describe(date))
