"""The variants that can be played."""

from _thread import allocate_lock
from importlib import import_module

from diceoclock.core.errors import BadSetup, quoted, wrong_type
from diceoclock.core.protocol import AnyVariant, Position, Variant
from diceoclock.core.setup import Setup
from diceoclock.dailies import DAILIES, dailies, daily_named
from diceoclock.games import GAMES

VARIANTS: dict[str, AnyVariant] = {}
# From `_thread`, since importing `threading` would add it to the page's download.
_registering = allocate_lock()


def register(*variants: AnyVariant) -> None:
    """Makes variants playable under their names."""
    for variant in variants:
        if not isinstance(variant, Variant):
            raise wrong_type("a variant to register", "a Variant", variant)
        with _registering:
            numbers = {own.number for own in registered()} - {None}
            places = {own.place for own in registered()} - {None}
            if variant.name in VARIANTS or variant.number in numbers or variant.place in places:
                raise BadSetup(f"the name or the number of {variant.name} is already registered")
            VARIANTS[variant.name] = variant


def registered() -> list[AnyVariant]:
    """A copy, since another thread may register one while the caller loops."""
    return list(VARIANTS.values())


def listed_names() -> list[str]:
    """For messages and help, with a collection as one name."""
    names = (f"{own.collection}-NAME" if own.collection else own.name for own in registered())
    return list(dict.fromkeys(names))


def variant_named(name: str) -> AnyVariant:
    """In any letter case. A daily's own variant is found too, since records name it."""
    if not isinstance(name, str):
        raise wrong_type("a variant", f"a name, one of {', '.join(listed_names())}", name)
    if name in VARIANTS:
        return VARIANTS[name]
    for variant in (*registered(), *(daily.variant for daily in dailies())):
        if variant.name.lower() == name.lower():
            return variant
    raise BadSetup(f"there is no variant {quoted(name)}; choose from {', '.join(listed_names())}")


def main_variant(name: str) -> AnyVariant:
    """A daily's variant, or else a game's first. A game's variants share dice and measure."""
    if name in DAILIES:
        return daily_named(name).variant
    return next(variant for variant in registered() if variant.game == name)


def start_of(variant: AnyVariant) -> Position:
    start: Position = variant.start(Setup(variant.name, format=variant.default_format, seed=""))
    return start


for _game in GAMES:
    register(*import_module(f"diceoclock.games.{_game}").VARIANTS)
