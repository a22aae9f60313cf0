"""What goes wrong on real phones once the game has loaded."""

import json
import os
import signal
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.games import TODAY, day, decisions, played
from tests.marks import own_workers

CLOCK = played(daily_game("clock", TODAY))
MOVES = decisions(CLOCK)
CLOCK_ID = f"daily-clock-{TODAY}"
PUT_GAME = """async ([key, game]) => {
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result); });
  const db = await done(indexedDB.open(`diceoclock:${location.pathname}:data`));
  await done(db.transaction("facts", "readwrite").objectStore("facts").put([game], key));
  db.close();
}"""
FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (row) {
  if (!window.room) throw new DOMException("full", "QuotaExceededError");
  return put.call(this, row);
};"""
# Other calls are still answered, since the page sets a time limit only on those of the table.
HANG_IN_A_MOVE = """const answer = self.onmessage;
self.onmessage = (event) =>
  event.data.includes("play.move") ? console.info("hanging") : answer(event)"""
# Counts the times that the table was busy and then showed the same move.
COUNT_IDLE_WAITS = """() => {
  const table = document.querySelector("[data-count]");
  let busyAt;
  window.idleWaits = 0;
  new MutationObserver(() => {
    if (table.ariaBusy === "true") return void (busyAt ??= table.dataset.count);
    if (busyAt === table.dataset.count) idleWaits++;
    busyAt = undefined;
  }).observe(table, { attributes: true });
}"""
REFUSED = """for (const name of ["indexedDB", "localStorage"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("no", "SecurityError"); },
  });"""


def kill_renderers(browser, page):
    """Kills every page's process, and returns once the browser knows that all are dead."""
    session = browser.new_browser_cdp_session()

    def renderers():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"] for process in processes if process["type"] == "renderer"}

    killed = renderers()
    with page.expect_event("crash"):
        for process in killed:
            # An earlier test's process may still have been listed, and has ended since.
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
    # Until it learns of a process's death, the browser may give it to the next tab.
    deadline = time.monotonic() + 30
    while killed & renderers():
        assert time.monotonic() < deadline, "the browser still lists a killed process"


def test_the_last_summary_shows_without_python(player):
    player.open("daily/clock").finish(CLOCK)
    player.open().has_streak(1)
    player.context.add_init_script("delete window.WebAssembly")
    player.page.reload()
    expect(player.link("Today’s Clock")).to_contain_text("Done: 10 turns")
    player.has_streak(1)


@own_workers
def test_a_dead_worker_restarts_on_the_same_position(player):
    def goes_on_to(count):
        player.play(MOVES[:count])
        assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:count]

    def in_the_worker(script):
        player.page.workers[-1].evaluate(f"() => {{ {script}; }}")

    player.open("daily/clock").play(MOVES[:4])
    with player.page.workers[0].expect_event("close"):
        in_the_worker("setTimeout(() => self.close())")
    goes_on_to(6)

    in_the_worker("self.onmessage = () => { throw new Error('trap'); }")
    goes_on_to(8)

    in_the_worker(HANG_IN_A_MOVE)
    with player.page.expect_console_message(lambda said: said.text == "hanging"):
        player.part(MOVES[8]).click()
    player.context.clock.run_for(10_000)
    goes_on_to(10)


@pytest.mark.parametrize(
    ("moment", "saved"),
    [
        ("Worker.prototype.postMessage", 1),
        ("IDBObjectStore.prototype.put", 1),
        ("BroadcastChannel.prototype.postMessage", 2),
    ],
    ids=["asking the engine", "inside the save", "after the save"],
)
def test_a_tab_killed_in_a_move_has_made_it_or_not(browser, player, moment, saved):
    player.open("daily/clock").play(MOVES[:1])
    player.at_move(1)
    # The page stops dead just after that step of the game, and its process is then killed.
    # The trap is set with the tap, since a ghost's call could spring it and hang a later script.
    with player.page.expect_console_message(lambda said: said.text == "frozen"):
        player.page.evaluate(
            f"() => void setTimeout(() => {{ const real = {moment};"
            f" {moment} = function (...given) {{"
            f" const made = real.apply(this, given); const own = /play.move|{CLOCK_ID}/;"
            " if (!own.test(JSON.stringify(given))) return made;"
            " console.info('frozen'); for (;;); };"
            " document.querySelector('[data-move=roll]').click(); })"
        )
    kill_renderers(browser, player.page)
    player.page = player.context.new_page()
    player.open("daily/clock").at_move(saved)
    player.play(MOVES[:4])
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:4]


def test_a_second_tab_catches_up(player):
    first = player.open("daily/clock").page
    player.page = player.context.new_page()
    player.open("daily/clock").play(MOVES[:2])
    expect(first.get_by_test_id("bank")).to_have_text("18")


def test_a_tables_own_moves_never_make_it_stop_to_catch_up(player):
    """It drops a tap while it does. Quick automatic moves overtake the reads that check for it."""
    player.open("daily/top3").at_move(0)
    player.page.evaluate(COUNT_IDLE_WAITS)
    player.finish(played(daily_game("top3", TODAY)))
    assert player.page.evaluate("idleWaits") == 0


def test_a_stale_tab_that_heard_nothing_never_overwrites(player):
    player.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    stale = player.open("daily/clock").page
    player.play(MOVES[:1])
    player.page = player.context.new_page()
    player.open("daily/clock").play(MOVES[:4])
    stale.get_by_test_id("stop").click()
    expect(stale.get_by_text("moved on in another tab")).to_be_visible()
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:4]


@pytest.mark.parametrize("storage", [FULL, REFUSED], ids=["full", "refused"])
def test_play_goes_on_without_storage(player, storage):
    player.context.add_init_script(storage)
    player.open("daily/clock").play(MOVES[:2])
    expect(player.page.get_by_role("alert")).to_contain_text("Not being saved")
    player.open().link("Today’s Clock").click()
    player.at_move(2)
    assert "10 turns" in player.finish(CLOCK)
    assert CLOCK_ID in player.open("backup").export()


def test_moves_held_by_full_storage_are_saved_once_there_is_room(player):
    player.limit_storage(1)
    player.open("daily/clock").play(MOVES[:2])
    notice = player.page.get_by_role("alert")
    expect(notice).to_contain_text("Not being saved")
    player.at_move(2)
    player.limit_storage(None)
    expect(notice).to_have_count(0)
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:2]


@pytest.mark.parametrize(
    ("record", "cause"), [('{"version": 1, "mov', "damaged"), ('{"version": 3}', "newer version")]
)
def test_an_unreadable_record_is_kept_and_exported(player, record, cause):
    player.open("daily/clock").finish(CLOCK)
    [game] = player.open().stored("games")
    player.page.evaluate(PUT_GAME, ["games/2026-12/here", game | {"record": record}])
    expect(player.open("daily/clock").page.get_by_role("alert")).to_contain_text(cause)
    entries = [json.loads(line) for line in player.export().splitlines()]
    assert {"kind": "unread", "id": CLOCK_ID, "text": record} in entries
    assert "points" in player.open("daily/top3").finish(played(daily_game("top3", TODAY)))
    assert game | {"record": record} in player.stored("games")


def test_a_jumping_date_loses_nothing_and_plays_nothing_twice(player):
    text = player.open("daily/clock").finish(CLOCK)
    player.set_time(f"{day(400)}T12:00:00Z")
    player.open("daily/clock").part("roll").click()
    player.at_move(1)
    player.set_time(f"{day(-400)}T12:00:00Z")
    player.open().reload().link("Continue: Clock").click()
    player.at_move(1)
    player.set_time(f"{TODAY}T12:00:00Z")
    expect(player.open("daily/clock").part("share-text")).to_have_text(text)
    player.open().has_streak(1)


@own_workers
def test_an_ipads_worker_is_told_that_it_is_one(player):
    player.context.add_init_script(
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    )
    assert player.open().page.workers[0].evaluate("navigator.maxTouchPoints") == 5
