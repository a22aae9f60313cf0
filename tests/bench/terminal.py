"""The engine on CPython, each figure in a process of its own."""

import os
import random
import subprocess
import sys
import tempfile
import time

from tests.bench import last_release
from tests.bench.report import against, report, under
from tests.chat_files import LINES, PHOTO, mailed
from tests.games import played, seated

TARGET = 100_000


REVIEW = """
import random, sys, time
from diceoclock import new_game, review
game, choices = new_game("top3", 8, seed="review", attempts=int(sys.argv[1])), random.Random(0)
while not game.over:
    game.play(choices.choice(game.legal))
start = time.perf_counter()
review(game)
print(time.perf_counter() - start)
"""
FALSE_CODES = """
import contextlib, io, itertools, resource, string, sys, tempfile, time
from diceoclock.cli import main
words = itertools.islice(itertools.product(string.ascii_letters, repeat=3), int(sys.argv[1]))
with tempfile.NamedTemporaryFile("w") as chat, contextlib.redirect_stdout(io.StringIO()):
    chat.write("".join("DoCk1zz" + "".join(word) for word in words))
    chat.flush()
    start = time.perf_counter()
    main(["results", chat.name, "--json"])
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000)
"""
UNDO = """
import sys, time
from diceoclock import new_game
game = new_game("clock")
for move in ["2", "3", "4", "1"] * (int(sys.argv[1]) // 4):
    game.play(move)
start = time.process_time()
while game.moves:
    game.undo()
print(time.process_time() - start)
"""
# A child starts with its parent's peak of memory, so this small process stands between.
RESULTS = """
import resource, subprocess, sys
command = [sys.executable, "-m", "diceoclock", "results", sys.argv[1]]
assert b"clock" in subprocess.check_output(command)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)
"""


def figures(script, argument, engine=None):
    environment = os.environ | ({"PYTHONPATH": str(engine)} if engine else {})
    command = [sys.executable, "-c", script, str(argument)]
    return [float(word) for word in subprocess.check_output(command, env=environment).split()]


def measure(browser, server):
    replay_rate()
    short, long = (min(figures(REVIEW, attempts)[0] for _ in range(3)) for attempts in (10, 100))
    against("review for eight: 100 attempts against 10", long, short, 12, "s")
    (half, _), (whole, memory) = (figures(FALSE_CODES, count) for count in (40_000, 80_000))
    released = figures(FALSE_CODES, 80_000, last_release.checkout() / "engine")
    report("80,000 false codes", f"{whole:.1f} s, {memory:.0f} MB; {whole / half:.1f} times 40,000")
    report("  in the last release", f"{released[0]:.1f} s, {released[1]:.0f} MB")
    mail_with_photos()
    undoing("undoing 2,000 moves against 200", 15)
    undoing("  in the last release", None, last_release.checkout() / "engine")


def mail_with_photos():
    noise = random.Random(0).randbytes(4_000_000 - len(PHOTO))
    photos = {f"{number}.jpg": PHOTO + noise for number in range(10)}
    with tempfile.NamedTemporaryFile() as mail:
        mail.write(mailed(LINES[0], attached=photos))
        mail.flush()
        under("results on a mail with ten 4 MB photos", figures(RESULTS, mail.name)[0], 250, "MB")


def undoing(measure, limit, engine=None):
    few, many = (min(figures(UNDO, moves, engine)[0] for _ in range(3)) for moves in (200, 2000))
    against(measure, many * 1000, few * 1000, limit, "ms")


def replay_rate():
    games = [played(seated("clock", number=number)).moves for number in range(10_000)]
    lines = "".join(" ".join(moves) + "\n" for moves in games)
    command = [sys.executable, "-m", "diceoclock", "replay", "clock", "-", "--json"]
    start = time.perf_counter()
    output = subprocess.check_output(command, input=lines, text=True)
    rate = sum(map(len, games)) / (time.perf_counter() - start)
    assert output.count('"over": true') == len(games)
    figure = f"{rate:,.0f} a second ({rate / TARGET:.1f} times the target)"
    report("replay clock - --json, moves", figure, f"{TARGET:,}", rate >= TARGET)
