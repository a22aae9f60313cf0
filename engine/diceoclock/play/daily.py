"""The daily challenge: one solo game a date, on the same dice for everyone."""

import datetime

from diceoclock.core.contract import Result
from diceoclock.core.dates import date_text, day_number
from diceoclock.core.errors import BadSetup, quoted, wrong_type
from diceoclock.core.protocol import DailyRules
from diceoclock.core.setup import Setup
from diceoclock.play.game import Game
from diceoclock.play.variants import AnyVariant, with_puzzles

# The day that is posted as number 1. Earlier days go by their date.
FIRST_NUMBERED_DAY = "2026-12-25"


def daily_variants() -> dict[str, AnyVariant]:
    """The variant of each game's daily challenge, and the puzzles."""
    return {variant.game: variant for variant in with_puzzles() if variant.daily}


def daily_rules(game: str) -> DailyRules:
    variants = daily_variants()
    rules = variants[game].daily if game in variants else None
    if rules is None:
        raise BadSetup(f"{quoted(game)} has no daily challenge; choose from {', '.join(variants)}")
    return rules


def daily_seed(game: str, date: str) -> str:
    day_number(date)
    return f"diceoclock/1/{game}/{date}"


def daily_setup(game: str, date: str) -> Setup:
    rules = daily_rules(game)
    return Setup(daily_variants()[game].name, format=rules.format, seed=daily_seed(game, date))


def daily_game(game: str, date: str | datetime.date) -> Game:
    """The challenge of `clock`, `top3` or `puzzles` for a date, or for its text as YYYY-MM-DD."""
    return Game(daily_setup(_game_named(game), date_text(date)))


def par(game: str, date: str | datetime.date) -> Result:
    """The best result for someone who knew the day's dice."""
    named = _game_named(game)
    return daily_rules(named).par(daily_seed(named, date_text(date)))


def _game_named(name: object) -> str:
    """In any letter case, or by the name of its daily's variant."""
    games = daily_variants()
    if not isinstance(name, str):
        raise wrong_type("a daily's game", f"one of {', '.join(games)}", name)
    fitting = (game for game, own in games.items() if name.lower() in (game.lower(), own.name))
    return next(fitting, name)
