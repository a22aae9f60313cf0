"""One person with one browser profile."""

import json
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tests.games import TODAY, backup_of, decisions, free_record
from web.packaging.paths import WEB

BASE = "/dice-oclock/"
PHONE = {"width": 360, "height": 640}
PLAY_MOVES = Path(__file__).with_name("play-moves.js").read_text()
PROFILE = {
    "viewport": PHONE,
    "locale": "en-GB",
    "timezone_id": "UTC",
    "color_scheme": "dark",
    "reduced_motion": "reduce",
    "permissions": ["clipboard-read", "clipboard-write"],
}
OUR_CACHE = "(await caches.open(`diceoclock:${location.pathname}:files`))"
READ_ROWS = """async ([store, prefix]) => {
  const name = `diceoclock:${location.pathname}:data`;
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result); });
  const db = await done(indexedDB.open(name));
  const keys = IDBKeyRange.bound(prefix, `${prefix}\\uffff`);
  const rows = await done(db.transaction(store).objectStore(store).getAll(keys));
  db.close();
  return rows;
}"""
# In any language, and in the last release too.
IMPORTED = "[role=status] > .good, .good[role=status]:not(:empty)"
# Preact runs a component's effects after the frame that draws it.
TWO_FRAMES = "() => new Promise((ok) => requestAnimationFrame(() => requestAnimationFrame(ok)))"
# A little more than the time for which a button ignores a second tap, and the dice tumble.
TAP_MS = 450

expect.set_options(timeout=30_000)


def sentence(language, key):
    """Up to its first blank."""
    files = (WEB / "src").glob(f"**/locales/{language}.json")
    found = {k: v for path in files for k, v in json.loads(path.read_text("utf-8")).items()}
    return found[key].partition("{")[0].strip()


class Player:
    def __init__(self, context, url, now=f"{TODAY}T12:00:00+00:00"):
        self.context = context
        self.url = url
        self.errors = []
        self.devtools = None
        context.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        if now:
            self.set_time(now)
        self.page = context.new_page()

    def set_time(self, moment):
        """The date stays at this moment. The page's timers run as usual."""
        self.now = datetime.fromisoformat(moment)
        self.context.clock.set_fixed_time(self.now)

    @contextmanager
    def timers_stopped(self):
        """For what must happen within a moment of the page's time, however slow the machine."""
        self.context.clock.pause_at(self.now + timedelta(milliseconds=50))
        yield
        self.context.clock.resume()
        self.context.clock.set_fixed_time(self.now)

    def skip_tap_delay(self):
        self.context.clock.fast_forward(TAP_MS)

    def until(self, script, arg=None):
        """Waits for a truthy value. A promise always is one, so the script must not be async."""
        return self.page.wait_for_function(script, arg=arg, polling=20).json_value()

    def until_present(self, selector):
        """Playwright's own wait would look only every half second."""
        self.until("(selector) => Boolean(document.querySelector(selector))", selector)

    def open(self, route=""):
        self.page.goto(f"{self.url}#/{route}")
        return self.ready()

    def ready(self):
        self.until_present("html[data-engine=ready]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def offline_ready(self):
        assert self.page.evaluate("'serviceWorker' in navigator"), "mark the test `own_workers`"
        expect(self.text("Ready to play offline")).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def in_dialog(self, name):
        return self.page.get_by_role("dialog").get_by_role("button", name=name)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def text(self, text):
        return self.page.get_by_text(text).filter(visible=True).first

    def part(self, test_id):
        return self.page.get_by_test_id(test_id)

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def at_move(self, count):
        self.until_present(f'[data-count="{count}"][aria-busy=false]')

    def play(self, moves):
        """Plays from wherever the table is. `moves` starts with the game's first move."""
        self.page.evaluate(f"(moves) => {{ {PLAY_MOVES}; return playMoves(moves); }}", moves)

    def finish(self, game):
        """Plays a game as the engine did, and returns the text to share."""
        moves = game.moves if game.setup.real_dice else decisions(game)
        # One more than there is, so that the player skips the last move's moment too.
        self.play([*moves, None])
        return self.part("share-text").inner_text()

    def unfold(self):
        """Opens a result's details, unless they are open."""
        if self.page.locator(".folded").get_attribute("open") is None:
            self.part("details").click()
        return self

    def deal(self, seed):
        """Makes the browser's next 128 random bits these."""
        self.page.evaluate(
            """(bytes) => {
              const real = crypto.getRandomValues.bind(crypto);
              crypto.getRandomValues = (array) =>
                array.length === bytes.length ? (array.set(bytes), array) : real(array);
            }""",
            list(bytes.fromhex(seed)),
        )

    def upload(self, content, name="file.txt"):
        data = content.encode() if isinstance(content, str) else content
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.locator("input[type=file]").set_input_files(file)

    def restore(self, backup):
        self.open("backup").upload(backup)
        self.part("import-apply").click()
        expect(self.page.locator(IMPORTED)).to_be_visible()
        return self

    def export(self, button="Export a backup"):
        with self.page.expect_download() as download:
            self.button(button).last.click()
        return Path(download.value.path()).read_text("utf-8")

    def paste(self, text):
        self.open("paste")
        self.page.get_by_role("textbox").fill(text)
        expect(self.text("found")).to_be_visible()

    def named(self, nickname):
        self.open("settings").page.get_by_label("Nickname").fill(nickname)
        return self

    def lay_flat(self):
        """As if a flat table had been chosen before."""
        memory = json.dumps({"flat": True, "flatAlone": True})
        self.context.add_init_script(f"localStorage['diceoclock:{BASE}:memory'] ??= '{memory}'")
        return self

    def follow(self, message):
        """Opens the link that a message ends in."""
        self.page.goto(message.split()[-1])
        return self.ready()

    def copied(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def rows(self, store, prefix=""):
        return self.page.evaluate(READ_ROWS, [store, prefix])

    def stored(self, kind):
        """The facts of one kind, from every origin. Games under way come first."""
        under_way = [row["game"] for row in self.rows("playing")] if kind == "games" else []
        return under_way + [fact for row in self.rows("facts", f"{kind}/") for fact in row]

    def until_stored(self, kind):
        deadline = time.monotonic() + 30
        while not self.stored(kind):
            assert time.monotonic() < deadline, f"nothing is stored under {kind}"

    def stored_moves(self, record_id):
        record = next(row["record"] for row in self.stored("games") if row["id"] == record_id)
        return json.loads(record)["moves"].split()

    def has_streak(self, days):
        expect(self.part("streak")).to_have_text(str(days))

    def seat_at(self, game):
        """Opens a free game with the id `game`, where the engine left it."""
        self.restore(backup_of([free_record("game", game)]))
        self.open("game/game").at_move(len(game.moves))
        return self

    def cached(self):
        return self.page.evaluate(f"async () => (await {OUR_CACHE}.keys()).map(({{ url }}) => url)")

    def evict(self, part):
        """Drops the cached file that has this in its address, as a browser may."""
        url = next(url for url in self.cached() if part in url)
        self.page.evaluate(f"async (url) => {OUR_CACHE}.delete(url)", url)
        return url

    def limit_storage(self, size):
        """Sets the site's real quota in bytes. `None` gives it the usual one again."""
        quota = {"origin": self.url.removesuffix(BASE)} | ({"quotaSize": size} if size else {})
        # The limit lasts only as long as the session that set it.
        self.devtools = self.devtools or self.context.new_cdp_session(self.page)
        self.devtools.send("Storage.overrideQuotaForOrigin", quota)

    def is_uncovered(self, locator):
        """Whether all of it is on the screen without scrolling, and above the footer."""
        box, footer = locator.bounding_box(), self.page.locator(".footer").bounding_box()
        return box["y"] >= 0 and box["y"] + box["height"] <= footer["y"]

    def scrolls(self):
        return self.page.evaluate("document.documentElement.scrollHeight > innerHeight")
