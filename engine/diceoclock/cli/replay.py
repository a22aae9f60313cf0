"""`diceoclock replay`"""

import json
import sys
from argparse import ArgumentParser, Namespace

from diceoclock.analysis.advice import advise
from diceoclock.cli import report
from diceoclock.cli.options import add_site, add_variant, chosen_daily, match_format
from diceoclock.core.errors import BadSetup, DiceOClockError, MoveError
from diceoclock.core.setup import Setup
from diceoclock.dailies import DAILIES, daily_setup
from diceoclock.play.game import Game, new_game
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing.code import SharedGame

HELP = "Show the position after a list of moves."


def add_arguments(parser: ArgumentParser) -> None:
    add_variant(parser, also=DAILIES)
    parser.add_argument("moves", help="moves with spaces between; - reads one game a line")
    parser.add_argument("--players", type=int, default=1, metavar="N")
    parser.add_argument(
        "--date", metavar="D", help="play that day's challenge; write rolls as roll"
    )
    parser.add_argument("--advise", action="store_true", help="add each legal move's worth")
    parser.add_argument("--review", action="store_true", help="add a finished game's review")
    add_site(parser)


def run(options: Namespace) -> None:
    if options.date is not None:
        chosen_daily(options, options.players)
        setup = daily_setup(options.variant, options.date)
    elif options.variant not in VARIANTS:
        raise BadSetup(f"{options.variant} is a daily challenge, so it needs --date")
    else:
        setup = new_game(options.variant, options.players, seed=None, **match_format(options)).setup
    show = _as_json if options.json else _as_text
    if options.moves != "-":
        print(show(_replayed(setup, options.moves), options))
        return
    # `split` takes any of Unicode's line breaks for a space, which would join two games.
    lines = (line for read in sys.stdin for line in read.splitlines())
    for number, line in enumerate(lines, 1):
        try:
            print(show(_replayed(setup, line.lstrip("\ufeff")), options))
        except DiceOClockError as error:
            raise DiceOClockError(f"line {number}: {error}") from None


def _replayed(setup: Setup, moves: str) -> Game:
    game = Game(setup)
    try:
        for move in moves.split():
            game.play(move)
    except MoveError as error:
        raise DiceOClockError(f"move {len(game.moves) + 1}: {error}") from None
    return game


def _as_json(game: Game, options: Namespace) -> str:
    fields = report.position_json(game)
    if options.advise:
        strategy = game.variant.solved
        fields |= {"values": strategy.values(game.position), "exact": strategy.exact(game.position)}
    if options.review:
        fields["review"] = report.review_json(game)
    if options.date and game.over:
        fields["share"] = report.share_text(SharedGame(game, options.date), options.site_url)
    return json.dumps(fields)


def _as_text(game: Game, options: Namespace) -> str:
    parts = [str(game)]
    if not game.over:
        parts.append(f"Open now: {', '.join(game.legal)}")
        if options.advise:
            parts.append(report.advice_text(game.variant, advise(game)))
    if options.review:
        parts.append(report.review_text(game, options.date))
    if options.date and game.over:
        parts.append(report.share_text(SharedGame(game, options.date), options.site_url))
    return "\n".join(parts)
