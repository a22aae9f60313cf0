"""`diceoclock review`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.cli import report
from diceoclock.core.errors import Damaged, DiceOClockError
from diceoclock.sharing.chat import find_results

HELP = "Tell luck from skill in a shared game."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("code", help="a share code, or a link or message that holds one")


def run(options: Namespace) -> None:
    findings = find_results(options.code)
    if not findings.results:
        raise Damaged(findings.problems[0].message if findings.problems else "no share code found")
    games = [own for own in findings.results.values() if own.game.reviewable]
    if not games:
        names = {own.game.variant.name: None for own in findings.results.values()}
        raise DiceOClockError(f"there is no review of {' or '.join(names)}")
    for shared in games:
        game = shared.game
        if options.json:
            print(json.dumps(report.position_json(game) | {"review": report.review_json(game)}))
        else:
            print(game, report.review_text(game, shared.date), sep="\n")
