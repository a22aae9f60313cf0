"""The address that carries share codes."""

from collections.abc import Iterable

LINK_ROUTE = "#/r/"


def link(site: str, codes: Iterable[str], postscript: str = "") -> str:
    """A code's header has its length, so several can follow each other with no separator."""
    return (site.partition("#")[0] + LINK_ROUTE if site else "") + "".join(codes) + postscript
