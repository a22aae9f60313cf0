"""TOP 3: a rising row of five d6. An independent version of Fedor "AKOKA" Kuzmin's game."""

from diceoclock.core.protocol import DailyRules, FormatRules, Variant
from diceoclock.core.setup import Format, Setup
from diceoclock.top3 import strategy, wording
from diceoclock.top3.attempt import SIDES
from diceoclock.top3.bots import simple_bot
from diceoclock.top3.match import ATTEMPTS, ATTEMPTS_IN_A_GAME, GAMES, POINTS, new_match
from diceoclock.top3.par import DAILY_ATTEMPTS, daily_dice, par
from diceoclock.top3.position import Top3Position
from diceoclock.top3.standing import MAX_ATTEMPTS

_FORMATS = {
    ATTEMPTS: FormatRules(default=ATTEMPTS_IN_A_GAME, limit=MAX_ATTEMPTS),
    POINTS: FormatRules(default=30, limit=500),
    GAMES: FormatRules(default=2, limit=20),
}


def _variant(
    name: str, number: int, joker: bool, daily: DailyRules | None
) -> Variant[Top3Position]:
    def start(setup: Setup) -> Top3Position:
        match = new_match(setup.format or Format(ATTEMPTS, ATTEMPTS_IN_A_GAME), len(setup.seats))
        return Top3Position(match, joker, setup.real_dice)

    return Variant(
        name=name,
        game="top3",
        number=number,
        sides=SIDES,
        measure="points",
        lower_is_better=False,
        start=start,
        strategy=strategy,
        wording=wording,
        roll_off_dice=2,
        formats=_FORMATS,
        table_format=GAMES,
        simple_bot=simple_bot,
        reviews_real_dice=False,
        daily=daily,
    )


VARIANTS = (
    _variant("top3", 2, False, None),
    _variant("top3-joker", 3, True, DailyRules(Format(ATTEMPTS, DAILY_ATTEMPTS), daily_dice, par)),
)
