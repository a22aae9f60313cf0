"""Sizes, the first screen on a slow line, and start-up against stock Pyodide."""

import tempfile
from collections import defaultdict
from itertools import pairwise
from statistics import median

from tests.bench import last_release
from tests.bench.report import against, report, under
from tests.browser.chromium import launch_options
from tests.browser.player import PROFILE, Player
from tests.browser.server import FaultyServer
from tests.site import sizes
from web.packaging.site import DEV_SITE

NOTE_READY = """window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") resolve(performance.now());
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-engine"] }));"""
# The end of the first frame that shows a Roll button which takes a tap.
NOTE_TABLE = """window.tableDrawn = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-testid=roll]:enabled")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true, attributeFilter: ["disabled"] });
});"""
LOADS = 9
SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 90_000,
}
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
STAGES = """performance.getEntriesByType("mark")
  .map(({ name, startTime }) => [name, performance.timeOrigin + startTime])"""


def visited(browser, server, **profile):
    """A player whose files are all cached, in a profile on disk, as a real one is."""
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    options = launch_options() | PROFILE | profile
    player = Player(
        browser.browser_type.launch_persistent_context(folder.name, **options), server.url, None
    )
    player.profile = folder.name
    player.context.on("close", lambda _: folder.cleanup())
    player.context.add_init_script(NOTE_READY)
    player.open().offline_ready()
    return player


def start_ups(players, loads, route=""):
    """Each player's median time to the first answer, and of each stage on the way.

    They take turns, so noise falls on all.
    """
    times = [defaultdict(list) for _ in players]
    for _ in range(loads):
        for player, own in zip(players, times, strict=True):
            player.page.close()
            player.page = player.context.new_page()
            # The last load's background compiling must not be charged to this one.
            player.page.wait_for_timeout(1500)
            # Waiting on a promise costs the page nothing, where polling would slow it.
            if route:
                player.page.add_init_script(NOTE_TABLE)
            player.page.goto(f"{player.url}#/{route}", wait_until="commit")
            own["all"].append(player.page.evaluate("ready"))
            if route:
                own["table"].append(player.page.evaluate("tableDrawn"))
            else:
                player.offline_ready()
            opened = ("", player.page.evaluate("performance.timeOrigin"))
            marks = [opened, *player.page.workers[0].evaluate(STAGES)]
            for (_, start), (stage, end) in pairwise(marks):
                own[stage].append(end - start)
    return [{stage: median(spans) for stage, spans in own.items()} for own in times]


def first_screen(browser, server):
    player = Player(browser.new_context(**PROFILE | {"locale": "uk-UA"}), server.url, None)
    session = player.context.new_cdp_session(player.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_LINE)
    player.page.goto(server.url, wait_until="commit")
    painted = player.page.wait_for_function(FIRST_PAINT).json_value()
    player.context.close()
    return painted


def measure(browser, server):
    under("first visit, gzipped", sizes.first_visit() / 1e6, sizes.FIRST_VISIT_LIMIT / 1e6, "MB")
    fonts = f" + {sizes.weight('assets/*.woff2') / 1e3:.0f} of fonts"
    under(
        "first screen, gzipped",
        sizes.first_screen() / 1e3,
        sizes.FIRST_SCREEN_LIMIT / 1e3,
        "KB",
        fonts,
    )
    painted = median(first_screen(browser, server) for _ in range(5))
    under("first screen at 1.6 Mbit/s and 150 ms", painted / 1000, 1.5, "s")

    others = [FaultyServer(DEV_SITE), FaultyServer(last_release.site())]
    players = [visited(browser, own) for own in (server, *others)]
    shipped, baseline, last = start_ups(players, LOADS, "daily/clock")
    for measure, stage, limit in (
        ("the table takes a tap", "table", 0.1),
        ("the engine's first answer", "all", 0.2),
    ):
        against(f"{measure}, against --dev", shipped[stage], baseline["all"], limit, "ms")
        share = f"{last[stage] / baseline['all']:.2f} ({last[stage]:,.0f} ms)"
        report("  the last release", share)
    for stage in [stage for stage in shipped if stage not in ("table", "all")]:
        others_took = f"--dev {baseline[stage]:.0f}, last release {last[stage]:.0f}"
        report(f"  {stage}", f"{shipped[stage]:.0f} ms; {others_took}")
    for player in players:
        player.context.close()
    for other in others:
        other.stop()
