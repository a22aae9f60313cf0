"""From the database's version 1, in a real browser. web/src/data tests what is moved."""

import json

from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.builds import write_last_release
from tests.games import TODAY, decisions, played
from web.packaging.paths import ROOT
from web.packaging.site import SITE

CLOCK = played(daily_game("clock", TODAY))
# Stores a profile as version 1 did, and leaves the connection open as `db`.
STORE_VERSION_1 = """async ({ localStorage: values, indexedDB: stores }) => {
  const name = (thing) => `diceoclock:${new URL(".", location).pathname}:${thing}`;
  const opening = indexedDB.open(name("data"), 1);
  opening.onupgradeneeded = () => {
    const indexes = { summaries: ["game", "date", "started"], results: ["date", "player", "seed"] };
    for (const [store, rows] of Object.entries(stores)) {
      const keyPath = store === "results" ? "code" : "id";
      const made = opening.result.createObjectStore(store, { keyPath });
      for (const index of indexes[store] ?? []) made.createIndex(index, index);
      for (const row of rows) made.put(row);
    }
  };
  window.db = await new Promise((ok) => { opening.onsuccess = () => ok(opening.result); });
  for (const [key, text] of Object.entries(values)) localStorage.setItem(name(key), text);
}"""

# Chromium remembers the room that it last saw, and asks for the quota again once that is used up.
USE_UP_ROOM = """async () => {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("rows", { autoIncrement: true });
  await new Promise((ok) => { opening.onsuccess = ok; });
  for (let size = 65536; size; ) {
    const writing = opening.result.transaction("rows", "readwrite");
    writing.objectStore("rows").add(crypto.getRandomValues(new Uint8Array(size)));
    await new Promise((ok) => { writing.oncomplete = writing.onabort = ok; });
    if (writing.error) size >>= 1;
  }
}"""


def sample(name):
    return json.loads((ROOT / "tests" / "samples" / f"{name}.json").read_text("utf-8"))


def tab_with(player, profile):
    """A blank tab of the site, which has stored this sample and holds its connection."""
    tab = player.context.new_page()
    blank = {"body": "<link rel=icon href=data:,>", "content_type": "text/html"}
    tab.route("**/old", lambda route: route.fulfill(**blank))
    tab.goto(f"{player.url}old")
    tab.evaluate(STORE_VERSION_1, sample(profile))
    return tab


def shows_what_58d61eb_showed(player):
    shown = sample("stored-58d61eb-shown")
    names = player.open("friends/people").page.locator("section .line bdi")
    friends = sorted(own["name"] for own in shown["people"] if not own["removed"])
    expect(names).to_have_count(len(friends))
    assert sorted(names.all_inner_texts()) == friends
    rows = player.open("friends/day/clock").page.locator(".standings .name")
    table = sorted(row["name"] for row in shown["tables"][f"clock/{TODAY}"])
    expect(rows).to_have_count(len(table))
    assert sorted(rows.all_inner_texts()) == table
    player.open().has_streak(shown["streak"])
    expect(player.link("Today’s TOP 3")).to_contain_text("Your game is waiting")


def test_a_profile_of_58d61eb_opens_whole_once_a_blocking_tab_has_closed(player):
    old = tab_with(player, "stored-58d61eb")
    notice = player.open().page.get_by_role("alert")
    expect(notice).to_contain_text("Another tab has an older version of the game open. Close it")
    old.close()
    expect(notice).to_have_count(0)
    shows_what_58d61eb_showed(player)
    assert player.rows("receipts") == []


def test_with_the_quota_used_up_the_profile_shows_and_is_moved_once_there_is_room(player):
    player.limit_storage(500_000)
    with tab_with(player, "stored-58d61eb") as old:
        player.limit_storage(1)
        old.evaluate(USE_UP_ROOM)
    shows_what_58d61eb_showed(player)
    notice = player.page.get_by_role("alert")
    expect(notice).to_contain_text("Not being saved")
    player.limit_storage(None)
    expect(notice).to_have_count(0)
    assert player.rows("notes", "migrated") == [True]
    shows_what_58d61eb_showed(player.reload())


def test_the_first_releases_profile_keeps_its_game_its_theme_and_its_friends(player):
    tab_with(player, "profile-1").close()
    player.open().has_streak(3)
    expect(player.link("Continue: TOP 3")).to_contain_text("This game: 5 : 5")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "light")
    player.until("!Object.keys(localStorage).join().includes('roster')")
    player.page.evaluate("localStorage.clear()")
    player.reload().has_streak(3)
    people = player.open("friends/people").page.locator("section .line bdi")
    expect(people).to_have_text(["Сестра", "Max"])
    player.open("daily/top3").at_move(6)


def test_a_tab_of_58d61eb_that_stays_open_cannot_write_after_the_upgrade(player, server, tmp_path):
    # Without a service worker each tab runs the build that the server has at the time.
    player.context.add_init_script("delete Navigator.prototype.serviceWorker")
    server.site = write_last_release(tmp_path)
    old, moves = player.open("daily/clock").page, decisions(CLOCK)
    player.play(moves[:2])
    player.at_move(2)

    server.site = SITE
    player.page = player.context.new_page()
    # The browser has cached the old page.
    player.open("daily/clock").reload().at_move(2)
    player.open("friends/people").button("Your devices").wait_for()
    old.get_by_test_id(moves[2]).click()
    expect(old.get_by_role("alert")).to_contain_text("Not being saved")
    assert player.stored_moves(f"daily-clock-{TODAY}") == CLOCK.moves[:2]
    player.open("daily/clock").play(moves[:4])
    assert player.stored_moves(f"daily-clock-{TODAY}") == CLOCK.moves[:4]
