"""Writes the catalogue for the page, which draws each watch and its rules from it."""

from typing import TypedDict

from diceoclock.games.clock.catalogue import CATALOGUE, SHELVES
from diceoclock.games.clock.rules import CLASSIC, KIDS, Rules, RulesJson
from diceoclock.games.clock.solved import turns_left
from web.packaging.paths import GENERATED, write_if_changed
from web.packaging.typescript import HEADER, constant, declarations, schema_of, union


class WatchInfo(TypedDict):
    rules: RulesJson
    # Best play's mean.
    turns: float


def _info(rules: Rules) -> WatchInfo:
    return {"rules": rules.json(), "turns": round(turns_left(rules, 0), 1)}


def write_watches() -> None:
    (types,) = declarations([schema_of("Catalogue", {"watch": WatchInfo})])
    shelves = [[rules.name for rules in shelf] for shelf in SHELVES]
    clocks = {rules.name: _info(rules) for rules in (CLASSIC, KIDS, *CATALOGUE)}
    parts = [
        union("WatchId", [rules.name for rules in CATALOGUE]),
        union("ClockId", list(clocks)),
        constant("shelves", shelves, "WatchId[][]"),
        constant("clocks", clocks, "Record<ClockId, WatchInfo>"),
    ]
    write_if_changed(GENERATED / "watches.ts", HEADER + types + "".join(parts))
