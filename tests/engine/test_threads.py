"""The engine answers several threads as it answers one."""

import subprocess
import sys

import pytest

from web.packaging.paths import ROOT

# Each script runs in a new process, where nothing is imported or cached yet.
PLAYING = """
import json, sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import diceoclock as d

sys.setswitchinterval(1e-6)
THREADS = 8
together = Barrier(THREADS)


def first_names(n):
    return getattr(d, ["ClockPosition", "new_game", "Top3Position", "review"][n % 4]).__name__


def play(name, date):
    game = d.daily_game(name, date)
    while not game.over:
        game.play(game.legal[-1] if name == "puzzles" else d.advise(game).best)
    return game.moves, game.results, name == "puzzles" or d.review(game).accounts


def moves(n):
    from diceoclock.api import handle

    def ask(call, **args):
        return json.loads(handle(json.dumps({"call": call, "args": args})))["value"]

    state = ask("play.new_daily", daily="clock", date="2027-01-01", now=0, today="2027-01-01")
    while state["legal"] and state["count"] < 40:
        state = ask("play.move", record=state["record"], move=state["legal"][-(n % 2)])
    return state


JOBS = [
    first_names,
    lambda n: [d.face_at("shared", 12, index) for index in range(0, 3000, 7)],
    # The answer key does not cover this date, so its puzzles are searched.
    lambda n: play("puzzles", "2041-01-01"),
    lambda n: play("top3", "2027-01-01"),
    moves,
]
with ThreadPoolExecutor(THREADS) as pool:
    for job in JOBS:
        answers = list(pool.map(lambda n: (together.wait(), job(n))[1], range(THREADS)))
        assert answers == [job(n) for n in range(THREADS)]
"""


# One thread is held while it looks for a game's package, and the other asks for a class in it.
IMPORTS = """
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import diceoclock

pool, second = ThreadPoolExecutor(), []


class Holding:
    def find_spec(self, name, *_):
        if name == "diceoclock.games.clock":
            second.append(pool.submit(lambda: diceoclock.ClockPosition))
            wait(second, timeout=0.2)


sys.meta_path.insert(0, Holding())
assert diceoclock.new_game and second[0].result()
"""


@pytest.mark.parametrize("script", [PLAYING, IMPORTS], ids=["playing", "imports"])
def test_threads_at_once_get_the_answers_that_one_gets(script):
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT / "engine", capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-2000:]
