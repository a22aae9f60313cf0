"""Players' names, made safe to print next to other text."""

import re

NAME_LIMIT = 24
NICKNAME_BYTES = 24

# Controls, direction overrides, invisible spaces and lone surrogates. Joiners stay, for emoji.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def clean_name(text: str) -> str:
    """The name on one line, without characters that could steer a terminal or turn a line."""
    return _UNPRINTABLE.sub("", " ".join(text.split())).strip()


def clean_nickname(text: str) -> str:
    """The name cut, between characters, to what a share code holds."""
    return clean_name(text).encode()[:NICKNAME_BYTES].decode(errors="ignore").strip()
