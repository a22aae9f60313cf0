"""The installed app: no network, and neighbours on the same origin."""

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.chromium import THRIFTY, launch_options
from tests.browser.player import BASE, PROFILE, Player
from tests.browser.server import missing, with_a_line_added
from tests.games import TODAY, daily_code, day, played
from tests.marks import own_workers
from tests.site.sizes import FIRST_SCREEN_LIMIT
from web.packaging.server import as_served
from web.packaging.site import SITE

CLOCK = played(daily_game("clock", TODAY))
ALL_NAMES = """async () => [
  ...(await caches.keys()),
  ...Object.keys(localStorage),
  ...(await indexedDB.databases()).map((db) => db.name),
]"""
OFFER_INSTALL = """() => {
  const event = new Event("beforeinstallprompt");
  event.prompt = () => { window.prompted = true; };
  dispatchEvent(event);
}"""
NEIGHBOUR = "caches.open('neighbour'); localStorage.neighbour = 1; indexedDB.open('neighbour')"


def test_after_one_visit_everything_works_with_no_server_and_a_restarted_browser(
    playwright, server, tmp_path
):
    def start(now):
        options = launch_options() | PROFILE | {"args": THRIFTY}
        context = playwright.chromium.launch_persistent_context(tmp_path, **options)
        return Player(context, server.url, now)

    player = start(f"{TODAY}T12:00:00Z")
    player.open().offline_ready()
    runtime = [name for name in server.requests if name.startswith("runtime/")]
    assert len(runtime) == len(set(runtime)) == 6
    session = player.context.new_cdp_session(player.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    session.send("Network.clearBrowserCache")
    player.context.close()
    server.stop()

    player = start(f"{day(1)}T12:00:00Z")
    player.page.goto(
        f"{server.url}?from=chat#/r/{daily_code(when=day(1), player=5, nickname='Ira')}"
    )
    player.part("accept").click()
    player.finish(played(daily_game("clock", day(1))))
    expect(player.page.locator(".standings li")).to_have_count(2)
    for language, friends in (("uk", "Друзі"), ("ru", "Друзья")):
        player.open().page.get_by_role("combobox").select_option(language)
        expect(player.link(friends).last).to_be_visible()
    assert player.errors == []
    player.context.close()


def test_it_claims_to_be_ready_offline_only_when_every_file_is_cached(player, server):
    server.faults["uk-"] = missing
    expect(player.open().text("files for offline play could not be saved")).to_be_visible()
    expect(player.page.get_by_text("Ready to play offline")).to_have_count(0)
    server.faults.clear()
    player.reload().offline_ready()

    evicted = {player.evict("/ru-"), player.evict("/library-")}
    player.reload().offline_ready()
    assert evicted <= set(player.cached())


def test_a_page_that_the_host_has_edited_works_offline(player, server):
    server.faults["index.html"] = with_a_line_added
    player.open().offline_ready()
    server.stop()
    expect(player.reload().text("Play any time")).to_be_visible()


@own_workers
def test_only_things_named_after_our_path_are_touched(player):
    player.open().page.evaluate(f"async () => {{ {NEIGHBOUR}; }}")
    player.open().offline_ready()
    player.open("daily/clock").finish(CLOCK)
    player.open("backup").button("Erase everything").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(player.text("Everything is erased")).to_be_visible()
    names = player.page.evaluate(ALL_NAMES)
    foreign = [name for name in names if not name.startswith(f"diceoclock:{BASE}:")]
    assert foreign == ["neighbour"] * 3
    assert (
        player.page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")
        == player.url
    )


def test_installing_is_offered_once_and_persistent_storage_is_asked_for(player):
    player.context.add_init_script(
        "navigator.storage.persist = async () => { window.asked = true; }"
    )
    player.open("daily/clock").page.evaluate(OFFER_INSTALL)
    expect(player.button("Install")).to_have_count(0)
    player.finish(CLOCK)
    player.button("Install").click()
    player.until("window.prompted && window.asked")
    player.reload().part("share-text").wait_for(state="attached")
    player.page.evaluate(OFFER_INSTALL)
    expect(player.button("Install")).to_have_count(0)


@own_workers
def test_the_first_screen_waits_for_nothing_but_its_own_few_files(new_player):
    player = new_player(None, locale="uk-UA").open()
    needed = player.page.evaluate(
        """() => { const [{ startTime }] = performance.getEntriesByName("first-screen");
          return performance.getEntriesByType("resource")
            .filter((file) => file.responseEnd <= startTime).map((file) => file.name); }"""
    )
    files = [SITE / "index.html", *(SITE / url.removeprefix(player.url) for url in needed)]
    assert sum(len(as_served(file)) for file in files) <= FIRST_SCREEN_LIMIT
    expect(player.text("Циферблат дня")).to_be_visible()


@pytest.mark.long
def test_the_dev_site_plays_on_stock_pyodide_with_micropip(player, server, dev_site):
    server.site = dev_site
    assert "10 turns" in player.open("daily/clock").finish(CLOCK)
    installed = player.page.workers[0].evaluate(
        "pyodide.runPython('import micropip; str(micropip.list())')"
    )
    assert "diceoclock" in installed
