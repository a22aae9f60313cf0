"""The variants that can be played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from diceoclock.core.errors import BadSetup, quoted, wrong_type
from diceoclock.core.lazy import LazyModule
from diceoclock.core.protocol import DailyRules, Position, Variant
from diceoclock.core.setup import Setup
from diceoclock.games import GAMES

# A move of a game needs none of it.
if TYPE_CHECKING:
    from diceoclock.puzzles import position as _puzzles
else:
    _puzzles = LazyModule("diceoclock.puzzles.position")

AnyVariant = Variant[Any]
# Its moves are the answers, so the day's puzzles are saved, shared and ranked as any daily is.
PUZZLES: AnyVariant = Variant(
    name="puzzles",
    game="puzzles",
    title="Puzzles",
    # Their codes have a marker of their own, so this takes no number from a game.
    number=0,
    sides=0,
    measure="right",
    lower_is_better=False,
    start=lambda setup: _puzzles.start(setup),
    strategy=None,
    wording=_puzzles,
    daily=DailyRules(None, lambda seed: _puzzles.ALL_RIGHT.copy(), lambda seed: (), str),
)
# Those of the games.
VARIANTS: dict[str, AnyVariant] = {}


def register(*variants: AnyVariant) -> None:
    """Makes variants playable under their names."""
    for variant in variants:
        if not isinstance(variant, Variant):
            raise wrong_type("a variant to register", "a Variant", variant)
        if any(v.name == variant.name or v.number == variant.number for v in VARIANTS.values()):
            raise BadSetup(f"the name or the number of {variant.name} is already registered")
        VARIANTS[variant.name] = variant


def variant_named(name: str) -> AnyVariant:
    """In any letter case."""
    if not isinstance(name, str):
        raise wrong_type("a variant", f"a name, one of {', '.join(VARIANTS)}", name)
    found = VARIANTS.get(name) or next(
        (own for own in with_puzzles() if own.name.lower() == name.lower()), None
    )
    if found is None:
        raise BadSetup(f"there is no variant {quoted(name)}; choose from {', '.join(VARIANTS)}")
    return found


def with_puzzles() -> list[AnyVariant]:
    return [*VARIANTS.values(), PUZZLES]


def variant_of(position: object) -> AnyVariant | None:
    """By its `variant`, or for a registered game's position without one, by its class."""
    for variant in with_puzzles():
        named = getattr(position, "variant", variant.name)
        if type(_start_of(variant)) is type(position) and named == variant.name:
            return variant
    return None


def first_variant(game: str) -> AnyVariant:
    """A game's variants share their dice and their measure, so any of them tells those."""
    return next(variant for variant in with_puzzles() if variant.game == game)


def result_names(variant: AnyVariant) -> list[str]:
    """The numbers in the variant's results, such as `turns` and `rolls`."""
    return list(_start_of(variant).result(0))


def _start_of(variant: AnyVariant) -> Position:
    start: Position = variant.start(Setup(variant.name, format=variant.default_format, seed=""))
    return start


for _game in GAMES:
    register(*import_module(f"diceoclock.games.{_game}").VARIANTS)
