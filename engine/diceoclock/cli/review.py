"""`diceoclock review`"""

import json
import sys
from argparse import ArgumentParser, Namespace

from diceoclock.cli import report
from diceoclock.core.errors import DiceOClockError
from diceoclock.sharing.chat import Findings, find_results

HELP = "Tell luck from skill in a shared game."
_MOST_IN_A_LINE = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("code", help="a share code, or a link or message that holds one")


def run(options: Namespace) -> None:
    findings = find_results(options.code)
    games = [own for own in findings.results.values() if own.game.reviewable]
    left_out = _left_out(findings)
    if not games:
        raise DiceOClockError("; ".join(left_out[:_MOST_IN_A_LINE]) or "no share code found")
    for shared in games:
        game = shared.game
        if options.json:
            review = {"review": report.review_json(game)}
            print(json.dumps(report.label_json(shared) | report.position_json(game) | review))
        else:
            told = report.review_text(game, shared.date, shared.nickname)
            print(report.result_line(shared), told, sep="\n")
    for cause in left_out:
        print(f"diceoclock: {cause}", file=sys.stderr)


def _left_out(findings: Findings) -> list[str]:
    unsolved = (own for own in findings.results.values() if not own.game.reviewable)
    return [
        *(f"line {problem.line}: {problem.message}" for problem in findings.problems),
        *(f"there is no review of {report.result_line(own)}" for own in unsolved),
    ]
