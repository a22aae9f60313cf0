"""The dailies. Shared code goes over this list, and names none of them."""

from functools import cache
from importlib import import_module

from diceoclock.core.errors import BadSetup, quoted, wrong_type
from diceoclock.core.setup import Setup
from diceoclock.dailies.daily import Daily

# Each names a module here that has a `DAILY`. Home and the day's message keep this order.
DAILIES = [
    "clock",
    "top3",
    "puzzles",
    "watch",
]


def dailies() -> list[Daily]:
    return [_loaded(name) for name in DAILIES]


def daily_named(name: object) -> Daily:
    """In any letter case, or by the name of one of its variants."""
    if not isinstance(name, str):
        raise wrong_type("a daily's game", f"one of {', '.join(DAILIES)}", name)
    if name.lower() in DAILIES:
        return _loaded(name.lower())
    for daily in dailies():
        if any(variant.name == name.lower() for variant in daily.variants):
            return daily
    raise BadSetup(f"{quoted(name)} has no daily challenge; choose from {', '.join(DAILIES)}")


def daily_setup(name: str, date: str) -> Setup:
    """By a name that `daily_named` takes. If that is a variant's, it must be the date's."""
    daily = daily_named(name)
    setup = daily.setup(date)
    if name.lower() not in (daily.name, setup.variant):
        raise BadSetup(f"the daily {daily.name} of {date} is {setup.variant}, not {name.lower()}")
    return setup


def daily_of(setup: Setup, date: str) -> Daily:
    """The daily that has this setup on this date."""
    for name in DAILIES:
        if f"/{name}/" in (setup.seed or "") and _loaded(name).setup(date) == setup:
            return _loaded(name)
    raise BadSetup(f"this is not the daily challenge of {date}")


def daily_with(setup: Setup) -> Daily | None:
    """The daily that has this setup on some date. A daily's seed ends in its date."""
    try:
        return daily_of(setup, (setup.seed or "").rpartition("/")[2])
    except BadSetup:
        return None


@cache
def _loaded(name: str) -> Daily:
    """Imported on first use, so that the page starts without the search for puzzles."""
    daily: Daily = import_module(f"{__name__}.{name}").DAILY
    return daily
