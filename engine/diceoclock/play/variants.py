"""The variants that can be played."""

from importlib import import_module
from typing import Any

from diceoclock.core.errors import BadSetup, quoted
from diceoclock.core.protocol import Variant
from diceoclock.core.setup import Setup
from diceoclock.games import GAMES

AnyVariant = Variant[Any]
VARIANTS: dict[str, AnyVariant] = {}


def register(*variants: AnyVariant) -> None:
    """Makes variants playable under their names."""
    for variant in variants:
        if any(v.name == variant.name or v.number == variant.number for v in VARIANTS.values()):
            raise BadSetup(f"the name or the number of {variant.name} is already registered")
        VARIANTS[variant.name] = variant


def variant_named(name: str) -> AnyVariant:
    if name not in VARIANTS:
        raise BadSetup(f"there is no variant {quoted(name)}; choose from {', '.join(VARIANTS)}")
    return VARIANTS[name]


def first_variant(game: str) -> AnyVariant:
    """A game's variants share their dice and their measure, so any of them tells those."""
    return next(variant for variant in VARIANTS.values() if variant.game == game)


def result_names(variant: AnyVariant) -> list[str]:
    """The numbers in the variant's results, such as `turns` and `rolls`."""
    return list(variant.start(Setup(variant.name, format=variant.default_format)).result(0))


for _game in GAMES:
    register(*import_module(f"diceoclock.games.{_game}").VARIANTS)
