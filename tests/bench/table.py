"""How soon the engine answers a tap, early and late in a long game."""

from statistics import median

from diceoclock.core.setup import Format
from tests.bench import last_release
from tests.bench.report import percentile_95, report, under
from tests.bench.start import visited
from tests.browser.player import IMPORTED, PLAY_MOVES
from tests.browser.server import FaultyServer
from tests.games import backup_of, decisions, free_record, seated

STARTS = (10, 2000)
MOVES_TIMED = 200
# The early and the late game take turns for so many moves each, so noise falls on both.
STINT = 20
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
    released.stop()
