"""Writes the engine's types and constants as TypeScript, for all games and for each."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, get_type_hints

from diceoclock import api, daily_game, new_game
from diceoclock.api import Refusal
from diceoclock.api.registry import CALLS
from diceoclock.core.dates import day_number, day_text
from diceoclock.core.dice import FAIR_BYTES
from diceoclock.dailies import DAILIES, dailies
from diceoclock.dailies.daily import FIRST_NUMBERED_DAY, Daily
from diceoclock.games import GAMES
from diceoclock.play.record import DAILY, Record
from diceoclock.play.state import Preview, Scene, preview_of, scene_of
from diceoclock.play.variants import main_variant, registered, start_of
from web.packaging.constants import WITH_A_PAGE, Constants, Scoring, constants, page_of
from web.packaging.paths import GENERATED, write_if_changed
from web.packaging.scripts import LessonStep, steps_of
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
    shared, *own = declarations([_shared_schema(), *map(_game_schema, WITH_A_PAGE)])
    write_if_changed(GENERATED / "contract.ts", HEADER + _names() + _GENERIC + shared)
    imports = 'import type { Constants } from "./contract";\n'
    values = constant("constants", asdict(constants()), "Constants")
    write_if_changed(GENERATED / "constants.ts", HEADER + imports + values)
    write_if_changed(GENERATED / "openings.ts", HEADER + _openings())
    for game, types in zip(WITH_A_PAGE, own, strict=True):
        write_if_changed(GENERATED / "games" / f"{game}.ts", HEADER + types + _data(game))


def every_call() -> dict[str, Callable[..., object]]:
    for module in iter_modules(api.__path__, f"{api.__name__}."):
        import_module(module.name)
    return CALLS


def _shared_schema() -> Schema:
    calls = {}
    for name, function in sorted(every_call().items()):
        arguments = get_type_hints(function, include_extras=True)
        answer = arguments.pop("return")
        calls[name] = {"args": arguments, "answer": answer}
    others = {"refusal": Refusal, "constants": Constants, "scoring": Scoring, "preview": Preview}
    return schema_of("Contract", {"calls": calls, "step": LessonStep, **others})


def _names() -> str:
    """The types that `core/contract.py` names with `OnPage`."""
    variants = registered()
    measures = [main_variant(name).measure for name in (*GAMES, *DAILIES)]
    leading = [variant.fewest_first for variant in variants if variant.fewest_first]
    starts = [daily_game(name, FIRST_NUMBERED_DAY).position for name in DAILIES]
    starts += map(start_of, variants)
    unions = {
        "GameId": GAMES,
        "DailyId": DAILIES,
        "GameOrDaily": [*GAMES, *DAILIES],
        "VariantId": [variant.name for variant in variants],
        "FormatKind": [kind for variant in variants for kind in variant.formats],
        "Measure": measures,
        "GameMeasure": [variant.measure for variant in variants],
        "LeadingUnit": [*measures, *leading],
        "Unit": [*(variant.measure for variant in variants if variant.strategy), "chance"],
        "ResultUnit": [*(name for start in starts for name in start.result(0)), *leading],
    }
    return "".join(union(name, values) for name, values in unions.items())


def game_types(game: str) -> dict[str, Any]:
    return get_type_hints(page_of(game).types)


def _game_schema(game: str) -> Schema:
    members = game_types(game)
    if lessons := page_of(game).lessons:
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
    if page.script:
        steps = steps_of(page.script)
        constants.append('import type { GameState, LessonStep } from "../contract";\n')
        step = '(Omit<LessonStep, "state"> & { state: Of<GameState, Types> })'
        constants.append(union("Says", [own["says"] for own in steps if own["says"]]))
        constants.append(constant("script", steps, f"{step}[]"))
        constants.append(constant("figures", page.script.figures))
    if page.examples:
        ends = {name: _scene(*example) for name, example in page.examples.items()}
        constants.append(union("Example", list(ends)))
        constants.append(constant("examples", ends, f"Record<Example, {scene}>"))
    if page.lessons:
        constants.append(constant("lessons", page.lessons(), 'Types["lessons"]'))
    if page.rolls_in_python:
        constants.append(constant("rollsInPython", _FACES_IN_PYTHON + page.rolls_in_python))
    return "".join(constants)


def _openings() -> str:
    """Each daily's previews before its first move, one for each variant."""
    found = {
        daily.name: list({own["setup"]["variant"]: own for own in _previews(daily)}.values())
        for daily in dailies()
        if daily.variant.game in GAMES
    }
    imports = 'import type { DailyId, Preview } from "./contract";\n'
    return imports + constant("openings", found, "Partial<Record<DailyId, Preview[]>>")


def _previews(daily: Daily) -> Iterator[Preview]:
    """Through each rota once. The page replaces `{date}` with today's."""
    days = [
        day_text(day_number(since) + later)
        for since, variants in daily.rotas
        for later in range(len(variants))
    ]
    for day in days or [FIRST_NUMBERED_DAY]:
        record = Record(daily.record_id(day), daily_game(daily.name, day), 0, day, DAILY, day)
        yield json.loads(json.dumps(preview_of(record)).replace(day, "{date}"))


def _scene(variant: str, moves: str) -> Scene:
    game = new_game(variant)
    for move in moves.split():
        game.play(move)
    return scene_of(game.position)
