"""A newcomer's day by touch with motion on, and how soon the day's puzzles are there."""

import time
from statistics import median

from diceoclock import daily_game
from tests.bench.report import report, under
from tests.bench.start import visited
from tests.games import TODAY, day, needs_a_tap, played, puzzles_game

OPEN_MOVE = "[data-move][aria-disabled=false]"
# From the engine's first answer, on a page that opens on the puzzles.
FIRST_PUZZLE = f"""async () => {{
  const start = await ready;
  while (!document.querySelector("{OPEN_MOVE}")) await new Promise((ok) => setTimeout(ok, 2));
  return performance.now() - start;
}}"""
ANSWER = """async (move) => {
  await new Promise((ok) => setTimeout(ok, 1000));
  const start = performance.now();
  document.querySelector(`[data-move="${move}"][aria-disabled=false]`).click();
  while (!document.querySelector(".answer")) await new Promise((ok) => setTimeout(ok, 2));
  return performance.now() - start;
}"""
WHEN_OPEN = """async ([count, move]) => {
  const table = `[data-count="${count}"][aria-busy=false]`;
  const button = `[data-move="${move}"][aria-disabled=false]`;
  while (!document.querySelector(table) || !document.querySelector(button))
    await new Promise((resolve) => setTimeout(resolve, 100));
  await new Promise((resolve) => setTimeout(resolve, 300));
  const box = document.querySelector(button).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def newcomers_day(browser, server):
    """Taps and seconds from Home to the copied message, with Steady's choices."""
    player = visited(browser, server, reduced_motion="no-preference", has_touch=True)
    player.set_time(f"{TODAY}T12:00:00Z")
    page, taps = player.reload().page, []
    start = time.perf_counter()

    def tap(control):
        taps.append(control.tap())

    for name, title in (("clock", "Today’s Clock"), ("top3", "Today’s TOP 3")):
        tap(player.link(title))
        for count, (before, move, _) in enumerate(played(daily_game(name, TODAY)).steps()):
            if needs_a_tap(before, move):
                taps.append(page.touchscreen.tap(*page.evaluate(WHEN_OPEN, [count, move])))
        player.part("day-text").wait_for(state="attached")
    tap(player.button("Share the day"))
    tap(page.get_by_label("Nickname"))
    page.keyboard.type("Olya")
    tap(page.locator("dialog .primary"))
    player.text("Copied").wait_for()
    seconds = time.perf_counter() - start
    player.context.close()
    return len(taps), seconds


def puzzle_times(browser, server):
    player, firsts, answers = visited(browser, server), [], []
    for date in (day(-n, "2026-01-01") for n in range(7)):
        player.page.goto("about:blank")
        player.page.goto(f"{server.url}#/daily/puzzles/{date}", wait_until="commit")
        firsts.append(player.page.evaluate(FIRST_PUZZLE))
        for move in puzzles_game(date).moves:
            player.page.wait_for_selector(OPEN_MOVE)
            answers.append(player.page.evaluate(ANSWER, move))
            player.page.locator(".moves .primary").click()
    player.context.close()
    return firsts, answers


def measure(browser, server):
    taps, seconds = newcomers_day(browser, server)
    report("both dailies, from Home to the copied message", f"{taps} taps, {seconds:.0f} s")
    firsts, answers = puzzle_times(browser, server)
    usual = f", median {median(firsts):.0f}"
    under("the first puzzle after the engine is ready, longest", max(firsts), 1000, "ms", usual)
    figure = f"median {median(answers):.0f} ms, longest {max(answers):.0f} ms"
    report("a puzzle's answer saved and explained", figure)
