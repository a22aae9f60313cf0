"""TOP 3 players who follow a rule rather than the solver."""

from collections.abc import Callable

from diceoclock.core.protocol import ROLL
from diceoclock.games.top3.attempt import END, FIRST_SCORING_DIE, JOKER, Attempt, Choice, keep
from diceoclock.games.top3.position import Top3Position

Thumb = Callable[[Attempt], Choice]

BOT_HELP = "lowest and highest"
# A joker this much lower than the best die is worth its point.
JOKER_GAP = 2


def _lowest(attempt: Attempt) -> Choice:
    return keep(attempt.keepable()[0]) if attempt.keepable() else END


def _highest(attempt: Attempt) -> Choice:
    """Grabs the big number, the joker's included, and leaves no room for the next die."""
    if attempt.joker_playable and attempt.joker > max(attempt.keepable(), default=0):
        return JOKER
    return keep(attempt.keepable()[-1])


def _beginner(attempt: Attempt) -> Choice:
    """Builds a row with care until a die would score, then grabs; and hoards the joker."""
    if attempt.keepable() and len(attempt.kept) >= FIRST_SCORING_DIE - 1:
        return keep(attempt.keepable()[-1])
    return _lowest(attempt)


def _rescue(attempt: Attempt) -> Choice:
    return _lowest(attempt) if attempt.keepable() else JOKER


def _joker_first(attempt: Attempt) -> Choice:
    """Plays a joker that the lowest die would shut out, if it is well below that die."""
    keepable = attempt.keepable()
    if keepable and attempt.joker_playable and attempt.joker <= keepable[0] - JOKER_GAP:
        return JOKER
    return _rescue(attempt)


# Each rule of thumb includes those before it.
THUMBS: dict[str, Thumb] = {"lowest": _lowest, "rescue": _rescue, "joker_first": _joker_first}
_BOTS = {"beginner": _beginner, "steady": _rescue, "highest": _highest, "lowest": _lowest}


def simple_bot(name: str) -> Callable[[Top3Position], str] | None:
    """`beginner`, `steady`, `lowest` or `highest`."""
    choose = _BOTS.get(name)
    if choose is None:
        return None
    return lambda position: str(choose(position.attempt)) if position.attempt.rolled else ROLL
