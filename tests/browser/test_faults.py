"""What goes wrong on real phones and networks, against a server that the test controls."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.server import Drip, cut_short, garbled, missing, stalled
from tests.games import TODAY, day, decisions, played

CLOCK = played(daily_game("clock", TODAY))
MOVES = decisions(CLOCK)
CLOCK_ID = f"daily-clock-{TODAY}"
PUT_GAME = """async (row) => {
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result); });
  const db = await done(indexedDB.open(`diceoclock:${location.pathname}:data`));
  await done(db.transaction("games", "readwrite").objectStore("games").put(row));
  db.close();
}"""
FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (row) {
  if (!window.room) throw new DOMException("full", "QuotaExceededError");
  return put.call(this, row);
};"""
REFUSED = """for (const name of ["indexedDB", "localStorage"])
  Object.defineProperty(window, name, {
    get() { throw new DOMException("no", "SecurityError"); },
  });"""


def retry_works(player, server):
    server.faults.clear()
    player.button("Try again").click()
    player.part("roll").click()
    expect(player.part("bank")).to_have_text("12")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (".wasm", missing),
        (".wasm", cut_short),
        ("library", cut_short),
        ("library", garbled),
        ("pyodide-asm", missing),
        ("engine-", missing),
        ("main-", missing),
        ("screens-", missing),
    ],
)
def test_a_bad_file_gives_a_message_and_a_retry_that_works(player, server, file, fault):
    server.faults[file] = fault
    player.page.goto(f"{player.url}#/daily/clock")
    expect(player.text("could not be downloaded")).to_be_visible()
    retry_works(player, server)


def loaded_bytes(player, more_than):
    found = player.page.wait_for_function(
        """(bytes) => {
          const now = document.querySelector("progress")?.value;
          return now > bytes && now;
        }""",
        arg=more_than,
    )
    return found.json_value()


def test_a_stalled_download_gives_a_message_and_a_retry_that_works(new_player, server):
    player = new_player(None)
    server.faults[".wasm"] = stalled
    player.context.clock.install(time=1_798_804_800)
    player.page.goto(f"{player.url}#/daily/clock")
    expect(player.text("Loading has stalled")).to_be_visible()
    retry_works(player, server)


def test_a_slow_download_is_never_given_up_and_a_guided_turn_fills_it(new_player, server):
    player = new_player(None)
    drip = server.faults[".wasm"] = Drip()
    player.context.clock.install(time=1_798_804_800)
    player.page.goto(f"{player.url}#/daily/clock")
    player.button("Next").click()
    expect(player.text("A face takes its hour")).to_be_visible()
    expect(player.part("roll")).to_have_count(0)
    player.button("Skip").click()
    expect(player.page.locator(".guide")).to_have_count(0)
    runtime = {path.name: path.stat().st_size for path in (server.site / "runtime").iterdir()}
    assert player.page.locator("progress").evaluate("(bar) => bar.max") == sum(runtime.values())
    assert 3 < float(player.page.locator(".download").inner_text().split()[-2]) < 4.4
    loaded = sum(size for name, size in runtime.items() if not name.endswith(".wasm"))
    for _ in range(6):
        drip.allowed.release()
        loaded_bytes(player, loaded + 400_000)
        player.context.clock.fast_forward(12_000)
        # Bytes from before this jump must not pass for progress after it.
        loaded = loaded_bytes(player, loaded)
    drip.allowed.release(4)
    expect(player.part("roll")).to_be_enabled()
    assert [count for name, count in server.requests.items() if name.endswith(".wasm")] == [1]


def test_without_webassembly_the_cause_is_named_and_the_rules_can_be_read(player):
    player.context.add_init_script("delete window.WebAssembly")
    player.page.goto(f"{player.url}#/daily/clock")
    expect(player.page.get_by_role("alert")).to_contain_text("WebAssembly is switched off")
    player.link("Rules").click()
    expect(player.text("stopping gives 76")).to_be_visible()
    player.choose("TOP 3")
    expect(player.page.locator(".examples li")).to_have_count(7)
    expect(player.page.get_by_text("The most is 15 and the least is 1")).to_be_hidden()
    player.text("Show the answer").click()
    expect(player.text("The most is 15 and the least is 1")).to_be_visible()


def test_the_last_summary_shows_without_python(player):
    player.open("daily/clock").finish(CLOCK)
    player.context.add_init_script("delete window.WebAssembly")
    player.open().page.reload()
    expect(player.link("Today’s Clock")).to_contain_text("Done: 10 turns")
    player.has_streak(1)


@pytest.mark.parametrize(
    "death",
    [
        "setTimeout(() => self.close())",
        "self.onmessage = () => { throw new Error('trap'); }",
        "self.onmessage = null",
    ],
    ids=["silently", "with an error", "hanging"],
)
def test_a_dead_worker_restarts_on_the_same_position(player, death):
    player.open("daily/clock").play(MOVES[:4])
    player.page.workers[0].evaluate(f"() => {{ {death}; }}")
    player.play(MOVES[:6])
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:6]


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
    player.page.evaluate(
        f"() => {{ const real = {moment}; {moment} = function (...given) {{"
        f" const made = real.apply(this, given); const own = '{CLOCK_ID}';"
        " if (!JSON.stringify(given).includes(own)) return made;"
        " console.info('frozen'); for (;;); }; }"
    )
    with player.page.expect_console_message(lambda said: said.text == "frozen"):
        player.page.evaluate(
            "() => { setTimeout(() => document.querySelector('[data-move=roll]').click()); }"
        )
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with player.page.expect_event("crash"):
        for process in processes:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGKILL)
    player.page = player.context.new_page()
    player.open("daily/clock").at_move(saved)
    player.play(MOVES[:4])
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:4]


def test_a_second_tab_catches_up(player):
    first = player.open("daily/clock").page
    player.page = player.context.new_page()
    player.open("daily/clock").play(MOVES[:2])
    expect(first.get_by_test_id("bank")).to_have_text("18")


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


@pytest.mark.parametrize(
    ("record", "cause"), [('{"version": 1, "mov', "damaged"), ('{"version": 2}', "newer version")]
)
def test_an_unreadable_record_is_kept_and_exported(player, record, cause):
    player.open("daily/top3").part("roll").click()
    player.page.evaluate(PUT_GAME, {"id": CLOCK_ID, "record": record})
    expect(player.open("daily/clock").page.get_by_role("alert")).to_contain_text(cause)
    entries = [json.loads(line) for line in player.export().splitlines()]
    assert {"kind": "unread", "id": CLOCK_ID, "text": record} in entries
    assert "points" in player.open("daily/top3").finish(played(daily_game("top3", TODAY)))
    assert {"id": CLOCK_ID, "record": record} in player.stored("games")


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


def test_an_ipads_worker_is_told_that_it_is_one(player):
    player.context.add_init_script(
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    )
    assert player.open().page.workers[0].evaluate("navigator.maxTouchPoints") == 5
