"""At the table: how soon the engine answers, and whether animations hold the page up."""

from statistics import median

from diceoclock import daily_game
from diceoclock.core.setup import Format
from tests.bench import last_release
from tests.bench.report import percentile_95, report, under
from tests.bench.start import visited
from tests.browser.player import IMPORTED, PLAY_MOVES
from tests.browser.server import FaultyServer
from tests.games import backup_of, decisions, free_record, needs_a_tap, played, seated

STARTS = (10, 2000)
MOVES_TIMED = 200
# The early and the late game take turns for so many moves each, so noise falls on both.
STINT = 20
# Long tasks are counted over so many moves, in rounds that alternate with the last release's.
MOVES_WATCHED = 40
ROUNDS = 3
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
# Only the one move is sent, since a list of 2,000 would leave the page garbage to collect.
PLAY_ONE = f"""([count, move]) => {{ {PLAY_MOVES}
  return playMoves({{ length: count + 1, [count]: move }}); }}"""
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
    backup = backup_of([free_record(f"at-{start}", game(start)) for start in STARTS])
    player.open("backup").upload(backup)
    player.page.locator("dialog .primary").click()
    player.page.wait_for_selector(IMPORTED)
    player.reload()
    moves, times = decisions(game(STARTS[-1] + MOVES_TIMED)), {start: [] for start in STARTS}
    for made in range(0, MOVES_TIMED, STINT):
        for start in STARTS:
            player.open().page.wait_for_selector(".home")
            player.open(f"game/at-{start}").page.wait_for_selector("[data-count]")
            for count in range(start + made, start + made + STINT):
                player.page.evaluate(PLAY_ONE, [count, moves[count]])
                # No thumb taps again before the last move has been drawn.
                player.page.wait_for_timeout(50)
            times[start] += player.page.evaluate("answers.splice(0)")
    player.context.close()
    return times.values()


def long_tasks(browser, server, name):
    player = visited(browser, server, reduced_motion="no-preference")
    # A page may make sounds only after a tap.
    player.page.locator("h1").click()
    player.open(f"daily/{name}/2026-01-01").at_move(0)
    player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.page.evaluate(WATCH_TASKS)
    steps = list(played(daily_game(name, "2026-01-01")).steps())[:-1][:MOVES_WATCHED]
    for count, (before, move, _) in enumerate(steps):
        if needs_a_tap(before, move):
            # Playwright's own checks before a click would count as the page's work.
            player.page.mouse.click(*player.page.evaluate(WHEN_OPEN, [count, move]))
    tasks = player.page.evaluate("longTasks")
    player.context.close()
    return tasks


def counts(rounds):
    longest = max((task for tasks in rounds for task in tasks), default=0)
    return f"{', '.join(str(len(tasks)) for tasks in rounds)} (longest {longest:.0f} ms)"


def medians(early, late):
    return f"{median(early):.1f} and {median(late):.1f} ms"


def measure(browser, server):
    released = FaultyServer(last_release.site())
    for variant, match in (
        ("clock", None),
        ("top3-joker", Format("attempts", 100)),
    ):
        early, late = answer_times(browser, server, variant, match)
        under(f"{variant}: tap to answer from move 10, 95%", percentile_95(early), 16, "ms")
        under(f"{variant}: tap to answer from move 2,000, 95%", percentile_95(late), 16, "ms")
        report(f"{variant}: medians from move 10 and move 2,000", medians(early, late))
        report("  the last release", medians(*answer_times(browser, released, variant, match)))
    for name in ("clock", "top3"):
        ours, theirs = [], []
        for _ in range(ROUNDS):
            ours.append(long_tasks(browser, server, name))
            theirs.append(long_tasks(browser, released, name))
        report(f"{name}: long tasks, processor slowed 4 times", counts(ours), "0", not any(ours))
        report("  the last release", counts(theirs))
    released.stop()
