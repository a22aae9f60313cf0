"""The text that a player pastes into a chat. It shows no face of any die."""

from collections.abc import Sequence
from itertools import groupby

from diceoclock.play.game import Game

LINK_ROUTE = "#/r/"
_LIMIT = 280
_LONG_RUN = 4


def compose(game: Game, lines: Sequence[str], code: str | None, site: str = "") -> str:
    """The caller's lines, in the player's language, then the emoji line and the link."""
    text = list(lines)
    ending = [link(site, [code])] if code else []
    if game.setup.solo:
        room = _LIMIT - len("\n".join([*text, "", *ending]))
        text.append(_emoji_line(game, room))
    return "\n".join(text + ending)


def link(site: str, codes: Sequence[str]) -> str:
    """Codes know their own length, so several simply follow each other."""
    return (site.partition("#")[0] + LINK_ROUTE if site else "") + "".join(codes)


def _emoji_line(game: Game, room: int) -> str:
    marks = filter(None, (game.variant.wording.mark(after) for _, _, after in game.steps()))
    runs = [(mark, len(list(run))) for mark, run in groupby(marks)]
    pieces = [mark * size if size < _LONG_RUN else f"{mark}×{size}" for mark, size in runs]
    # The code is never cut, so a very long game loses the middle of this line instead.
    if len(whole := "".join(pieces)) <= max(room, 30):
        return whole
    return "".join([*pieces[:3], "…", *pieces[-3:]])
