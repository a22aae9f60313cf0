"""Never blank and never stuck, against a server that the test controls."""

import json
import re

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.conftest import NO_SERVICE_WORKER
from tests.browser.server import Drip, cut_short, garbled, missing, stalled
from tests.games import TODAY, decisions, played
from tests.marks import own_workers

NO_LONG_TIMERS = """const soon = setTimeout;
window.setTimeout = (task, ms, ...rest) => (ms >= 2000 ? 0 : soon(task, ms, ...rest));"""
# Runs a script in the engine's worker before the worker's own.
IN_THE_WORKER = """window.Worker = class extends Worker {
  constructor(address, options) {
    const module = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const first = module(window.mended ? "" : SCRIPT);
    super(module(`import "${first}"; import "${address}";`), options);
  }
};"""
# The failure comes while the worker is still reading its files, so nothing is waiting for it yet.
FAILING = """const real = WebAssembly.%(step)s;
const failed = Promise.withResolvers();
WebAssembly.%(step)s = async (source, imports) => {
  if (!(source instanceof %(source)s)) return real(source, imports);
  setTimeout(() => setTimeout(failed.resolve));
  throw %(error)s;
};
const { arrayBuffer } = Response.prototype;
Response.prototype.arrayBuffer = function () {
  return failed.promise.then(() => arrayBuffer.call(this));
};"""
NO_MEMORY = 'new RangeError("WebAssembly.instantiate(): Out of memory: wasm memory")'


def retry_works(player, server):
    server.faults.clear()
    player.button("Try again").click()
    player.part("roll").click()
    expect(player.part("bank")).to_have_text("12")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (".wasm", cut_short),
        ("library", garbled),
        ("pyodide-asm", missing),
        ("main-", missing),
        ("screens-", missing),
        ("rest-en", cut_short),
    ],
)
def test_a_bad_file_gives_a_message_and_a_retry_that_works(player, server, file, fault):
    server.faults[file] = fault
    player.page.goto(f"{player.url}#/daily/clock")
    expect(player.text(re.compile("could not be downloaded|has not loaded"))).to_be_visible()
    retry_works(player, server)


def first_files(server):
    """The sizes of the runtime's files that a first roll waits for."""
    paths = (server.site / "runtime").iterdir()
    return {path.name: path.stat().st_size for path in paths if not path.name.startswith("later")}


def loaded_bytes(player, more_than):
    return player.until(
        """(bytes) => {
          const now = document.querySelector("progress")?.value;
          return now > bytes && now;
        }""",
        more_than,
    )


def test_a_download_is_given_up_after_silence_but_not_after_the_phones_sleep(new_player, server):
    player = new_player(None)
    server.faults[".wasm"] = stalled
    player.context.clock.install(time=1_798_804_800)
    player.page.goto(f"{player.url}#/daily/clock")
    # Silence counts from the last byte, so time passes only once the others have come.
    others = [size for name, size in first_files(server).items() if ".wasm" not in name]
    half = next(server.site.glob("runtime/*.wasm.xz")).stat().st_size // 2
    loaded_bytes(player, sum(others) + half - 1)
    player.context.clock.fast_forward("01:00:00")
    expect(player.page.locator("progress")).to_be_visible()
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.context.clock.run_for(21_000)
    expect(player.text("Loading has stalled")).to_be_visible()
    # Until the old worker has really ended, the browser would give its download to the new one.
    assert server.hung_up.wait(30)
    retry_works(player, server)


def test_a_slow_download_is_never_given_up_and_the_lesson_fills_it(new_player, server):
    player = new_player(None)
    drip = server.faults[".wasm"] = Drip()
    player.context.clock.install(time=1_798_804_800)
    player.page.goto(f"{player.url}#/daily/clock")
    player.part("lesson").click()
    player.part("roll").click()
    expect(player.text("7 goes into your bank")).to_be_visible()
    player.button("Skip").click()
    expect(player.page.locator("progress")).to_be_visible()
    expect(player.part("lesson").or_(player.part("roll"))).to_have_count(0)
    runtime = first_files(server)
    expect(player.page.locator("progress")).to_have_js_property("max", sum(runtime.values()))
    total = float(player.page.locator(".download").inner_text().split()[-2])
    assert total == round(sum(runtime.values()) / 1e6, 1)
    loaded = sum(size for name, size in runtime.items() if ".wasm" not in name)
    for _ in range(6):
        drip.allowed.release()
        loaded_bytes(player, loaded + 100_000)
        player.context.clock.run_for(12_000)
        # Bytes from before this jump must not pass for progress after it.
        loaded = loaded_bytes(player, loaded)
    drip.allowed.release(4)
    expect(player.part("roll")).to_be_enabled()
    assert len([name for name in server.requests if ".wasm" in name]) == 1


def test_dailies_are_rolled_without_the_later_half_and_a_screen_that_needs_it_retries(
    player, server
):
    server.faults["later-"] = missing
    for daily in ("top3", "watch"):
        player.open(f"daily/{daily}").part("roll").click()
        player.until_present("[data-count]:not([data-count='0'])")
    player.open("daily/clock").play(decisions(played(daily_game("clock", TODAY)))[:-1])
    expect(player.part("odds")).to_be_visible()
    expect(player.open("daily/puzzles").text("could not be downloaded")).to_be_visible()
    server.faults.clear()
    player.button("Try again").click()
    expect(player.text("Puzzle 1")).to_be_visible()


def test_home_shows_a_finished_daily_once_the_later_half_has_come(player, server):
    server.faults["later-"] = missing
    player.open("daily/clock").play([*decisions(played(daily_game("clock", TODAY))), None])
    expect(player.text("could not be downloaded").first).to_be_visible()
    expect(player.open().button("Try again")).to_be_visible()
    server.faults.clear()
    player.button("Try again").click()
    expect(player.text("Done: 10 turns")).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize("file", ["later-", "zip-"])
def test_a_download_that_stalls_behind_the_game_is_given_up_and_made_anew(player, server, file):
    def once(*request):
        server.faults.clear()
        stalled(*request)

    server.faults[file] = once
    player.open()
    assert server.hung_up.wait(90)
    retry, ready = player.button("Try again"), player.text("Ready to play offline")
    expect(retry if file == "zip-" else ready).to_be_visible()
    if file == "zip-":
        retry.click()
        expect(ready).to_be_visible()


def test_with_no_service_worker_a_finished_daily_does_not_wait_for_a_first_move(player, server):
    player.context.add_init_script(NO_SERVICE_WORKER)
    player.open("daily/clock").finish(played(daily_game("clock", TODAY)))
    player.context.add_init_script(NO_LONG_TIMERS)
    expect(player.reload().part("verdict")).to_be_visible()


@own_workers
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


@pytest.mark.parametrize("file", ["index-*.js", "index-*.css", "en-*"])
def test_a_file_of_the_first_screen_that_fails_is_told_and_retried(player, server, file):
    server.faults[next(server.site.glob(f"assets/{file}")).name] = missing
    player.page.goto(player.url)
    expect(player.page.get_by_role("alert")).to_contain_text("The game has not loaded")
    expect(player.text("Play any time")).to_have_count(0)
    server.faults.clear()
    player.button("Try again").click()
    expect(player.text("Play any time")).to_be_visible()
    expect(player.page.get_by_text("has not loaded")).to_have_count(0)


@pytest.mark.parametrize(
    ("file", "told"), [("index-*.js", "has not loaded"), ("screens-*.js", "Loading has stalled")]
)
def test_a_script_that_is_late_is_told_and_still_taken(new_player, server, file, told):
    player = new_player(None)
    drip = server.faults[next(server.site.glob(f"assets/{file}")).name] = Drip()
    player.context.clock.install(time=1_798_804_800)
    player.page.goto(f"{player.url}#/rules", wait_until="commit")
    player.page.wait_for_selector(".waiting" if "screens" in file else "#app", state="attached")
    player.context.clock.run_for(21_000)
    expect(player.text(told)).to_be_visible()
    drip.allowed.release(10)
    expect(player.text("stopping gives 76")).to_be_visible()
    expect(player.page.get_by_text(told)).to_have_count(0)


def test_other_screens_that_stall_are_told_on_home_and_do_not_hold_python_back(new_player, server):
    player = new_player(None)
    server.faults["rest-en"] = stalled
    player.context.clock.install(time=1_798_804_800)
    player.page.goto(player.url)
    expect(player.text("Play any time")).to_be_visible()
    player.context.clock.run_for(21_000)
    expect(player.ready().page.get_by_role("alert")).to_contain_text("Loading has stalled")


def test_a_change_of_language_that_fails_is_told_and_retried(new_player, server):
    player = new_player(own_python=False)
    server.faults["uk-"] = missing
    player.open().page.get_by_role("combobox").select_option("uk")
    expect(player.page.get_by_role("alert")).to_contain_text("could not be downloaded: Українська")
    expect(player.reload().text("could not be downloaded: Українська")).to_be_visible()
    player.open("daily/clock").button("Rules and language").click()
    server.faults.clear()
    player.page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Правила й мова")
    expect(player.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("step", "source", "error", "told"),
    [
        ("instantiate", "WebAssembly.Module", NO_MEMORY, "not enough free memory"),
        ("instantiate", "ArrayBuffer", NO_MEMORY, "not enough free memory"),
        ("instantiate", "WebAssembly.Module", 'new WebAssembly.LinkError("no")', "would not run"),
        ("compileStreaming", "Response", 'new WebAssembly.CompileError("no")', "would not run"),
    ],
    ids=["memory for Python", "memory for unpacking", "refused", "not compiled"],
)
def test_webassembly_that_cannot_start_has_its_cause_named(
    player, server, step, source, error, told
):
    script = json.dumps(FAILING % {"step": step, "source": source, "error": error})
    player.context.add_init_script(IN_THE_WORKER.replace("SCRIPT", script))
    player.page.goto(f"{player.url}#/daily/clock")
    expect(player.page.get_by_role("alert")).to_contain_text(told)
    player.page.evaluate("window.mended = true")
    retry_works(player, server)


@pytest.mark.parametrize("file", ["sw.js", "icon-512"])
def test_home_says_when_a_file_for_offline_play_failed_and_tries_again(player, server, file):
    server.faults[file] = missing
    player.open()
    expect(player.text("files for offline play could not be saved")).to_be_visible()
    server.faults.clear()
    player.button("Try again").click()
    player.offline_ready()
    expect(player.button("Try again")).to_have_count(0)
