from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import THRIFTY, launch_options, obtain
from tests.browser.player import PROFILE, Player
from tests.browser.server import FaultyServer
from tests.games import TODAY
from tests.site.shipped import serving

NOON = f"{TODAY}T12:00:00Z"
SHARED_PYTHON = Path(__file__).with_name("shared-python.js").read_text("utf-8")
# A transparent page is laid out and takes taps as usual, but the browser does not paint it.
UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 }");"""
# The page still builds its sounds, but the browser does not compute them.
UNHEARD = """AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 1, 8000); }
  async close() {}
};"""
# It would download and unpack Python, for offline play.
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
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
    with FaultyServer() as running:
        yield running


@pytest.fixture(scope="session")
def shared_server(site):
    with FaultyServer() as running:
        yield running


@pytest.fixture(scope="session")
def shared_python(shipped):
    """A script that connects a page to it. The engine keeps nothing but caches between calls."""
    with serving(*shipped) as address:
        yield f"{SHARED_PYTHON}; useSharedPython('{address}');"


@pytest.fixture
def new_player(browser, request):
    """Makes players with empty profiles of their own. A console error fails the test.

    If the test uses `server`, each has a service worker and starts its `own_python`, as on a
    first visit. Otherwise they have no service worker, and share a Python that is already running.
    A test that looks at pixels or colours asks for a `painted` page,
    and one of sound for `heard`.
    """
    own_workers = "server" in request.fixturenames
    server = request.getfixturevalue("server" if own_workers else "shared_server")
    players = []

    def make(now=NOON, own_python=own_workers, painted=False, heard=False, **profile):
        context = browser.new_context(**PROFILE | profile)
        if not own_workers:
            context.add_init_script(NO_SERVICE_WORKER)
        if not own_python:
            context.add_init_script(request.getfixturevalue("shared_python"))
        if not painted:
            context.add_init_script(UNPAINTED)
        if not heard:
            context.add_init_script(UNHEARD)
        players.append(Player(context, server.url, now))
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
