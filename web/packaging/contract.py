"""Writes the engine's types and facts as TypeScript: one file for all games, and one for each."""

import json
from importlib import import_module
from typing import Any, get_type_hints

from diceoclock import new_game
from diceoclock.api import Refusal
from diceoclock.api.registry import CALLS, MODULES
from diceoclock.core.dice import FAIR_BYTES
from diceoclock.games import GAMES
from diceoclock.play.daily import FIRST_NUMBERED_DAY, daily_game, daily_variants
from diceoclock.play.record import DAILY, Record, daily_id
from diceoclock.play.state import Scene, preview_of, scene_of
from diceoclock.play.variants import PUZZLES, result_names, with_puzzles
from web.packaging.facts import FOLDERS, Facts, facts, page_of
from web.packaging.paths import GENERATED, write_if_changed
from web.packaging.typescript import HEADER, Schema, constant, declarations, schema_of, union

_GENERIC = """
export type Result = Partial<Record<ResultUnit, number>>;
export interface AnyEvent {
  type: string;
  seat: number;
}
/** Each game's file in `games/` has these types as `Types`. */
export interface GameTypes {
  view: unknown;
  event: AnyEvent;
  reason: { type: string };
}
/** A scene or a state, with one game's view and events. */
export type Of<Base extends Scene, Game extends GameTypes> = Omit<Base, "view" | "events"> & {
  view: Game["view"];
  events: Game["event"][];
};

"""

# Shown to players who want to check a game's dice by themselves.
_FACES_IN_PYTHON = f"""\
from hashlib import sha256
from itertools import count, islice

def faces(seed, sides):
    for block in count():
        text = f"{{seed}}:{{block}}"
        sha = sha256(text.encode())
        for b in sha.digest():
            if b < {FAIR_BYTES}:
                yield b % sides + 1

"""


def write_contract() -> None:
    shared, *own = declarations([_shared_schema(), *map(_game_schema, FOLDERS)])
    write_if_changed(GENERATED / "contract.ts", HEADER + _names() + _GENERIC + shared)
    imports = 'import type { Facts } from "./contract";\n'
    write_if_changed(GENERATED / "facts.ts", HEADER + imports + constant("facts", facts(), "Facts"))
    write_if_changed(GENERATED / "openings.ts", HEADER + _openings())
    for game, types in zip(FOLDERS, own, strict=True):
        write_if_changed(GENERATED / "games" / f"{game}.ts", HEADER + types + _data(game))


def _shared_schema() -> Schema:
    for module in MODULES:
        import_module(f"diceoclock.api.{module}")
    calls = {}
    for name, function in sorted(CALLS.items()):
        arguments = get_type_hints(function, include_extras=True)
        answer = arguments.pop("return")
        calls[name] = {"args": arguments, "answer": answer}
    return schema_of("Contract", {"calls": calls, "refusal": Refusal, "facts": Facts})


def _names() -> str:
    """The types that `core/contract.py` names with `OnPage`."""
    variants = [variant for variant in with_puzzles() if variant.game in FOLDERS]
    unions = {
        "GameId": FOLDERS,
        "DailyGameId": [variant.game for variant in variants if variant.daily],
        "VariantId": [variant.name for variant in variants if variant is not PUZZLES],
        "FormatKind": [kind for variant in variants for kind in variant.formats],
        "Measure": [variant.measure for variant in variants],
        "LeadingUnit": [
            name for variant in variants for name in (variant.measure, variant.fewest_first) if name
        ],
        "Unit": [*(variant.measure for variant in variants if variant.strategy), "chance"],
        "ResultUnit": [
            *(name for variant in variants for name in result_names(variant)),
            *(variant.fewest_first for variant in variants if variant.fewest_first),
        ],
    }
    return "".join(union(name, values) for name, values in unions.items())


def game_types(game: str) -> dict[str, Any]:
    """A game's `view` and `event` types, and `reason` if it is solved."""
    return get_type_hints(page_of(game).Types)


def _game_schema(game: str) -> Schema:
    members = game_types(game)
    if lessons := getattr(page_of(game), "lessons", None):
        members["lessons"] = get_type_hints(lessons)["return"]
    schema = schema_of("Types", members)
    schema["properties"].setdefault("reason", {"tsType": "never"})
    schema["required"] = list(schema["properties"])
    return schema


def _data(game: str) -> str:
    page, scene = page_of(game), "GameScene"
    constants = [
        'import type { Of, Scene } from "../contract";\n',
        f"export type {scene} = Of<Scene, Types>;\n",
    ]
    if hasattr(page, "GUIDE"):
        constants.append(constant("guide", _scenes(*page.GUIDE), f"{scene}[]"))
    if hasattr(page, "EXAMPLES"):
        ends = {name: _scenes(*example)[-1] for name, example in page.EXAMPLES.items()}
        constants.append(union("Example", list(ends)))
        constants.append(constant("examples", ends, f"Record<Example, {scene}>"))
    if hasattr(page, "lessons"):
        constants.append(constant("lessons", page.lessons(), 'Types["lessons"]'))
    if hasattr(page, "ROLLS_IN_PYTHON"):
        constants.append(constant("rollsInPython", _FACES_IN_PYTHON + page.ROLLS_IN_PYTHON))
    return "".join(constants)


def _openings() -> str:
    """Each daily's table before its first move, on its own day, with `{date}` to fill in."""
    day, found = FIRST_NUMBERED_DAY, {}
    for game in (game for game in GAMES if game in daily_variants()):
        record = Record(daily_id(game, day), daily_game(game, day), 0, day, DAILY, day)
        found[game] = json.loads(json.dumps(preview_of(record, "")).replace(day, "{date}"))
    imports = 'import type { GameId, Preview } from "./contract";\n'
    return imports + constant("openings", found, "Partial<Record<GameId, Preview>>")


def _scenes(variant: str, moves: str) -> list[Scene]:
    game = new_game(variant)
    return [scene_of(game.position), *(scene_of(game.play(move)) for move in moves.split())]
