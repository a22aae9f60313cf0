"""From one build to the next, with nothing lost and no two builds mixed."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.builds import TRY_UPDATE, write_first_release
from tests.browser.server import cut_short, missing, serving
from tests.games import TODAY, decisions, played
from web.packaging.paths import ROOT
from web.packaging.site import SITE, write_service_worker

CLOCK = played(daily_game("clock", TODAY))


@pytest.fixture(scope="module")
def next_build(site, tmp_path_factory):
    """The site with one sentence changed, which renames the files that lead to it."""
    site = shutil.copytree(site, tmp_path_factory.mktemp("builds") / "next")
    for path in [site / "index.html", *site.glob("assets/*.js*")]:
        text = path.read_text("utf-8").replace("Play any time", "Play whenever")
        for prefix in ("index", "screens", "en"):
            old = next(SITE.glob(f"assets/{prefix}-*.js*")).name
            text = text.replace(old, f"next-{old}")
            if path.name == old:
                path.unlink()
                path = path.with_name(f"next-{old}")
        path.write_text(text, "utf-8")
    write_service_worker(site)
    return site


def test_an_update_waits_for_the_game_and_keeps_the_runtime(player, server, next_build):
    player.open().offline_ready()
    player.open("daily/clock").play(decisions(CLOCK)[:4])
    server.site = next_build
    server.requests.clear()
    assert player.page.evaluate(TRY_UPDATE) == "installed"
    player.reload().play(decisions(CLOCK)[:6])
    expect(player.open().text("Play any time")).to_be_visible()

    other = player.context.new_page()
    other.goto(player.url)
    player.button("Update").click()
    expect(player.text("Close the game’s other tabs")).to_be_visible()
    other.close()
    player.button("Update").click()
    expect(player.text("Play whenever")).to_be_visible()
    assert not any(name.startswith("runtime/") for name in server.requests)
    assert not any("/en-" in url for url in player.cached())
    player.open("daily/clock").at_move(6)
    assert "10 turns" in player.finish(CLOCK)


def test_an_update_with_a_part_missing_or_old_leaves_the_old_build_whole(
    player, server, next_build
):
    player.open().offline_ready()
    server.site = next_build
    old_page = serving(lambda _: (SITE / "index.html").read_bytes())
    for faults in ({"index.html": old_page, "next-screens": missing}, {"index.html": old_page}):
        server.faults = faults
        assert player.page.evaluate(TRY_UPDATE) == "redundant"
    server.stop()
    expect(player.reload().text("Play any time")).to_be_visible()
    assert "10 turns" in player.open("daily/clock").finish(CLOCK)


def test_the_first_release_updates_in_mid_game_past_a_broken_download_and_a_second_tab(
    player, server, tmp_path
):
    def entries():
        return [json.loads(line) for line in player.open("backup").export().splitlines()]

    server.site = write_first_release(tmp_path)
    player.open().offline_ready()
    player.open("backup").upload((ROOT / "tests" / "samples" / "backup-1.jsonl").read_bytes())
    player.page.locator("dialog .primary").click()
    expect(player.page.locator("p.good[role=status]")).not_to_be_empty()
    player.set_time("2027-03-01T12:00:00Z")
    game = played(daily_game("clock", "2027-03-01"))
    moves, table = decisions(game), player.page
    player.open("daily/clock").play(moves[:3])

    server.site = SITE
    server.requests.clear()
    server.faults["engine-"] = cut_short
    assert table.evaluate(TRY_UPDATE) == "redundant"
    player.reload().play(moves[:5])
    server.faults.clear()
    assert table.evaluate(TRY_UPDATE) == "installed"

    player.page = home = player.context.new_page()
    player.open().button("Update").click()
    expect(player.text("Close the game’s other tabs")).to_be_visible()
    player.page = table
    player.play(moves[:7])
    before = entries()
    table.close()
    player.page = home
    player.button("Update").click()
    expect(player.text("Play any time")).to_be_visible()
    player.offline_ready()
    assert [name for name in server.requests if "pyodide" in name] == []
    assert len([url for url in player.cached() if "/runtime/" in url]) == 5

    server.stop()
    player.reload()
    before[1]["settings"] |= {"animal": "fox", "ghosts": True}
    assert entries() == before
    player.open("daily/clock").at_move(7)
    assert f"{game.results[0]['turns']} turns" in player.finish(game)
