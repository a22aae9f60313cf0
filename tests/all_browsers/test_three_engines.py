"""The main journeys in Chromium, Firefox and WebKit."""

import io
import json
import time
import zipfile
from contextlib import suppress
from datetime import date

import pytest
from playwright.sync_api import Error as PlaywrightError
from selenium.common import WebDriverException

from diceoclock import daily_game
from tests.all_browsers.drivers import chromium, firefox, webkit
from tests.browser.builds import TRY_UPDATE, write_last_release, write_next_build
from tests.browser.links import results_in
from tests.browser.player import PLAY_MOVES
from tests.browser.server import FaultyServer
from tests.games import daily_code, decisions, played, puzzles_record
from web.packaging.paths import ROOT

TODAY = date.today().isoformat()
PICTURES = ROOT / ".tools" / "browsers"
UNTIL = """async function until(selector) {
  for (let tries = 0; tries < 3000; tries++) {
    if (document.documentElement.dataset.page === "failed") break;
    const found = document.querySelector(selector);
    if (found?.textContent || found?.matches("[data-count]")) return found.textContent;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`No ${selector} in: ${document.body.innerText}`);
}"""
# The result ignores taps for its first moment.
BUTTONS_AWAKE = """Promise.all(document.querySelector(".footer").getAnimations({ subtree: true })
  .map(async (animation) => { await animation.finished; }))"""
# WebKit copies only inside the tap, so the tap must find the text signed.
TYPE_NICKNAME = """new Promise((signed) => {
  const preview = document.querySelector("[data-testid=day-text]");
  new MutationObserver(() => signed()).observe(preview, { characterData: true, subtree: true });
  const input = Object.assign(document.querySelector("dialog input"), { value: "Ira" });
  input.dispatchEvent(new Event("input"));
})"""
CHOOSE_FILE = """((bytes) => {
  const chosen = new DataTransfer();
  chosen.items.add(new File([Uint8Array.from(bytes)], "chat.zip"));
  const input = Object.assign(document.querySelector("input[type=file]"), { files: chosen.files });
  input.dispatchEvent(new Event("change"));
})"""


class Tab:
    def __init__(self, page, server, name):
        self.page, self.server, self.name = page, server, name

    def run(self, script):
        return self.page.evaluate(f"async () => {{ {PLAY_MOVES} {UNTIL} return await {script}; }}")

    def until(self, selector):
        return self.run(f"until({json.dumps(selector)})")

    def until_reloaded(self, selector):
        """A script that is running when the page reloads is lost, so this asks again and again."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(PlaywrightError, WebDriverException):
                if self.run(f"Boolean(document.querySelector('{selector}'))"):
                    return
        pytest.fail(f"no {selector} after the reload")

    def open(self, route, selector):
        self.page.goto(f"{self.server.url}#/{route}")
        return self.until(selector)

    def press(self, selector):
        self.until(selector)
        self.run(f"document.querySelector({json.dumps(selector)}).click()")

    def play(self, moves):
        self.run(f"playMoves({json.dumps(moves)})")

    def picture(self, name):
        PICTURES.mkdir(exist_ok=True)
        self.page.screenshot(path=PICTURES / f"{self.name}-{name}.png")


@pytest.fixture(params=[chromium, firefox, webkit])
def tab(request):
    server = FaultyServer()
    with request.param() as (page, version):
        print(request.param.__name__, version)
        yield Tab(page, server, request.param.__name__)
    server.stop()


def halfway(game):
    return max(n for n in range(len(game.moves) // 2) if "roll" in game.position_at(n).legal())


def test_play_resume_and_share(tab):
    for name in ("clock", "top3"):
        game = played(daily_game(name, TODAY))
        tab.open(f"daily/{name}", f".{name} [data-count]")
        tab.play(decisions(game)[: halfway(game)])
        tab.page.reload()
        tab.until(f'[data-count="{halfway(game)}"]')
        tab.picture(name)
        tab.play(decisions(game))
        text = tab.until("[data-testid=share-text]")
        assert results_in(text)[0]["result"] == game.position.result(0)
        tab.until("[data-testid=day-text]")
        tab.run(BUTTONS_AWAKE)
        tab.page.click(".footer button")
        if name == "clock":
            tab.until("dialog")
            tab.run(TYPE_NICKNAME)
            tab.page.click("dialog .primary")
        assert tab.until(".footer [role=status]").startswith("Copied")
    code = daily_code(when=TODAY, player=5, nickname="Оля")
    assert "Оля" in tab.open(f"r/{code}", ".screen:not(.result) .standings")


def test_a_zip_brings_a_ghost_and_the_puzzles_are_answered(tab):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", f"Привіт\n{daily_code(when=TODAY, player=5, nickname='Оля')}")
    tab.open("paste", "html[data-engine=ready] h1")
    tab.run(f"{CHOOSE_FILE}({list(zipped.getvalue())})")
    assert "Оля" in tab.until("main bdi")
    assert "Оля" in tab.open("daily/clock", ".chip.ghost")
    tab.play(decisions(played(daily_game("clock", TODAY)))[:8])
    tab.picture("ghost")

    answers = puzzles_record(TODAY).game
    tab.open("daily/puzzles", "[data-move]")
    for move in answers.moves:
        tab.press(f'.puzzle:not(.solved) [data-move="{move}"][aria-disabled=false]')
        tab.until(".solved .moves .primary")
        tab.picture("puzzle")
        tab.press(".solved .moves .primary")
    assert results_in(tab.until("[data-testid=share-text]"))[0]["result"] == answers.results[0]


def test_the_last_release_updates_in_mid_game_and_then_plays_offline(tab, tmp_path):
    game = played(daily_game("clock", TODAY))
    tab.server.site = write_last_release(tmp_path / "last")
    assert "Ready to play offline" in tab.open("", ".offline")
    tab.open("daily/clock", "[data-count]")
    tab.play(decisions(game)[: halfway(game)])
    tab.server.site = write_next_build(tmp_path / "next")
    tab.server.requests.clear()
    assert tab.run(f"({TRY_UPDATE})()") == "installed"
    tab.open("", ".update")
    tab.run("document.querySelector('.update button').click()")
    tab.until_reloaded("html[data-engine=ready]:has(script[src*=next-])")
    released = {f"runtime/{path.name}" for path in tmp_path.glob("last/runtime/*")}
    assert released.isdisjoint(tab.server.requests)
    tab.server.stop()
    tab.open("daily/clock", f'[data-count="{halfway(game)}"]')
    tab.page.reload()
    tab.until(f'[data-count="{halfway(game)}"]')
    tab.play(decisions(game))
    assert results_in(tab.until("[data-testid=share-text]"))[0]["result"] == game.results[0]
