"""Advice, reviews and memory, inside Pyodide."""

from pathlib import Path

from diceoclock.play.record import write_record
from tests.bench.report import report, under
from tests.bench.start import visited
from tests.games import free_record, played, seated

IN_WORKER = Path(__file__).with_name("in_worker.py").read_text("utf-8")


def fifteen_turns(names):
    games = (played(seated("clock", names, number)) for number in range(999))
    return next(game for game in games if game.position.turns[0] == 15)


def measure(browser, server):
    player = visited(browser, server)
    worker = player.page.workers[0]

    def python(code):
        return worker.evaluate("(code) => pyodide.runPython(code)", code)

    def timed(call, arguments):
        return sorted(python(f"cold_milliseconds({call!r}, **{arguments!r})") for _ in range(7))[3]

    python(IN_WORKER)
    for names in ("a", "ab"):
        opening = write_record(
            free_record("a", played(seated("clock", names), until=lambda g: len(g.legal) > 1))
        )
        finished = write_record(free_record("a", fifteen_turns(names)))
        who = f"{len(names)} player{'s' * (len(names) > 1)}"
        under(f"advice, {who}", timed("coaching.hint", {"record": opening}), 50, "ms")
        under(
            f"review of 15 turns, {who}",
            timed("coaching.review", {"source": {"record": finished}}),
            500,
            "ms",
        )

    heaps = []
    for hundred in range(3):
        blocks = python(f"play_games({hundred * 100}, {hundred * 100 + 100})")
        heaps.append((worker.evaluate("pyodide._module.HEAP8.length") / 1e6, blocks))
    under("Python's heap after 100 games", heaps[0][0], 64, "MB")
    growth = [last / first for first, last in zip(heaps[0], heaps[-1], strict=True)]
    report(
        "heap after 300 games against 100",
        f"{growth[0]:.2f} (live objects {growth[1]:.2f})",
        "1",
        growth[0] == 1,
    )
    player.context.close()
