"""The address that carries share codes."""

from collections.abc import Iterable

from diceoclock.sharing.envelope import PUZZLES_MARKER

LINK_ROUTE = "#/r/"
# For puzzles alone. The first release reports a link at its own route that has no code for it.
PUZZLES_ROUTE = "#/p/"


def link(site: str, codes: Iterable[str], postscript: str = "") -> str:
    """Codes know their own length, so several simply follow each other."""
    text = "".join(sorted(codes, key=lambda code: code.startswith(PUZZLES_MARKER)))
    route = PUZZLES_ROUTE if text.startswith(PUZZLES_MARKER) else LINK_ROUTE
    return (site.partition("#")[0] + route if site else "") + text + postscript
