"""With its files cached, the table is there before Python is."""

import re
import time

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.games import TODAY, day, decisions, played, seated, written
from tests.marks import own_workers

pytestmark = own_workers

CLOCK = played(daily_game("clock", TODAY))
MOVES = decisions(CLOCK)
CLOCK_ID = f"daily-clock-{TODAY}"
# The first worker gets its order to start only when the test says so. Every request is noted.
HOLD_ENGINE = """const { postMessage } = Worker.prototype;
window.requests = [];
Worker.prototype.postMessage = function (message) {
  requests.push(message);
  if (window.wake) return postMessage.call(this, message);
  window.wake = () => postMessage.call(this, message);
  window.fail = () => this.onerror(new ErrorEvent("error", { message: "trap" }));
};"""
SNAPSHOT = """async () => {
  const cache = await caches.open(`diceoclock:${location.pathname}:snapshot`);
  return { cache, key: (await cache.keys())[0] };
}"""
SPOIL_SNAPSHOT = f"""async (how) => {{
  const {{ cache, key }} = await ({SNAPSHOT})();
  const kept = await cache.match(key);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  bytes[bytes.length - 1]++;
  await cache.put(key, new Response(how === "cut short" ? bytes.slice(0, 99) : bytes, kept));
}}"""
IMPORTED_HERE = "pyodide._api.config._loadSnapshot === undefined"


def before_python(player, route):
    player.page.close()
    player.page = player.context.new_page()
    player.page.add_init_script(HOLD_ENGINE)
    player.page.goto(f"{player.url}#/{route}")


@pytest.mark.long
def test_one_tap_waits_with_the_dice_in_the_air_and_each_move_is_one_call(new_player):
    player = new_player(reduced_motion="no-preference", has_touch=True)
    player.open().offline_ready()
    before_python(player, "daily/top3")
    player.part("roll").tap()
    expect(player.page.locator(".shaking .die")).to_have_count(5)
    # Pips would show a roll that was never made.
    expect(player.page.locator(".shaking path")).to_have_count(0)
    expect(player.part("roll")).to_be_disabled()
    assert player.stored("games") == []
    player.page.evaluate("wake()")
    player.page.wait_for_selector("[data-count]:not([data-count='0'])")
    first_roll = played(daily_game("top3", TODAY)).moves[0]
    assert player.stored_moves(f"daily-top3-{TODAY}")[0] == first_roll

    player.open("daily/clock").play(MOVES[:2])
    player.at_move(2)
    before_python(player, "daily/clock")
    expect(player.part("bank")).to_have_text("18")
    player.part(MOVES[2]).tap()
    expect(player.text("Winding up")).to_be_visible()
    player.page.keyboard.press("KeyS")
    player.page.evaluate("wake()")
    player.at_move(3)
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:3]
    player.play(MOVES[:6])
    # The coming days' puzzles are posed behind the game.
    requests = [str(own) for own in player.page.evaluate("requests") if "puzzles" not in str(own)]
    asked = re.findall(r'"(play\.\w+)"', " ".join(requests))
    assert [call for call in asked if call != "play.ping"] == ["play.open_game", *["play.move"] * 4]


def test_the_tap_is_dropped_with_a_word_if_the_engine_fails_or_the_game_moves_on(new_player):
    player = new_player(own_python=False)
    player.open().offline_ready()
    before_python(player, "daily/clock")
    player.part("roll").click()
    player.page.evaluate("fail()")
    expect(player.text("not played, because the game’s engine stopped")).to_be_visible()
    assert not player.scrolls()
    player.button("Try again").click()
    expect(player.ready().page.get_by_text("not played")).to_have_count(0)
    assert player.stored("games") == []
    player.play(MOVES[:1])

    before_python(player, "daily/clock")
    player.part("stop").click()
    early = player.page
    player.page = player.context.new_page()
    player.open("daily/clock").play(MOVES[:2])
    player.page = early
    early.evaluate("wake()")
    expect(player.text("not played, because the position had changed")).to_be_visible()
    expect(player.part("bank")).to_have_text("18")
    assert player.stored_moves(CLOCK_ID) == CLOCK.moves[:2]


def test_every_entry_of_real_dice_waits_for_the_engine(new_player):
    player = new_player(own_python=False)
    player.open().offline_ready()
    player.seat_at(written(seated("clock", "ab", real=True), "2")).play(["2", "stop"])
    player.at_move(2)
    before_python(player, "game/game")
    for move in ("8", "6", "stop", "5"):
        player.page.locator(f'[data-move="{move}"]').click()
    expect(player.text("Entries waiting: 4")).to_be_visible()
    player.page.evaluate("wake()")
    player.at_move(6)
    assert player.stored_moves("game") == ["2", "stop", "8", "6", "stop", "5"]


def test_waiting_entries_of_top3_can_begin_the_next_row(new_player):
    player = new_player(own_python=False)
    player.open().offline_ready()
    player.seat_at(written(seated("top3", "ab", real=True), "keep1")).play(["keep1", "keep2"])
    player.at_move(2)
    before_python(player, "game/game")
    entries = ["keep4", "end", "keep1", "keep3"]
    for move in entries:
        player.page.locator(f'[data-move="{move}"]').click()
    player.page.evaluate("wake()")
    player.at_move(6)
    assert player.stored_moves("game")[2:] == entries


def test_a_tap_that_waits_over_midnight_begins_the_day_it_was_made_on(new_player):
    player = new_player(own_python=False)
    player.open().offline_ready()
    before_python(player, "daily/clock")
    player.part("roll").click()
    player.set_time(f"{day(1)}T00:00:01Z")
    expect(player.text("A new day")).to_be_visible()
    player.page.evaluate("wake()")
    player.at_move(1)
    expect(player.page.get_by_text("another tab")).to_have_count(0)
    assert f'"started_on":"{TODAY}"' in player.stored("games")[0]["record"]


@pytest.mark.long
def test_a_tap_that_is_left_behind_or_reloaded_away_is_told(new_player):
    player = new_player(own_python=False)
    player.open().offline_ready()
    before_python(player, "daily/watch")
    player.part("roll").click()
    player.button("Back").click()
    expect(player.text("Play any time")).to_be_visible()
    player.page.evaluate("wake()")
    expect(player.part("lost-taps")).to_contain_text("Your tap was not played")

    before_python(player, "daily/clock")
    player.part("roll").click()
    expect(player.part("lost-taps")).to_have_count(0)
    player.page.reload()
    expect(player.part("lost-taps")).to_be_visible()
    assert player.stored("games") == []


@pytest.mark.long
def test_tomorrows_puzzles_are_drawn_and_answered_before_python(new_player):
    def until_posed(date, number):
        deadline = time.monotonic() + 30
        while not player.rows("derived", f"ahead/{date}/puzzles/{number}"):
            assert time.monotonic() < deadline, "the puzzle was not posed ahead"

    game = daily_game("puzzles", day(1))
    player = new_player(own_python=False)
    player.open().offline_ready()
    until_posed(day(1), 0)
    player.set_time(f"{day(1)}T12:00:00Z")
    for number in range(2):
        before_python(player, "daily/puzzles")
        expect(player.text(f"Puzzle {number + 1}")).to_be_visible()
        game.play(game.position.legal()[0])
        player.page.locator(f'[data-move="{game.moves[-1]}"]').first.click()
        expect(player.text("Winding up")).to_be_visible()
        player.page.evaluate("wake()")
        expect(player.part("answer")).to_be_visible()
        until_posed(day(1), 1)
    assert player.stored_moves(f"daily-puzzles-{day(1)}") == list(game.moves)


def test_python_starts_from_its_snapshot_and_replaces_a_damaged_one(player):
    def imported_anew():
        return player.reload().page.workers[0].evaluate(IMPORTED_HERE)

    def until_snapshot_is_whole():
        size = f"""async () => {{ const {{ cache, key }} = await ({SNAPSHOT})();
          return key ? (await (await cache.match(key))?.blob())?.size ?? 0 : 0; }}"""
        deadline = time.monotonic() + 30
        while player.page.evaluate(size) < 1e6:
            assert time.monotonic() < deadline, "no snapshot was kept"

    player.open().offline_ready()
    until_snapshot_is_whole()
    assert not imported_anew()
    assert "10 turns" in player.open("daily/clock").finish(CLOCK)
    player.page.evaluate(SPOIL_SNAPSHOT, "cut short")
    assert imported_anew()
    until_snapshot_is_whole()
    assert not imported_anew()

    player.page.evaluate(SPOIL_SNAPSHOT, "one byte")
    workers = []
    player.page.on("worker", lambda worker: workers.append(worker))
    with player.page.expect_worker(lambda _: len(workers) > 1):
        player.page.reload()
    assert player.ready().page.workers[-1].evaluate(IMPORTED_HERE)
