"""At the table: how soon the engine answers, and whether animations hold the page up."""

from statistics import median

from diceoclock import daily_game
from diceoclock.core.setup import Format
from tests.bench.report import percentile_95, report, under
from tests.bench.start import visited
from tests.games import backup_of, decisions, free_record, needs_a_tap, played, seated

MOVES_TIMED = 200
# From the click to the worker's answer, as the page hears it.
TIME_ANSWERS = """window.answers = [];
addEventListener("click", () => { window.tapped = performance.now(); }, true);
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", () => {
      if (window.tapped) answers.push(performance.now() - tapped);
      window.tapped = 0;
    });
  }
};"""
WATCH_TASKS = """() => { window.longTasks = [];
  const note = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" }); }"""
WHEN_OPEN = """async ([count, move]) => {
  while (!document.querySelector(`[data-count="${count}"][aria-busy=false]`))
    await new Promise((resolve) => setTimeout(resolve, 100));
  await new Promise((resolve) => setTimeout(resolve, 300));
  const box = document.querySelector(`[data-move="${move}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def answer_times(browser, server, variant, match):
    def game(moves):
        game = seated(variant, "abcdefgh", 1, match)
        while len(game.moves) < moves:
            # In Clock this never stops, so the game is as long as it needs to be.
            game.play(game.legal[0])
        return game

    player = visited(browser, server)
    player.context.add_init_script(TIME_ANSWERS)
    starts = (10, 2000)
    player.restore(backup_of([free_record(f"at-{start}", game(start)) for start in starts]))
    times = []
    for start in starts:
        player.open(f"game/at-{start}").reload().page.wait_for_selector("[data-count]")
        moves = decisions(game(start + MOVES_TIMED))
        for count in range(start + 1, len(moves) + 1):
            player.play(moves[:count])
            # No thumb taps again before the last move has been drawn.
            player.page.wait_for_timeout(50)
        times.append(player.page.evaluate("answers"))
    player.context.close()
    return times


def long_tasks(browser, server, name):
    player = visited(browser, server, reduced_motion="no-preference")
    player.link("Learn").click()
    player.open(f"daily/{name}/2026-01-01").at_move(0)
    player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.page.evaluate(WATCH_TASKS)
    steps = list(played(daily_game(name, "2026-01-01")).steps())[:-1][:40]
    for count, (before, move, _) in enumerate(steps):
        if needs_a_tap(before, move):
            # Playwright's own checks before a click would count as the page's work.
            player.page.mouse.click(*player.page.evaluate(WHEN_OPEN, [count, move]))
    tasks = player.page.evaluate("longTasks")
    player.context.close()
    return tasks, len(steps)


def measure(browser, server):
    for variant, match in (
        ("clock", None),
        ("top3-joker", Format("attempts", 100)),
    ):
        early, late = answer_times(browser, server, variant, match)
        under(f"{variant}: tap to answer from move 10, 95%", percentile_95(early), 16, "ms")
        under(f"{variant}: tap to answer from move 2,000, 95%", percentile_95(late), 16, "ms")
        first, last = median(early), median(late)
        figure = f"{last / first:.2f} ({last:.1f} against {first:.1f} ms)"
        report(f"{variant}: move 2,000 against move 10, median", figure, "1", last <= first)
    for name in ("clock", "top3"):
        tasks, moves = long_tasks(browser, server, name)
        figure = f"{len(tasks)} in {moves} moves " + f"(longest {max(tasks, default=0):.0f} ms)"
        report(f"{name}: long tasks, processor slowed 4 times", figure, "0", not tasks)
