"""What a player meets when the owner publishes a new build, or moves the site."""

import shutil

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.server import missing, serving
from tests.games import TODAY, played
from web.packaging.site import SITE, write_service_worker

pytestmark = pytest.mark.long

# Resolves once the service worker has answered, and so has answered the page's earlier question.
ASK_IF_GONE = """() => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  navigator.serviceWorker.controller.postMessage("gone", [port2]);
})"""


def build_renaming(name, folder):
    """Another build, in which this file has a new name, and so has the script that names it."""
    site = shutil.copytree(SITE, folder)
    for old in [*site.glob(name), *site.glob("assets/index-*.js")]:
        new = old.rename(old.with_name(f"next-{old.name}"))
        for path in [site / "index.html", *site.glob("assets/*.js")]:
            path.write_bytes(path.read_bytes().replace(old.name.encode(), new.name.encode()))
    write_service_worker(site)
    return site


@pytest.mark.parametrize("name", ["assets/main-*.js", "assets/screens-*.js"])
def test_a_build_published_during_a_first_visit_is_named_and_loaded(
    new_player, server, tmp_path, name
):
    published = build_renaming(name, tmp_path / "next")

    def publish(server, request, path):
        server.site = published
        server.faults.clear()
        missing(server, request, path)

    player = new_player()
    server.faults[next(SITE.glob(name)).name] = publish
    player.page.goto(f"{player.url}#/daily/clock")
    expect(player.page.get_by_role("alert")).to_contain_text("A new version has just come out")
    player.button("Try again").click()
    player.part("roll").click()
    expect(player.part("bank")).to_have_text("12")


def test_an_address_that_is_gone_is_told_at_home_and_beside_a_link(new_player, server):
    player = new_player(own_python=False)
    player.open().offline_ready()
    portal = serving(lambda _: b"Sign in to the Wi-Fi")
    for fault in (portal, lambda server, request, path: request.send_error(503)):
        server.faults[""] = fault
        assert player.reload().page.evaluate(ASK_IF_GONE) is None
        expect(player.part("address-gone")).to_have_count(0)

    server.faults[""] = missing
    player.open("daily/clock").finish(played(daily_game("clock", TODAY)))
    expect(player.part("dead-links")).to_contain_text("will not open")
    player.open().part("address-backup").click()
    expect(player.part("address-gone")).to_contain_text("import the backup there")
    assert f"daily-clock-{TODAY}" in player.export()

    server.faults[""] = portal
    assert player.open().reload().page.evaluate(ASK_IF_GONE) is None
    expect(player.part("address-gone")).to_be_visible()
    server.faults.clear()
    expect(player.reload().part("address-gone")).to_have_count(0)
