"""All 24 watches in one visit: opening the table, a first hint, a review, and then the heap."""

from statistics import median

from diceoclock.games.clock import WATCHES
from diceoclock.play.record import write_record
from tests.bench.coach import IN_WORKER
from tests.bench.report import under
from tests.bench.start import visited
from tests.games import decisions, free_record, played, seated

# Until the frame that shows a table on which the die can be rolled.
TAP_PLAY = """async (button) => {
  const start = performance.now();
  button.click();
  while (!document.querySelector("[data-count][aria-busy=false] [data-testid=roll]"))
    await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def measure(browser, server):
    player = visited(browser, server, reduced_motion="no-preference")
    worker = player.page.workers[0]

    def python(code):
        return worker.evaluate("(code) => pyodide.runPython(code)", code)

    python(IN_WORKER)
    times = {"the table opens": {}, "a first hint": {}, "a review, with nothing solved": {}}
    opens, hints, reviews = times.values()
    for name in (watch.name for watch in WATCHES):
        game = played(seated(name))
        first_choice = played(seated(name), until=lambda game: len(game.legal) > 1)
        asked, finished = (write_record(free_record("a", own)) for own in (first_choice, game))
        player.open(f"cabinet/{name.removeprefix('watch-')}").deal(game.setup.seed)
        play = player.page.locator("button.primary")
        play.wait_for()
        # A player reads the card first, and rolls before asking for a hint.
        player.page.wait_for_timeout(500)
        opens[name] = play.evaluate(TAP_PLAY)
        player.page.wait_for_timeout(1000)
        hints[name] = python(f"cold_milliseconds('coaching.hint', record={asked!r})")
        player.play([*decisions(game), None])
        player.page.wait_for_selector(".remark")
        python("forget_graphs()")
        reviews[name] = python(
            f"cold_milliseconds('coaching.review', source={ {'record': finished} })"
        )
    for (what, found), limit in zip(times.items(), (300, 100, 500), strict=True):
        slowest = max(found, key=found.get)
        detail = f" on {slowest}; median {median(found.values()):.0f}"
        under(f"{what}, the slowest of 24", found[slowest], limit, "ms", detail)
    under(
        "Python's heap after all 24",
        worker.evaluate("pyodide._module.HEAP8.length") / 1e6,
        64,
        "MB",
    )
    player.context.close()
