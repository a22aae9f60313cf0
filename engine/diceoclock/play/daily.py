"""The daily challenge: one solo game a date, on the same dice for everyone."""

from diceoclock.core.contract import Result
from diceoclock.core.dates import day_number
from diceoclock.core.errors import BadSetup, quoted
from diceoclock.core.protocol import DailyRules
from diceoclock.core.setup import Setup
from diceoclock.play.game import Game
from diceoclock.play.variants import VARIANTS, AnyVariant

# The day that is posted as number 1. Earlier days go by their date.
FIRST_NUMBERED_DAY = "2026-12-25"


def daily_variants() -> dict[str, AnyVariant]:
    """The variant of each game's daily challenge."""
    return {variant.game: variant for variant in VARIANTS.values() if variant.daily}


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


def daily_game(game: str, date: str) -> Game:
    """The challenge of `clock` or `top3` for a date written as YYYY-MM-DD."""
    return Game(daily_setup(game, date))


def par(game: str, date: str) -> Result:
    """The best result for someone who knew the day's dice."""
    return daily_rules(game).par(daily_seed(game, date))
