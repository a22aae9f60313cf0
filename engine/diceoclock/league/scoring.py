"""Which dailies score for their day."""

from typing import Literal

from diceoclock.analysis.review import daily_score, solo_account
from diceoclock.play.game import Game

Unscored = Literal["practice", "hinted", "late"]


def why_unscored(*, practice: bool, hinted: bool, late: bool) -> Unscored | None:
    """None for a daily whose score counts."""
    return "practice" if practice else "hinted" if hinted else "late" if late else None


def counted_score(game: Game, *, practice: bool, hinted: bool, late: bool) -> int | None:
    """A finished daily's score, if it counts for the day."""
    if not game.over or why_unscored(practice=practice, hinted=hinted, late=late):
        return None
    account = solo_account(game)
    return account.daily_score if account else daily_score(game.setup, game.results[0], None)
