"""The variants that can be played."""

from typing import Any

from diceoclock import clock, top3
from diceoclock.core.errors import BadSetup, quoted
from diceoclock.core.protocol import Variant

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


register(*clock.VARIANTS)
register(*top3.VARIANTS)
