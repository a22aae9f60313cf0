"""A watch that a programmer makes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from diceoclock.core.errors import BadSetup, quoted, wrong_type
from diceoclock.core.protocol import Variant
from diceoclock.games.clock import variant_of
from diceoclock.games.clock.checks import check_rules
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import WATCH_PREFIX, Rules
from diceoclock.play.variants import VARIANTS, register, start_of

_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,23}")


def new_watch(
    name: str,
    target: int,
    *,
    window: int | None = None,
    fatal: Iterable[int] = (1,),
    doublers: Iterable[int] = (),
    bonuses: Iterable[int] = (),
    spare: bool = False,
    twin: int = 0,
    minus: Iterable[int] = (),
    ladders: Mapping[int, int] | Iterable[Sequence[int]] = (),
    barred: Iterable[int] = (),
) -> Variant[ClockPosition]:
    """Solves Clock under these rules, and registers it as the variant `watch-NAME`."""
    if not isinstance(spare, bool):
        raise wrong_type("spare", "True or False", spare)
    rules = Rules(
        _variant_name(name),
        _number("the target", target),
        None if window is None else _number("the window", window),
        frozenset(_numbers("fatal", fatal)),
        frozenset(_numbers("doublers", doublers)),
        _numbers("bonuses", bonuses),
        spare,
        _number("twin", twin),
        frozenset(_numbers("minus", minus)),
        _ladders(ladders),
        frozenset(_numbers("barred", barred)),
    )
    if known := VARIANTS.get(rules.name):
        if getattr(start_of(known), "rules", None) != rules:
            raise BadSetup(f"there is already a {rules.name}, with other rules")
        return known
    check_rules(rules)
    # A head start could be a score from which these rules have no finish.
    variant = replace(variant_of(rules), max_head_start=0)
    register(variant)
    return variant


def _variant_name(name: object) -> str:
    if not isinstance(name, str):
        raise wrong_type("a watch's name", "text", name)
    own = name.lower().removeprefix(WATCH_PREFIX)
    if not _NAME.fullmatch(own):
        raise BadSetup(f"a watch's name is 1 to 24 Latin letters, digits or -, not {quoted(name)}")
    return WATCH_PREFIX + own


def _number(what: str, value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise wrong_type(what, "a whole number", value)
    return value


def _numbers(what: str, values: object) -> tuple[int, ...]:
    if not isinstance(values, Iterable) or isinstance(values, str | Mapping):
        raise wrong_type(what, "a list of whole numbers", values)
    return tuple(_number(f"each of {what}", value) for value in values)


def _ladders(ladders: object) -> tuple[tuple[int, int], ...]:
    pairs = ladders.items() if isinstance(ladders, Mapping) else ladders
    found = [_numbers("a ladder", pair) for pair in pairs] if isinstance(pairs, Iterable) else [()]
    if any(len(pair) != 2 for pair in found):
        raise wrong_type("ladders", "pairs of a foot and a top", ladders)
    return tuple(sorted((foot, top) for foot, top in found))
