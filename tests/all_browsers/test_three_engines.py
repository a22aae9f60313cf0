"""Both daily games, a resume and a share, in Chromium, Firefox and WebKit."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver

from diceoclock import daily_game
from tests.browser.chromium import launch_options
from tests.browser.player import PLAY_MOVES
from tests.browser.server import FaultyServer
from tests.games import daily_code, decisions, played, results_in
from web.packaging.paths import ROOT

HOW_TO_GET = (
    "On Debian: apt install firefox-esr webkit2gtk-driver xvfb, "
    "and put geckodriver (conda-forge has it) on PATH."
)
UNTIL = """async function until(selector) {
  for (let tries = 0; tries < 3000; tries++) {
    const found = document.querySelector(selector);
    if (found?.textContent) return found.textContent;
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


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is missing. {HOW_TO_GET}", pytrace=False)


class Selenium:
    """The few things that the test asks of a Playwright page."""

    def __init__(self, driver):
        self.driver = driver
        self.goto, self.reload = driver.get, driver.refresh
        driver.set_script_timeout(180)

    def evaluate(self, function):
        return self.driver.execute_script(f"return ({function})()")

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser.new_page(permissions=["clipboard-write"]), browser.version


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Selenium(driver), driver.capabilities["browserVersion"]


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = program(
        *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), "MiniBrowser"
    )
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True
    ) as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        try:
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield Selenium(driver), driver.capabilities["browserVersion"]
        finally:
            screen.terminate()


@pytest.mark.parametrize("launch", [chromium, firefox, webkit])
def test_play_resume_and_share(launch):
    server, today = FaultyServer(), date.today().isoformat()
    pictures = ROOT / ".tools" / "browsers"
    pictures.mkdir(exist_ok=True)
    with launch() as (page, version):

        def run(script):
            return page.evaluate(f"async () => {{ {PLAY_MOVES} {UNTIL} return await {script}; }}")

        for name in ("clock", "top3"):
            game = played(daily_game(name, today))
            moves = decisions(game)
            half = max(n for n in range(len(moves) // 2) if "roll" in game.position_at(n).legal())
            page.goto(f"{server.url}#/daily/{name}")
            run(f"until('.{name} [data-count]')")
            run(f"playMoves({json.dumps(moves[:half])})")
            page.reload()
            run(f"""until('[data-count="{half}"]')""")
            page.screenshot(path=pictures / f"{launch.__name__}-{name}.png")
            run(f"playMoves({json.dumps(moves)})")
            text = run("until('[data-testid=share-text]')")
            assert results_in(text)[0]["result"] == game.position.result(0)
            run("until('[data-testid=day-text]')")
            run(BUTTONS_AWAKE)
            page.click(".footer button")
            if name == "clock":
                run("until('dialog')")
                run(TYPE_NICKNAME)
                page.click("dialog .primary")
            assert run("until('.footer [role=status]')").startswith("Copied")
        page.goto(f"{server.url}#/r/{daily_code(when=today, player=5, nickname='Оля')}")
        assert "Оля" in run("until('.screen:not(.result) .standings')")
        print(f"{launch.__name__} {version}: played, resumed and shared both daily games")
    server.stop()
