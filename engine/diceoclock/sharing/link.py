"""The address that carries share codes."""

from collections.abc import Iterable

LINK_ROUTE = "#/r/"


def link(site: str, codes: Iterable[str], postscript: str = "") -> str:
    """Codes know their own length, so several simply follow each other."""
    return (site.partition("#")[0] + LINK_ROUTE if site else "") + "".join(codes) + postscript
