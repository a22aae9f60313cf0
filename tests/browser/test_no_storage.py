"""A whole daily where the browser holds its services back: cookies blocked, or in a frame."""

import json

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.chromium import THRIFTY, launch_options
from tests.browser.conftest import UNHEARD, UNPAINTED
from tests.browser.links import results_in
from tests.browser.player import PROFILE, Player, sentence
from tests.browser.server import FaultyServer
from tests.games import TODAY, played

CLOCK = played(daily_game("clock", TODAY))
NOTICE = sentence("en", "storage.refused")
NO_COOKIES = {"default_content_setting_values": {"cookies": 2}}
NO_THIRD_PARTY_COOKIES = {"cookie_controls_mode": 1}
# Chrome before 115 gives such a frame no storage. Later it has its own, apart from the site's.
UNPARTITIONED = [
    f"{switch},ThirdPartyStoragePartitioning" if "disable-features" in switch else switch
    for switch in THRIFTY
]
# Firefox refuses a channel when cookies are blocked, and any of these may throw when it is read.
ALL_THROW = """{
  const get = () => { throw new DOMException("The operation is insecure.", "SecurityError"); };
  for (const name of ["indexedDB", "localStorage", "caches"])
    Object.defineProperty(window, name, { get });
  Object.defineProperty(navigator, "serviceWorker", { get });
  BroadcastChannel = class { constructor() { get(); } };
}"""
SANDBOX = 'sandbox="allow-scripts allow-same-origin"'


@pytest.fixture
def player_with(playwright, shared_server, tmp_path):
    """Starts a browser whose profile has these preferences. A console error fails the test."""
    players = []

    def start(preferences, switches=THRIFTY):
        file = tmp_path / "profile" / "Default" / "Preferences"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps({"profile": preferences}))
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile", **launch_options(), args=switches, **PROFILE
        )
        context.add_init_script(UNPAINTED)
        context.add_init_script(UNHEARD)
        players.append(Player(context, shared_server.url))
        return players[-1]

    yield start
    for player in players:
        player.context.close()
        assert player.errors == []


@pytest.fixture
def other_site(tmp_path):
    (tmp_path / "other").mkdir()
    with FaultyServer(tmp_path / "other") as running:
        yield running


def enter_frame(player, other_site, attributes=""):
    """From here on, the player's page is a frame with the daily. Returns the tab around it."""
    (other_site.site / "index.html").write_text(
        f"""<link rel="icon" href="data:,"><body style="margin: 0">
        <iframe src="{player.url}#/daily/clock" {attributes} width="350" height="620"></iframe>"""
    )
    tab = player.page
    # A test's script counts as a tap, so none runs in the frame until the page has started Python.
    with tab.expect_worker():
        # Another port alone would be the same site.
        tab.goto(other_site.url.replace("127.0.0.1", "localhost"))
    player.page = tab.frames[1]
    return tab


def play_and_send(player, tab):
    player.ready().finish(CLOCK)
    player.button("Share the day").click()
    player.page.get_by_label("Nickname").press("Enter")
    expect(player.page.locator("dialog :invalid").last).to_be_focused()
    player.page.get_by_label("Nickname").fill("Оля")
    player.page.get_by_label("Nickname").press("Enter")
    expect(player.text("Copied")).to_be_visible()
    [sent] = results_in(tab.evaluate("navigator.clipboard.readText()"))
    assert (sent["nickname"], sent["date"]) == ("Оля", TODAY)
    assert sent["result"] == CLOCK.position.result(0)


def play_under_the_notice(player, tab):
    expect(player.text(NOTICE)).to_be_visible()
    expect(player.part("roll")).to_be_visible()
    play_and_send(player, tab)
    expect(player.text(NOTICE)).to_be_visible()


def test_with_cookies_blocked_the_daily_plays_under_a_notice(player_with):
    player = player_with(NO_COOKIES).open("daily/clock")
    play_under_the_notice(player, player.page)


def test_where_services_throw_at_once_the_daily_plays_under_a_notice(player):
    player.context.add_init_script(ALL_THROW)
    play_under_the_notice(player.open("daily/clock"), player.page)


@pytest.mark.parametrize("attributes", ["", SANDBOX], ids=["plain", "sandboxed"])
def test_in_a_frame_without_storage_the_daily_plays_under_a_notice(
    player_with, other_site, attributes
):
    player = player_with(NO_THIRD_PARTY_COOKIES, UNPARTITIONED)
    play_under_the_notice(player, enter_frame(player, other_site, attributes))


@pytest.mark.long
def test_a_frame_with_storage_of_its_own_keeps_the_daily_and_shows_no_notice(
    player_with, other_site
):
    player = player_with(NO_THIRD_PARTY_COOKIES)
    play_and_send(player, enter_frame(player, other_site, SANDBOX))
    expect(player.text(NOTICE)).to_have_count(0)
    assert player.stored_moves(f"daily-clock-{TODAY}") == CLOCK.moves
    # The frame may not read the clipboard, so Paste opens the place to paste.
    player.page.evaluate("location.hash = '#/'")
    player.button("Paste").click()
    expect(player.page.get_by_role("textbox")).to_be_visible()
