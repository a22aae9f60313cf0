"""Players' names, made safe to print next to other text."""

import re
from collections.abc import Iterator
from unicodedata import category

NAME_LIMIT = 24
NICKNAME_BYTES = 24

# Controls, direction overrides, invisible spaces and lone surrogates. Joiners stay, for emoji.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
# Unicode calls these letters and a symbol, but they draw nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_JOINER = "\u200d"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")


def clean_name(text: str) -> str:
    """The name on one line, without characters that could steer a terminal or turn a line."""
    name = _UNPRINTABLE.sub("", " ".join(_BLANK.sub(" ", text).split())).strip()
    return "" if all(own == " " or _is_attachment(own) for own in name) else name


def clean_nickname(text: str) -> str:
    """The name cut, between letters as they are seen, to what a share code holds."""
    name = clean_name(text)
    if len(name.encode()) <= NICKNAME_BYTES:
        return name
    fitting = (end for end in _letter_ends(name) if len(name[:end].encode()) <= NICKNAME_BYTES)
    return name[: max(fitting, default=0)].strip()


def _is_attachment(character: str) -> bool:
    """An accent, a joiner or the like."""
    return category(character) in ("Mn", "Mc", "Me", "Cf")


def _letter_ends(name: str) -> Iterator[int]:
    """A flag, a joined emoji and a letter with its accents are each one letter."""
    start = 0
    for place, own in enumerate(name[: NICKNAME_BYTES + 1]):
        letter = name[start:place]
        second_half = _FLAG_HALF.match(own) and _FLAG_HALF.fullmatch(letter)
        attached = _is_attachment(own) or _SKIN_TONE.match(own) or letter.endswith(_JOINER)
        if not (second_half or attached):
            start = place
            yield place
