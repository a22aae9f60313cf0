"""`diceoclock simulate`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from functools import partial
from itertools import zip_longest

from diceoclock.analysis.advice import CHANCE
from diceoclock.analysis.intervals import Estimate
from diceoclock.analysis.simulation import BotSkill, games_between, simulate, skill_of
from diceoclock.cli.bot_files import bot_from
from diceoclock.cli.options import add_variant, match_format
from diceoclock.core.protocol import AnyVariant
from diceoclock.play.bots import LEVELS
from diceoclock.play.variants import VARIANTS

HELP = "Play strategies against each other."
_BAR = 30
# A few bad games weigh heavily on a mean, and a smaller sample often has none of them.
_ENOUGH_RUNS = 30


def add_arguments(parser: ArgumentParser) -> None:
    add_variant(parser)
    extras = {
        f"in {v.title or v.game} also {v.bot_help}": v for v in VARIANTS.values() if v.bot_help
    }
    levels = "; ".join([", ".join(LEVELS), *extras])
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help=f"one for each seat: FILE.py; {levels}"
    )
    parser.add_argument("--skill", action="store_true", help="add skill and habit, from solo games")
    parser.add_argument("--runs", type=int, default=1000, metavar="N", help="games to play")
    parser.add_argument("--seed", default="simulation", help="the same seed gives the same games")


def run(options: Namespace) -> None:
    bots = [bot_from(name) for name in options.bots]
    lengths = match_format(options)
    skills = [
        skill_of(games_between(options.variant, [bot], options.runs, options.seed, lengths))
        for bot in (bots if options.skill else ())
    ]
    estimates = simulate(
        options.variant,
        bots,
        options.runs,
        seed=options.seed,
        progress=partial(_draw_bar, options.runs) if sys.stderr.isatty() else None,
        **lengths,
    )
    variant = VARIANTS[options.variant]
    unit = estimates[0].unit
    rows = list(zip_longest(options.bots, estimates, skills))
    if options.json:
        listed = [{"bot": bot} | vars(own) | (asdict(s) if s else {}) for bot, own, s in rows]
        print(json.dumps({"runs": options.runs, "unit": unit, "bots": listed}))
        return
    print(f"{options.runs:,} games, with 95% confidence intervals")
    for bot, estimate, skill in rows:
        if unit == CHANCE:
            print(f"{bot:<13} wins {_with_ends(estimate, '.1%')}")
        else:
            print(f"{bot:<13} {estimate.mean:.2f} ± {estimate.margin:.2f} {unit}")
        if skill:
            print(f"{'':<14}{_skill_text(variant, skill)}")
    if options.runs < _ENOUGH_RUNS and (skills or unit != CHANCE):
        print(f"With fewer than {_ENOUGH_RUNS} games, a mean's interval is rough.")


def _with_ends(estimate: Estimate, style: str) -> str:
    """Near 0 or 100 the interval is lopsided, which ± cannot show."""
    return f"{estimate.mean:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"


def _skill_text(variant: AnyVariant, found: BotSkill) -> str:
    skill, habit = f"skill {_with_ends(found.skill, '.1f')}", found.habit
    if habit is None:
        return skill
    told = variant.taught.tell(habit["habit"])
    return f"{skill}. It {told}: {habit['price']:.2f} {habit['unit']} a game"


def _draw_bar(runs: int, done: int) -> None:
    if done * 100 // runs != (done - 1) * 100 // runs:
        bar = ("#" * (_BAR * done // runs)).ljust(_BAR, "-")
        print(
            f"\r[{bar}] {done / runs:4.0%}", end="\n" * (done == runs), file=sys.stderr, flush=True
        )
