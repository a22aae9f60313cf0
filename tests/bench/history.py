"""Ten years of dailies with twenty friends, and a very long chat."""

import time
from statistics import median

from tests.bench import imports
from tests.bench.drawing import WATCH_TASKS
from tests.bench.report import against, report, under
from tests.bench.start import start_ups, visited
from tests.games import daily_code, day

COUNTED = "[data-testid=table][aria-busy=false]"
TIME_TO = """async ([address, selector]) => {
  const start = performance.now();
  location.hash = address;
  while (!document.querySelector(selector)) await new Promise((ok) => setTimeout(ok, 2));
  return performance.now() - start;
}"""


def opening_time(player, address, selector):
    """From a fresh start of the app each time, so that no cache of the engine helps."""
    times = []
    for _ in range(5):
        player.open().reload()
        player.page.wait_for_selector("h1")
        times.append(player.page.evaluate(TIME_TO, [address, selector]))
    return median(times)


def chat(megabytes):
    """Talk, with a result about every five kilobytes."""
    talk = "01.01.27, 12:03 - Оля: ну і кубики сьогодні, three busts in a row 🙂\n" * 52
    count = megabytes * 10**6 // (len(talk.encode()) + 60)
    codes = (
        daily_code(("clock", "top3")[n % 2], day(-(n // 20)), player=n % 20) for n in range(count)
    )
    return "".join(f"{talk}https://example.org/#/r/{code}\n" for code in codes), count


def import_time(browser, server, megabytes):
    player = visited(browser, server).open("paste")
    text, count = chat(megabytes)
    player.page.evaluate("(text) => { window.chat = new File([text], 'chat.txt'); }", text)
    player.page.evaluate(WATCH_TASKS)
    start = time.perf_counter()
    player.page.locator("input[type=file]").evaluate(
        """(input) => { const files = new DataTransfer(); files.items.add(chat);
          input.files = files.files; input.dispatchEvent(new Event("change")); }"""
    )
    player.page.wait_for_function(
        "(text) => document.body.textContent.includes(text)", arg=f"{count:,} results found"
    )
    found = time.perf_counter() - start, count, max(player.page.evaluate("longTasks"), default=0)
    player.context.close()
    return found


def measure(browser, server):
    (small, *_), (large, count, pause) = (import_time(browser, server, size) for size in (2, 10))
    report(
        f"a 10 MB chat with {count:,} results",
        f"{large:.1f} s, longest pause {pause:.0f} ms",
        "a few seconds",
    )
    report("10 MB against 2 MB", f"{large / small:.1f}", "5", large / small <= 5)

    veteran = imports.measure(browser, server)
    empty = visited(browser, server)
    fresh, full = (stages["all"] for stages in start_ups([empty, veteran], 11))
    against("start-up with ten years against an empty profile", full, fresh, 1.1, "ms")
    for name, *how in (
        ("statistics", "#/stats", ".bar-chart"),
        ("the day's standings", "#/friends", COUNTED),
        ("the week's standings", "#/friends/week", COUNTED),
        ("the month's standings", "#/friends/month", COUNTED),
        ("the standings of all time", "#/friends/all", COUNTED),
        ("a friend's page", "#/friend/1", ".head-to-head"),
        ("the Learn tab's habits", "#/learn", "[data-testid=habit]"),
    ):
        under(f"{name}, with ten years", opening_time(veteran, *how), 400, "ms")
