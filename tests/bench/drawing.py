"""How busy the page's thread is for a move and at rest, with motion on."""

import time
from datetime import date, timedelta

from diceoclock import daily_game
from tests.bench import last_release
from tests.bench.report import against, report, under
from tests.bench.start import visited
from tests.browser.server import FaultyServer
from tests.games import decisions, played

MOVES = 40
# Longer than the animations of a roll and its landing.
MOVE_SECONDS = 1.3
REST_SECONDS = 10
MOST_ORNATE = "watch-tourbillon"
DAYS = [str(date(2026, 1, 1) + timedelta(days)) for days in range(360)]
WATCH_TASKS = """() => { window.longTasks = [];
  const note = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" }); }"""
# The moves made, and where to tap for the next one if it waits for a tap.
LOOK = """(moves) => {
  const table = document.querySelector("[data-count]");
  const count = Number(table.dataset.count);
  const button = document.querySelector(`[data-move="${moves[count]}"]:enabled`);
  const box = table.ariaBusy === "false" && button?.getBoundingClientRect();
  return [count, box && [box.x + box.width / 2, box.y + box.height / 2]];
}"""


def long_game(daily):
    """The first date whose game lasts long enough, and its moves."""
    for day in DAYS:
        game = daily_game(daily, day)
        if daily != "watch" or game.setup.variant == MOST_ORNATE:
            moves = decisions(played(game, "beginner" if daily == "watch" else "steady"))
            if len(moves) > MOVES + 5:
                return day, moves
    raise LookupError(f"no game of {daily} has {MOVES} moves")


class Table:
    """A daily played by touch. Playwright's own checks before a tap would count as the page's."""

    def __init__(self, browser, server, daily):
        self.player = visited(browser, server, reduced_motion="no-preference", has_touch=True)
        self.page = self.player.page
        self.session = self.player.context.new_cdp_session(self.page)
        self.session.send("Performance.enable", {"timeDomain": "threadTicks"})
        # A page may make sounds only after a tap.
        self.page.locator("h1").tap()
        day, self.moves = long_game(daily)
        self.player.open(f"daily/{daily}/{day}").page.wait_for_selector("[data-count]")
        # A watch that is new to the player opens with its rules.
        self.page.keyboard.press("Escape")
        self.player.at_move(0)
        time.sleep(MOVE_SECONDS)
        self.count = 0

    def busy_milliseconds(self):
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        seconds = {metric["name"]: metric["value"] for metric in metrics}
        return 1000 * (seconds["TaskDuration"] - seconds["DevToolsCommandDuration"])

    def move(self, seconds=MOVE_SECONDS):
        """False once enough moves are made."""
        self.count, place = self.page.evaluate(LOOK, self.moves)
        if self.count >= MOVES:
            return False
        if place:
            self.page.touchscreen.tap(*place)
        time.sleep(seconds)
        return True


def shares_at_rest(tables):
    """In percent."""
    time.sleep(2 * MOVE_SECONDS)
    starts = [table.busy_milliseconds() for table in tables]
    time.sleep(REST_SECONDS)
    pairs = zip(tables, starts, strict=True)
    return [(table.busy_milliseconds() - start) / (10 * REST_SECONDS) for table, start in pairs]


def busy_for_a_move(tables):
    """They take turns, so noise falls on all. Each animates while the next is tapped."""
    starts, playing = [table.busy_milliseconds() for table in tables], tables
    while playing:
        playing = [table for table in playing if table.move(MOVE_SECONDS / min(2, len(playing)))]
    pairs = zip(tables, starts, strict=True)
    return [(table.busy_milliseconds() - start) / table.count for table, start in pairs]


def long_tasks(table):
    table.session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    table.page.evaluate(WATCH_TASKS)
    while table.move():
        pass
    tasks = table.page.evaluate("longTasks")
    table.player.context.close()
    return tasks


def measure(browser, server):
    released = FaultyServer(last_release.site())
    # The last release has no watches, so a watch is compared with its Clock.
    baselines = {"clock": "clock", "watch": "clock", "top3": "top3"}
    ours = {daily: Table(browser, server, daily) for daily in baselines}
    theirs = {daily: Table(browser, released, daily) for daily in ("clock", "top3")}
    busy = busy_for_a_move([*ours.values(), *theirs.values()])
    before = dict(zip(theirs, busy[len(ours) :], strict=True))
    for (daily, baseline), own in zip(baselines.items(), busy, strict=False):
        against(f"{daily}: the thread busy for a move", own, before[baseline], 0.6, "ms")
    under("the busiest table's thread at rest", max(shares_at_rest(ours.values())), 1, "%")
    ours["clock"].player.open().page.wait_for_selector(".home")
    under("Home's thread at rest", *shares_at_rest([ours["clock"]]), 1, "%")
    for table in (*ours.values(), *theirs.values()):
        table.player.context.close()
    released.stop()
    for daily in baselines:
        tasks = long_tasks(Table(browser, server, daily))
        figure = f"{len(tasks)} (longest {max(tasks):.0f} ms)" if tasks else "0"
        report(f"{daily}: long tasks, processor slowed 4 times", figure, "0", not tasks)
