"""The bytes that a first roll and an update cost, counted as the test server sends them."""

import json
import shutil
import tempfile
import time
from pathlib import Path

from tests.bench import last_release
from tests.bench.report import against, under
from tests.browser.builds import TRY_UPDATE
from tests.browser.player import PROFILE, Player
from tests.browser.server import FaultyServer
from tests.project_copy import ProjectCopy
from web.packaging.site import SITE

UPDATE_LIMIT_MB = 0.3
# Taps Roll in the frame after it appears, and notes when the engine answers.
ROLL_AT_ONCE = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const note = () => { window.answeredAt ??= Date.now(); };
  if (String(message).includes('"play.move"')) this.addEventListener("message", note);
  postMessage.call(this, message);
};
(function look() {
  const roll = document.querySelector("[data-testid=roll]:enabled");
  if (roll) roll.click();
  else requestAnimationFrame(look);
})();"""


class CountingServer(FaultyServer):
    def __init__(self, site):
        super().__init__(site)
        self.sent = []

    def start_answer(self, request, path, status=200):
        asked_at = time.time()
        body = super().start_answer(request, path, status)
        self.sent.append((asked_at, len(body)))
        return body

    def bytes_until(self, moment):
        """A file counts whole from when it is asked for."""
        return sum(size for asked_at, size in self.sent if asked_at <= moment)


def until_first_roll(browser, site, locale, daily):
    with CountingServer(site) as server, browser.new_context(**PROFILE | {"locale": locale}) as own:
        own.add_init_script(ROLL_AT_ONCE)
        player = Player(own, server.url, None)
        player.page.goto(f"{server.url}#/daily/{daily}")
        return server.bytes_until(player.until("window.answeredAt") / 1000)


def after_update(browser, old, new):
    with CountingServer(old) as server, browser.new_context(**PROFILE) as context:
        player = Player(context, server.url, None)
        player.open().offline_ready()
        server.site = new
        server.sent.clear()
        player.reload()
        assert player.page.evaluate(TRY_UPDATE) == "installed"
        with player.page.expect_navigation():
            player.button("Update").click()
        player.offline_ready()
        return server.bytes_until(time.time())


def change_a_component(project):
    project.append("web/src/features/table/Mute.tsx", "performance.mark('changed');\n")


def change_a_style(project):
    project.append("web/src/features/table/table.css", ".changed { color: red }\n")


def change_a_sentence(project):
    for path in (project.root / "web/src/i18n/locales").glob("*.json"):
        sentences = json.loads(path.read_text("utf-8"))
        sentences["table.help"] += "."
        path.write_text(json.dumps(sentences), "utf-8")


def builds_in_turn(folder):
    """Each change's name, with the sites before and after it."""
    project = ProjectCopy(folder / "project")

    def built(name):
        failed, said = project.python("-m", "web.packaging.site")
        assert not failed, said
        return shutil.move(project.root / "dist", folder / name)

    sites = [built("unchanged")]
    for change in (change_a_component, change_a_style, change_a_sentence):
        change(project)
        sites.append(built(change.__name__))
        yield change.__name__.removeprefix("change_").replace("_", " "), *sites[-2:]
    yield "all three", sites[0], sites[-1]


def measure(browser, server):
    for locale, daily in (("en-GB", "clock"), ("uk-UA", "clock"), ("ru-RU", "top3")):
        sites = (SITE, last_release.site())
        now, then = (until_first_roll(browser, site, locale, daily) / 1e3 for site in sites)
        against(f"fetched until the first roll of {daily}, {locale[:2]}", now, then, 1, "KB")
    with tempfile.TemporaryDirectory() as folder:
        for name, old, new in builds_in_turn(Path(folder)):
            size = after_update(browser, old, new) / 1e6
            under(f"fetched after an update of {name}", size, UPDATE_LIMIT_MB, "MB")
