"""`diceoclock replay` on CPython, process start included."""

import subprocess
import sys
import time

from tests.bench.report import report
from tests.games import played, seated

TARGET = 100_000


def measure():
    games = [played(seated("clock", number=number)).moves for number in range(10_000)]
    lines = "".join(" ".join(moves) + "\n" for moves in games)
    command = [sys.executable, "-m", "diceoclock", "replay", "clock", "-", "--json"]
    start = time.perf_counter()
    output = subprocess.check_output(command, input=lines, text=True)
    rate = sum(map(len, games)) / (time.perf_counter() - start)
    assert output.count('"over": true') == len(games)
    figure = f"{rate:,.0f} a second ({rate / TARGET:.1f} times the target)"
    report("replay clock - --json, moves", figure, f"{TARGET:,}", rate >= TARGET)
