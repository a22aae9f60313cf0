"""From one build to the next, with nothing lost and no two builds mixed."""

import time

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.builds import TRY_UPDATE, write_last_release, write_next_build
from tests.browser.server import cut_short, missing, serving
from tests.games import TODAY, daily_code, decisions, played
from web.packaging.paths import ROOT
from web.packaging.site import SITE

CLOCK = played(daily_game("clock", TODAY))
COUNT_TABS = "async () => (await clients.matchAll({ includeUncontrolled: true })).length"


@pytest.fixture(scope="session")
def next_build(site, tmp_path_factory):
    return write_next_build(tmp_path_factory.mktemp("builds") / "next")


def close_tab(tab):
    """Closes one of two tabs. The service worker learns of that a little later."""
    worker = tab.context.service_workers[-1]
    tab.close()
    deadline = time.monotonic() + 30
    while worker.evaluate(COUNT_TABS) > 1:
        assert time.monotonic() < deadline, "the service worker still sees the closed tab"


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
    close_tab(other)
    player.button("Update").click()
    expect(player.text("Play whenever")).to_be_visible()
    # Of the three files with new names, only the sentences have changed.
    assert {name.split("-")[1] for name in server.requests if "/" in name} == {"en"}
    assert not any("/en-" in url for url in player.cached())
    player.open("daily/clock").at_move(6)
    assert "10 turns" in player.finish(CLOCK)


def test_an_update_with_a_part_missing_or_old_leaves_the_old_build_whole(
    player, server, next_build
):
    player.open().offline_ready()
    server.site = next_build
    old_page = serving(lambda _: (SITE / "index.html").read_bytes())
    for faults in ({"index.html": old_page, "next-en": missing}, {"index.html": old_page}):
        server.faults = faults
        assert player.page.evaluate(TRY_UPDATE) == "redundant"
    server.stop()
    expect(player.reload().text("Play any time")).to_be_visible()
    assert "10 turns" in player.open("daily/clock").finish(CLOCK)


def test_the_last_release_updates_in_mid_game_past_a_broken_download_and_a_second_tab(
    player, server, next_build, tmp_path
):
    def history():
        return player.open("backup").export("CSV")

    server.site = write_last_release(tmp_path)
    player.open().offline_ready()
    expect(player.open(f"r/{daily_code('watch')}").text("newer version")).to_be_visible()
    player.restore((ROOT / "tests" / "samples" / "backup-1.jsonl").read_bytes())
    player.set_time("2027-03-01T12:00:00Z")
    game = played(daily_game("clock", "2027-03-01"))
    moves, table = decisions(game), player.page
    player.open("daily/clock").play(moves[:3])

    released = {path.name for path in tmp_path.rglob("*")}
    changed = [path for path in next_build.glob("*/*") if path.name not in released]
    server.faults[max(changed, key=lambda path: path.stat().st_size).name] = cut_short
    server.site = next_build
    server.requests.clear()
    assert table.evaluate(TRY_UPDATE) == "redundant"
    player.reload().play(moves[:5])
    server.faults.clear()
    assert table.evaluate(TRY_UPDATE) == "installed"

    player.page = home = player.context.new_page()
    player.open().button("Update").click()
    expect(player.text("Close the game’s other tabs")).to_be_visible()
    player.page = table
    player.play(moves[:7])
    before = history()
    close_tab(table)
    player.page = home
    player.button("Update").click()
    expect(player.text("Play whenever")).to_be_visible()
    player.offline_ready()
    unchanged = {
        f"runtime/{own.name}" for own in next_build.glob("runtime/*") if own not in changed
    }
    assert unchanged
    assert unchanged.isdisjoint(server.requests)
    assert len([url for url in player.cached() if "/runtime/" in url]) == 6

    server.stop()
    player.reload()
    # New columns come last.
    for row, old in zip(history().splitlines(), before.splitlines(), strict=True):
        assert row.startswith(f"{old},")
    player.open("daily/clock").at_move(7)
    assert f"{game.results[0]['turns']} turns" in player.finish(game)
