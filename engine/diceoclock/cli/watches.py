"""`diceoclock watches`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.games.clock.catalogue import CATALOGUE, SHELVES
from diceoclock.games.clock.solved import turns_left
from diceoclock.games.clock.watch_wording import rules_text

HELP = "List the watches: Clock under other rules."


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Any command takes a watch as its variant: diceoclock play watch-canyon"


def run(options: Namespace) -> None:
    if options.json:
        watches = [
            {"variant": rules.name, "rules": rules.json(), "turns": round(turns_left(rules, 0), 6)}
            for rules in CATALOGUE
        ]
        print(json.dumps({"watches": watches}))
        return
    for number, shelf in enumerate(SHELVES, 1):
        print(f"{f'Shelf {number}':<20}turns  rules")
        for rules in shelf:
            print(f"  {rules.name:<18}{turns_left(rules, 0):5.1f}  {rules_text(rules)}")
