"""The text that a player pastes into a chat. It shows no face of any die."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from diceoclock.play.game import Game

LINK_ROUTE = "#/r/"
_LIMIT = 280
_LONG_RUN = 4
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def compose(
    game: Game, lines: Sequence[str], fields: Mapping[str, object], code: str | None, site: str = ""
) -> str:
    """The caller's lines with their `{fields}` filled in, the emoji line, and the link."""
    text = [_PLACEHOLDER.sub(lambda m: str(fields.get(m[1], m[0])), line) for line in lines]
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
    # The code is never cut, so a marathon gives up the middle of its line instead.
    if len(whole := "".join(pieces)) <= max(room, 30):
        return whole
    return "".join([*pieces[:3], "…", *pieces[-3:]])
