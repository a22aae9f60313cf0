import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import THRIFTY, launch_options, obtain
from tests.browser.player import PROFILE, Player
from tests.browser.server import FaultyServer

# How the browser itself reports a request that a fault has spoilt.
SPOILT_REQUEST = ("Failed to load resource", "A bad HTTP response code")


@pytest.fixture(scope="session")
def playwright():
    obtain()
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**launch_options(), args=THRIFTY)


@pytest.fixture
def server(site):
    running = FaultyServer()
    yield running
    running.stop()


@pytest.fixture
def new_player(browser, server):
    """Makes players with profiles of their own. A console error fails the test."""
    players = []

    def make(now="2027-01-01T12:00:00+00:00", **profile):
        players.append(Player(browser.new_context(**PROFILE | profile), server.url, now))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    errors = [error for player in players for error in player.errors]
    excused = SPOILT_REQUEST if server.was_faulty else ()
    assert [error for error in errors if not error.startswith(excused)] == []


@pytest.fixture
def player(new_player):
    return new_player()
