"""TOP 3: a rising row of five d6. An independent version of Fedor "AKOKA" Kuzmin's game."""

from functools import partial
from typing import TYPE_CHECKING

from diceoclock.core.lazy import LazyModule
from diceoclock.core.protocol import Variant
from diceoclock.games.top3.attempt import SIDES
from diceoclock.games.top3.bots import BOT_HELP, simple_bot
from diceoclock.games.top3.match import ATTEMPTS, FORMATS, GAMES
from diceoclock.games.top3.position import Top3Position, start

# A move needs none of these, so the page starts without them.
if TYPE_CHECKING:
    from diceoclock.games.top3 import ideas as _ideas
    from diceoclock.games.top3 import race as _race
    from diceoclock.games.top3 import scorekeeping as _scorekeeping
    from diceoclock.games.top3 import story as _story
    from diceoclock.games.top3 import strategy as _strategy
    from diceoclock.games.top3 import wording as _wording
else:
    _ideas = LazyModule(f"{__name__}.ideas")
    _race = LazyModule(f"{__name__}.race")
    _scorekeeping = LazyModule(f"{__name__}.scorekeeping")
    _story = LazyModule(f"{__name__}.story")
    _strategy = LazyModule(f"{__name__}.strategy")
    _wording = LazyModule(f"{__name__}.wording")


def _variant(name: str, number: int, with_joker: bool) -> Variant[Top3Position]:
    return Variant(
        name=name,
        game="top3",
        title="TOP 3",
        number=number,
        sides=SIDES,
        measure="points",
        lower_is_better=False,
        start=partial(start, with_joker),
        strategy=_strategy,
        wording=_wording,
        roll_off_dice=2,
        formats=FORMATS,
        table_format=GAMES,
        simple_bot=simple_bot,
        bot_help=BOT_HELP,
        reviews_real_dice=False,
        grading=_strategy,
        racing=_race,
        scorekeeping=_scorekeeping,
        stories=_story,
        open_table=True,
        ideas=_ideas,
        fewest_first=ATTEMPTS,
        games_won=Top3Position.games_won,
        without_past=Top3Position.without_past,
    )


VARIANTS = (_variant("top3", 2, False), _variant("top3-joker", 3, True))
