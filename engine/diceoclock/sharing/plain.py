"""Keeps the names in a posted text plain: no mention, link, command, markup or share code."""

import re

from diceoclock.core.names import clean_name
from diceoclock.sharing.envelope import MARKERS

# A caller marks each name with Unicode's isolates.
_START, _END = "\u2068", "\u2069"
# A name that reads from the right may come isolated already.
_NAME = re.compile(f"{_START}((?:{_START}[^{_END}]*{_END}|[^{_END}])*){_END}")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# A quote needs the start of a line, and a keycap's sign is a picture.
_MARKUP = re.compile(r"^>|[*#](?!\ufe0f?\u20e3)|[~`|\\\[\]]")
_LOOK_ALIKES = str.maketrans("*~`|\\[]>#", "\u2217\u223c\u02cb\u2223\u2216\uff3b\uff3d\u203a\u266f")
# No chat app reads one between two letters as markup.
_OUTER_UNDERSCORE = re.compile(r"(?<![^\W_])_|_(?![^\W_])")
_LOW_LINE = "\u02cd"
# After a sign that would start a mention, a command or an address, and inside a code's marker.
_NEEDS_GAP = re.compile(
    "|".join(
        [
            r"[@\uff20/:$](?=\S)",
            r"[.\u3002\uff0e\uff61](?=\w\w|\d)",
            *(f"{own[:2]}(?={own[2:]})" for own in MARKERS),
        ]
    )
)
# Hardly seen. A space of no width would not do, since the scanner passes over those.
_HAIR_SPACE = "\u200a"
# The scanner passes over these too, and between Latin letters they do nothing.
_IDLE_JOINER = re.compile("(?<=[ -~])[\xad\u200c\u200d]+")


def marked(name: str) -> str:
    return f"{_START}{name}{_END}"


def plain_line(line: str) -> str:
    """The line with each marked name made plain."""
    return _NAME.sub(lambda found: _plain_name(found[1]), line)


def _plain_name(text: str) -> str:
    name = _IDLE_JOINER.sub("", clean_name(text))
    name = _MARKUP.sub(lambda sign: sign[0].translate(_LOOK_ALIKES), name)
    name = _NEEDS_GAP.sub(rf"\g<0>{_HAIR_SPACE}", _OUTER_UNDERSCORE.sub(_LOW_LINE, name))
    # Such a name would reorder the words around it.
    return marked(name) if _RIGHT_TO_LEFT.search(name) else name
