"""Python's snapshot under a real quota."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import THRIFTY, launch_options
from tests.browser.player import BASE, PROFILE, Player
from tests.browser.test_loading import IN_THE_WORKER
from tests.marks import own_workers

pytestmark = [own_workers, pytest.mark.long]

SNAPSHOTS = f"async () => (await (await caches.open('diceoclock:{BASE}:snapshot')).keys()).length"
# Tells the page when a cache refuses a write of the engine's worker.
NOTE_REFUSALS = """const { put } = Cache.prototype;
Cache.prototype.put = function (...given) {
  return put.apply(this, given).catch((error) => {
    new BroadcastChannel("refusals").postMessage(error.name);
    throw error;
  });
};"""


def test_the_snapshot_is_not_kept_under_a_quota_of_45_mb(player):
    player.context.add_init_script(IN_THE_WORKER.replace("SCRIPT", json.dumps(NOTE_REFUSALS)))
    player.context.add_init_script(
        'new BroadcastChannel("refusals").onmessage = ({ data }) => { window.refused = data; };'
    )
    player.limit_storage(45_000_000)
    player.open().offline_ready()
    assert player.until("window.refused") == "QuotaExceededError"
    assert player.page.evaluate(SNAPSHOTS) == 0
    player.open("daily/clock").play(["roll"])
    assert len(player.stored("games")) == 1


def test_the_snapshot_gives_way_to_a_save(playwright, server, tmp_path):
    def start():
        options = launch_options() | PROFILE | {"args": THRIFTY}
        return Player(
            playwright.chromium.launch_persistent_context(tmp_path, **options), server.url
        )

    player = start()
    player.open().offline_ready()
    deadline = time.monotonic() + 30
    while not player.page.evaluate(SNAPSHOTS):
        assert time.monotonic() < deadline, "no snapshot was kept"
    # A running Chromium trusts for a while the room that it last found.
    player.context.close()
    player = start()
    player.limit_storage(17_000_000)
    player.page.goto(f"{server.url}licences.txt")
    assert player.page.evaluate(SNAPSHOTS) == 1
    player.open("daily/clock").play(["roll"])
    player.at_move(1)
    assert (len(player.stored("games")), player.page.evaluate(SNAPSHOTS)) == (1, 0)
    expect(player.page.get_by_text("Not being saved")).to_have_count(0)
    player.context.close()
