"""Runs inside the page's worker, on the shipped engine, through the page's own calls."""

import gc
import json
import time

from diceoclock.api import handle
from diceoclock.games.clock import graph, values

SEATS = [
    {"name": "", "bot": None, "head_start": 0},
    {"name": "", "bot": "watchmaker", "head_start": 0},
]


def ask(call, **args):
    return json.loads(handle(json.dumps({"call": call, "args": args})))["value"]


def cold_milliseconds(call, **args):
    """With the solutions and the graph loaded, but no turn solved yet."""
    values.solve_turn.cache_clear()
    start = time.perf_counter()
    ask(call, **args)
    return (time.perf_counter() - start) * 1000


def forget_graphs():
    graph.turn_graph.cache_clear()


def play_games(first, last):
    """Plays, sums up and reviews games of every kind, and returns the objects left alive."""
    for number in range(first, last):
        variant = ("clock", "top3-joker", "clock-kids", "top3")[number % 4]
        seats = SEATS[: 1 + number // 4 % 2]
        setup = {"variant": variant, "seats": seats, "seed": f"{number:032x}", "real_dice": False}
        now = ask(
            "play.new_game", setup=setup, with_roll_off=False, id="a", now=0, today="2027-01-01"
        )["state"]
        while now["legal"]:
            if now["bot_to_move"]:
                now = ask("play.bot_move", record=now["record"])
            else:
                now = ask("play.move", record=now["record"], move=now["legal"][-1])
        record = now["record"]
        game = {"id": "a", "record": record, "device": None, "code": None}
        ask("history.entries", games=[game], me=1, graded=True)
        ask("coaching.review", source={"record": record})
    gc.collect()
    return len(gc.get_objects())
