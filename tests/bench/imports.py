"""Importing ten years of history, beside the last release. Memory is read from Linux's /proc."""

import os
import random
import re
import time
from datetime import date
from multiprocessing import Pool
from pathlib import Path

from diceoclock import daily_game
from diceoclock.play.bots import bot_named
from diceoclock.play.record import read_record, write_record
from diceoclock.sharing.code import SharedGame, write_code
from tests.bench import last_release
from tests.bench.report import against, percentile_95, report, under
from tests.bench.start import NOTE_TABLE, visited
from tests.browser.server import FaultyServer
from tests.games import backup_of, daily_record, day, shared_result
from web.packaging.paths import TOOLS
from web.packaging.site import SITE

DAYS, FRIENDS, ME = 3653, 20, 1000
HALF_AN_HOUR = 1_800_000
# Rolls twice a second for as long as `playing` is set. Each time runs from the tap to the saved
# move on screen, and Clock never ends for someone who never stops.
PLAY = """async () => {
  window.playing = true;
  window.moves = [];
  const count = () => document.querySelector("[data-count]")?.dataset.count;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while (playing) {
    await pause(500);
    const [before, start] = [count(), performance.now()];
    const roll = document.querySelector('[data-move="roll"][aria-disabled="false"]');
    if (!roll) continue;
    window.tapped = start;
    roll.click();
    while (count() === before) await pause(2);
    moves.push(performance.now() - start);
  }
}"""
# Notes the import's steps from any screen: the end of its reading, and its transaction.
WATCH_IMPORT = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  if (this.name === "receipts")
    this.transaction.addEventListener("complete", () => { window.imported = true; });
  return put.apply(this, given);
};
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (text) {
  if (String(text).startsWith('{"call":"receiving.changes"')) window.planned = true;
  if (String(text).startsWith('{"call":"play.move"')) {
    const note = () => answers.push(performance.now() - tapped);
    this.addEventListener("message", note, { once: true });
  }
  postMessage.call(this, text);
};
window.answers = [];"""


def one_day(when):
    """The player's dailies, and all results. A friend strays from Steady one time in four."""
    choices, records, results = random.Random(when), [], []
    for name in ("clock", "top3"):
        records.append(daily_record(name, when))
        records[-1].started += 1
        for player in range(FRIENDS + 1):
            game = daily_game(name, when) if player else records[-1].game
            steady = bot_named(game.variant, "steady")
            while not game.over:
                strays = choices.random() < 0.25
                game.play(choices.choice(game.legal) if strays else steady(game.position))
            shared = SharedGame(game, when, player or ME, f"Friend {player}" if player else "")
            results.append(shared_result(write_code(shared), records[-1].started + player))
    if when == date.today().isoformat():
        return [], [result for result in results if result["device"] != ME]
    return records, results


def backup(days):
    """Ends today, which only the friends have played, and is kept for the day."""
    today = date.today().isoformat()
    path = TOOLS / f"history-{days}-{today}.jsonl"
    if not path.exists():
        for older in TOOLS.glob(f"history-{days}-*.jsonl"):
            older.unlink()
        with Pool() as pool:
            parts = pool.map(one_day_as_text, [day(-back, today) for back in range(days)], 50)
        records = [read_record(text) for texts, _ in parts for text in texts]
        path.write_text(backup_of(records, [r for _, results in parts for r in results], me=ME))
    return path


def one_day_as_text(when):
    records, results = one_day(when)
    return [write_record(record) for record in records], results


def memory(player, field):
    """Of the tab's process, which holds the worker too: `VmRSS` now, or `VmHWM` at its peak."""
    peaks = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            command = (process / "cmdline").read_text()
            if "--type=renderer" in command and player.profile in command:
                peaks.append(
                    int(re.search(rf"{field}:\s*(\d+)", (process / "status").read_text())[1])
                )
        except OSError:
            continue
    return max(peaks) / 1000


def timed_import(player, path, again=False):
    """Seconds from choosing the file to the word that it is imported, or holds nothing new."""
    page = player.open("backup").page
    page.set_default_timeout(HALF_AN_HOUR)
    start = time.perf_counter()
    page.locator("input[type=file]").set_input_files(path)
    page.wait_for_function("document.querySelector('dialog')", polling=100)
    if not again:
        page.locator("dialog .primary").click()
        page.wait_for_function("document.body.textContent.includes('is imported')", polling=100)
    seconds = time.perf_counter() - start
    if again:
        assert "Nothing new" in page.locator("dialog").inner_text()
        page.keyboard.press("Escape")
    return seconds


def moves_during_an_import(browser, server, path):
    player = visited(browser, server)
    player.context.add_init_script(WATCH_IMPORT)
    page = player.open("daily/clock/2000-01-01").reload().page
    page.set_default_timeout(HALF_AN_HOUR)
    times = []

    def play_until(flag):
        player.open("daily/clock/2000-01-01").page.evaluate(f"() => {{ ({PLAY})(); }}")
        page.wait_for_function(flag, polling=200)
        times.extend(page.evaluate("() => { playing = false; return moves; }"))

    player.open("backup").page.locator("input[type=file]").set_input_files(path)
    play_until("window.planned")
    player.open("backup").part("import-apply").click()
    play_until("window.imported")
    answers = page.evaluate("answers")
    player.context.close()
    return {"answered": answers, "saved and on screen": times}


def timed_grading(player):
    """Seconds until the table of all time is whole, with every skill."""
    start = time.perf_counter()
    # The first is the last release's sign of it.
    drawn = ".best-play, [data-testid=table][aria-busy=false]"
    whole = f"document.querySelector('{drawn}') && !document.querySelector('progress')"
    player.open("friends/all").page.wait_for_function(whole, polling=500, timeout=2 * HALF_AN_HOUR)
    return time.perf_counter() - start


def timed_week(player):
    """Milliseconds until this week's table stands with everyone in it, and with its skills."""
    start = time.perf_counter()
    player.open("friends/week").page.wait_for_selector("[data-testid=table][aria-busy=false]")
    assert player.page.locator(".standings li").count() >= FRIENDS
    return (time.perf_counter() - start) * 1000


def migration(player, server):
    """Updates the last release's profile, and opens today's daily."""
    server.site = SITE
    player.open().reload().page.evaluate(
        "navigator.serviceWorker.ready.then((own) => own.update())"
    )
    player.button("Update").wait_for()
    old, player.page = player.page, player.context.new_page()
    old.close()
    page = player.page
    # The waiting build takes over once the old tab is gone.
    page.wait_for_timeout(3000)
    page.set_default_timeout(HALF_AN_HOUR)
    page.add_init_script(NOTE_TABLE)
    page.goto(f"{player.url}#/daily/clock", wait_until="commit")
    under(
        "migrating ten years: today's table takes a tap", page.evaluate("tableDrawn") / 1000, 2, "s"
    )
    page.evaluate("document.querySelector('[data-testid=roll]').click()")
    player.at_move(1)
    report(
        "  its first roll is saved and on screen",
        f"{page.evaluate('performance.now()') / 1000:.1f} s",
    )
    player.part("migrating").wait_for()
    player.part("migrating").wait_for(state="detached")
    report(
        "  all is moved, under a progress bar", f"{page.evaluate('performance.now()') / 1000:.1f} s"
    )


def measure(browser, server):
    """Returns the player who now has the ten years."""
    path = backup(int(os.environ.get("BENCH_DAYS", DAYS)))
    old_server = FaultyServer(last_release.site())
    old = visited(browser, old_server)
    old_idle = memory(old, "VmRSS")
    old_import, old_memory = timed_import(old, path), memory(old, "VmHWM") - old_idle
    old_grading = timed_grading(old)
    migration(old, old_server)
    old.context.close()
    old_server.stop()

    player = visited(browser, server)
    idle = memory(player, "VmRSS")
    first, added = timed_import(player, path), memory(player, "VmHWM") - idle
    start = time.perf_counter()
    week = timed_week(player)
    timed_grading(player)
    grading = time.perf_counter() - start
    size = f"{path.stat().st_size / 1e6:.0f} MB"
    against(f"importing ten years ({size}) against the last release", first, old_import, 0.1, "s")
    against("  what it adds to the tab's peak memory", added, old_memory, 0.5, "MB")
    report("  this week's table right afterwards", f"{week:.0f} ms")
    against(
        "  then grading all, against its import and grading",
        grading,
        old_import + old_grading,
        0.5,
        "s",
    )
    against("  the same backup again", timed_import(player, path, again=True), first, None, "s")

    for step, times in moves_during_an_import(browser, server, path).items():
        figure = f"95% {percentile_95(times):.0f} ms, longest {max(times):.0f} ms, of {len(times)}"
        target = ("100 ms", max(times) <= 100) if step == "answered" else ()
        report(f"a move during that import: {step}", figure, *target)
    return player
