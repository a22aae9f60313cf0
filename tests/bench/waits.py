"""How long a player waits, with motion on: for a bot, and for the finish."""

from diceoclock import Game
from tests.bench import last_release
from tests.bench.report import report, under
from tests.bench.start import visited
from tests.browser.player import IMPORTED
from tests.browser.server import FaultyServer
from tests.games import backup_of, decisions, free_record, needs_a_tap, played, seated

THINKING_MS = 500
MOVES_TIMED = 70
LONG_WAIT = 30
# When each move is first drawn. `taps` has null for a move that makes itself.
TIME_MOVES = """async ([taps, thinking]) => {
  const wait = (ms) => new Promise((ok) => setTimeout(ok, ms));
  const shown = () => Number(document.querySelector("[data-count]")?.dataset.count ?? Infinity);
  const times = [performance.now()];
  const first = shown();
  for (const [n, selector] of taps.entries()) {
    if (selector) {
      await wait(thinking);
      while (!document.querySelector(selector)) await wait(5);
      document.querySelector(selector).click();
    }
    while (shown() <= first + n) await wait(5);
    times.push(performance.now());
  }
  return times.slice(1).map((time, n) => time - times[n]);
}"""


def _times(browser, server, game, taps):
    player = visited(browser, server, reduced_motion="no-preference")
    player.open("backup").upload(backup_of([free_record("game", game)]))
    player.page.locator("dialog .primary").click()
    player.page.wait_for_selector(IMPORTED)
    player.open("game/game").at_move(len(game.moves))
    times = player.page.evaluate(TIME_MOVES, [taps, THINKING_MS])
    player.context.close()
    return times


def seconds_against_a_bot(browser, server, variant):
    """The bot's, and all."""
    game = played(seated(variant, ("Olya", "bot:watchmaker")))
    steps = list(game.steps())[:MOVES_TIMED]
    taps = [
        f'[data-move="{move}"][aria-disabled=false]'
        if not before.to_move and needs_a_tap(before, move)
        else None
        for before, move, _ in steps
    ]
    times = _times(browser, server, Game(game.setup), taps)
    bots = sum(time for time, (before, _, _) in zip(times, steps, strict=True) if before.to_move)
    return bots / 1000, sum(times) / 1000


def _long_wait(score):
    """A game that has just reached the score, and how many rolls its next turns take."""
    for number in range(100_000):
        game = played(seated("clock", number=number), "beginner", lambda g: g.position.score > 87)
        if game.position.score != score:
            continue
        start, last_turn = decisions(game), game.position.turns[0] + LONG_WAIT
        while not game.over and game.position.turns[0] < last_turn:
            game.play("roll")
        if game.position.turns[0] == last_turn:
            waiting = Game(game.setup)
            waiting.restore(game.moves[: len(start)])
            return waiting, len(game.moves) - len(start)
    raise LookupError(f"no game waits so long on {score}")


def measure(browser, server):
    released = FaultyServer(last_release.site())
    for variant in ("clock", "top3"):
        for label, site in ((f"{variant}: a bot's share of the time", server), ("", released)):
            bots, whole = seconds_against_a_bot(browser, site, variant)
            figure = f"{bots / whole:.2f} ({bots:.1f} of {whole:.1f} s)"
            verdict = ("0.33", bots <= whole / 3) if label else ()
            report(label or "  the last release", figure, *verdict)
    released.stop()
    for score in (88, 97):
        game, rolls = _long_wait(score)
        times = _times(browser, server, game, ["[data-testid=finish]", *[None] * (rolls - 1)])
        seconds = (sum(times) - THINKING_MS) / 1000
        under(
            f"{LONG_WAIT} turns for the finish from {score}", seconds, 12, "s", f", {rolls} rolls"
        )
