"""`diceoclock simulate`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from diceoclock.analysis.advice import CHANCE
from diceoclock.analysis.simulation import simulate
from diceoclock.cli.options import add_variant, match_format
from diceoclock.play.bots import LEVELS
from diceoclock.play.variants import VARIANTS

HELP = "Play strategies against each other."
_BAR = 30


def add_arguments(parser: ArgumentParser) -> None:
    add_variant(parser)
    extras = {
        f"in {v.title or v.game} also {v.bot_help}": v for v in VARIANTS.values() if v.bot_help
    }
    levels = "; ".join([", ".join(LEVELS), *extras])
    parser.add_argument("bots", nargs="+", metavar="BOT", help=f"one for each seat: {levels}")
    parser.add_argument("--runs", type=int, default=1000, metavar="N", help="games to play")
    parser.add_argument("--seed", default="simulation", help="the same seed gives the same games")


def run(options: Namespace) -> None:
    estimates = simulate(
        options.variant,
        options.bots,
        options.runs,
        seed=options.seed,
        progress=partial(_draw_bar, options.runs) if sys.stderr.isatty() else None,
        **match_format(options),
    )
    unit = VARIANTS[options.variant].measure if len(estimates) == 1 else CHANCE
    rows = list(zip(options.bots, estimates, strict=True))
    if options.json:
        bots = [{"bot": bot} | vars(estimate) for bot, estimate in rows]
        print(json.dumps({"runs": options.runs, "unit": unit, "bots": bots}))
        return
    print(f"{options.runs:,} games, with 95% confidence intervals")
    for bot, estimate in rows:
        if unit == CHANCE:
            print(f"{bot:<14}wins {estimate.mean:.1%} ± {estimate.margin:.1%}")
        else:
            print(f"{bot:<14}{estimate.mean:.2f} ± {estimate.margin:.2f} {unit}")


def _draw_bar(runs: int, done: int) -> None:
    if done * 100 // runs != (done - 1) * 100 // runs:
        bar = ("#" * (_BAR * done // runs)).ljust(_BAR, "-")
        print(
            f"\r[{bar}] {done / runs:4.0%}", end="\n" * (done == runs), file=sys.stderr, flush=True
        )
