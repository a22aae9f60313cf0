"""Nothing is lost and nothing is falsely claimed: the journeys. web/src/data tests the logic."""

import json
from pathlib import Path

from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.player import TWO_FRAMES
from tests.browser.test_faults import FULL
from tests.games import (
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    daily_result,
    day,
    decisions,
    played,
)

SAMPLES = Path(__file__).parents[1] / "samples"
CLOCK = played(daily_game("clock", TODAY))
OLD_PHONE = backup_of(
    [daily_record("clock", day(-back)) for back in range(3)],
    [daily_result(player=2, nickname="Ira")],
    settings={"nickname": "Оля"},
)
# The first release's database, connection and lock, as a tab of it holds them.
AS_FIRST_RELEASE = """async ({ localStorage: values, indexedDB: stores }) => {
  const name = (thing) => `diceoclock:${new URL(".", location).pathname}:${thing}`;
  const opening = indexedDB.open(name("data"), 1);
  opening.onupgradeneeded = () => {
    const indexes = { summaries: ["game", "date", "started"], results: ["date", "player", "seed"] };
    for (const store of Object.keys(stores)) {
      const keyPath = store === "results" ? "code" : "id";
      const made = opening.result.createObjectStore(store, { keyPath });
      for (const index of indexes[store] ?? []) made.createIndex(index, index);
    }
  };
  const db = await new Promise((ok) => { opening.onsuccess = () => ok(opening.result); });
  db.onversionchange = () => db.close();
  navigator.locks.request(name("engine-0"), () => new Promise(() => {}));
  window.write = async (values, stores) => {
    const transaction = db.transaction(Object.keys(stores), "readwrite");
    for (const [store, rows] of Object.entries(stores))
      for (const row of rows) transaction.objectStore(store).put(row);
    await new Promise((ok) => { transaction.oncomplete = ok; });
    for (const [key, text] of Object.entries(values)) localStorage.setItem(name(key), text);
  };
  await write(values, stores);
}"""
WATCH_CONNECTIONS = """window.connections = new Set();
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  connections.add(this);
  if (window.unreadable) throw new DOMException("The connection is lost", "UnknownError");
  return transaction.apply(this, given);
};"""
HOLD_REPLAY = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (text) {
  const send = () => postMessage.call(this, text);
  if (window.holding && String(text).includes("replay_results")) window.release = send;
  else send();
};"""


def in_dialog(player, name):
    return player.page.get_by_role("dialog").get_by_role("button", name=name)


def test_the_first_releases_profile_opens_whole_beside_a_tab_that_still_writes(player):
    profile = json.loads((SAMPLES / "profile-1.json").read_text("utf-8"))
    old = player.context.new_page()
    old.route(
        "**/old",
        lambda route: route.fulfill(body="<link rel=icon href=data:,>", content_type="text/html"),
    )
    old.goto(f"{player.url}old")
    old.evaluate(AS_FIRST_RELEASE, profile)
    player.open().has_streak(3)
    expect(player.link("Continue: TOP 3")).to_contain_text("This game: 5 : 5")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "light")
    released = (SAMPLES / "profile-1-backup.jsonl").read_text("utf-8")
    entries = [json.loads(line) for line in released.splitlines()]
    entries[1]["settings"] |= {"animal": "fox", "ghosts": True}
    assert [json.loads(line) for line in player.open("backup").export().splitlines()] == entries

    player.open("friends")
    roster = json.loads(profile["localStorage"]["roster"])
    roster["friends"].append(roster["friends"][0] | {"player": 6, "name": "Late"})
    rows = {"results": [daily_result(player=6, nickname="Ira")]}
    old.evaluate("([values, rows]) => write(values, rows)", [{"roster": json.dumps(roster)}, rows])
    expect(player.page.locator(".standings .name")).to_contain_text(["Late"])
    old.close()
    player.reload().page.wait_for_function("!Object.keys(localStorage).join().includes('roster')")
    player.page.evaluate("localStorage.clear()")
    player.open().reload().has_streak(3)
    people = player.open("friends/people").page.locator("section .line bdi")
    expect(people).to_have_text(["Сестра", "Max", "Late"])
    player.open("daily/top3").at_move(6)


def test_a_backup_is_restored_onto_a_used_phone_and_undone_after_a_reload(player):
    player.set_time(f"{TODAY}T15:00:00Z")
    player.open("daily/clock").play(decisions(CLOCK)[:1])
    table = player.page
    player.page = player.context.new_page()
    player.open("backup").part("import-file").wait_for(state="attached")
    player.upload(OLD_PHONE)
    expect(player.page.get_by_role("dialog")).to_contain_text(
        "Clock · 1 January 2027 · in progress: replaced"
    )
    with player.timers_stopped():
        player.part("import-apply").dblclick()
    expect(player.text("The backup is imported")).to_be_visible()
    expect(table.get_by_test_id("share-text")).to_contain_text(daily_code(player=1, nickname="Оля"))
    player.open().has_streak(3)

    player.open("backup").reload().button("Undo the last import").click()
    in_dialog(player, "Take it back").click()
    expect(player.text("The import is undone")).to_be_focused()
    expect(table.get_by_test_id("bank")).to_have_text("12")
    expect(player.open().text("Your game is waiting")).to_be_visible()
    player.has_streak(0)


def test_a_phone_that_has_shared_is_asked_who_it_is(player):
    player.open("settings").page.get_by_label("Nickname").fill("New")
    text = player.open("daily/top3").finish(played(daily_game("top3", TODAY)))
    player.button("Share the day").click()
    expect(player.text("Copied")).to_be_visible()
    player.open("backup").upload(OLD_PHONE)
    expect(player.page.get_by_role("dialog")).to_contain_text("Its nickname: Оля")
    player.choose("This device’s")
    player.part("import-apply").click()
    expect(player.text("The backup is imported")).to_be_visible()
    expect(player.open("daily/top3").part("share-text")).to_contain_text(text.partition("PoSt")[0])


def test_a_claim_is_confirmed_and_taken_back_and_two_claims_each_work(player):
    codes = [daily_code(when=day(-n), player=7 + n, nickname="Ira") for n in range(2)]
    player.paste(" ".join(codes))
    player.open("friends/people")
    for device in ("000007", "Ira"):
        player.button(device).click()
        player.page.get_by_label("The same person as").select_option("me")
        player.button("Merge").click()
        in_dialog(player, "That is me").click()
        expect(player.button(device)).to_have_count(0)
        expect(player.text("Daily challenges restored: 1")).to_be_visible()
    player.open().has_streak(2)
    player.open("friends/people").reload().button("Your devices").click()
    player.button("000007").click()
    in_dialog(player, "Split off").click()
    expect(player.text("left your history: 1")).to_be_visible()
    expect(player.page.locator("section .line bdi")).to_have_text(["Ira"])
    player.open("daily/clock").at_move(0)


def test_an_erase_holds_in_a_tab_that_is_in_a_game(player):
    table = player.open("daily/clock").page
    player.play(decisions(CLOCK)[:2])
    player.page = player.context.new_page()
    player.open("backup").button("Erase everything").click()
    in_dialog(player, "Erase").click()
    expect(table.get_by_test_id("bank")).to_have_text("0")
    assert player.stored("games") == []


def test_a_closed_connection_is_reopened_and_a_failed_read_gives_no_file(player):
    player.context.add_init_script(WATCH_CONNECTIONS)
    player.open("daily/clock").play(decisions(CLOCK)[:1])
    player.page.evaluate("for (const db of connections) db.close()")
    player.play(decisions(CLOCK)[:2])
    assert player.stored_moves(f"daily-clock-{TODAY}") == CLOCK.moves[:2]

    downloads = []
    player.open("backup").page.on("download", lambda download: downloads.append(download))
    player.page.evaluate("window.unreadable = true")
    player.part("export").click()
    expect(player.page.get_by_role("alert")).to_contain_text("could not be read")
    expect(player.open("stats").page.get_by_role("alert")).to_contain_text("could not be read")
    player.page.evaluate("window.unreadable = false")
    player.button("Try again").click()
    expect(player.text("Finish a game")).to_be_visible()
    assert downloads == []


def test_with_storage_full_an_import_is_not_called_done(player):
    player.context.add_init_script(FULL)
    player.open("backup").upload(OLD_PHONE)
    player.part("import-apply").click()
    expect(player.text("That could not be saved")).to_be_visible()
    expect(player.page.get_by_text("The backup is imported")).to_have_count(0)
    expect(player.open().link("Today’s Clock")).not_to_contain_text("Done")


def test_back_during_the_finish_keeps_the_game_on_home_and_in_the_archive(player):
    player.open().link("Today’s Clock").click()
    player.play(decisions(CLOCK)[:-1])
    with player.timers_stopped():
        player.page.keyboard.press("KeyR")
        expect(player.text("Exactly 100!")).to_be_visible()
        player.page.go_back()
    expect(player.link("Today’s Clock")).to_contain_text("Done: 10 turns")
    player.has_streak(1)
    expect(player.open("archive").link("1 January, 10 turns")).to_be_visible()


def test_reading_a_backup_shows_progress_goes_on_elsewhere_and_can_be_cancelled(player):
    player.context.add_init_script(HOLD_REPLAY)
    player.open("backup").page.evaluate("window.holding = true")
    for cancelled in (True, False):
        player.upload(OLD_PHONE)
        player.page.wait_for_function("!!window.release")
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        if cancelled:
            player.button("Cancel").click()
        else:
            player.open()
        player.page.evaluate("() => { release(); window.release = null; }")
        expect(player.open("backup").part("import-file")).to_be_attached()
        expect(player.part("import-apply")).to_have_count(int(not cancelled))


def test_a_backup_is_dated_and_travels_by_clipboard_and_share_sheet(new_player):
    player, other = new_player().restore(OLD_PHONE), new_player()
    player.context.add_init_script(
        "navigator.canShare = () => true;"
        "navigator.share = async ({ files }) => { window.shared = await files[0].text(); }"
    )
    expect(player.reload().text("No backup has been made")).to_be_visible()
    backup = player.export()
    expect(player.text("Last backup: 1 January 2027")).to_be_visible()
    player.button("Share").click()
    assert player.page.wait_for_function("window.shared").json_value() == backup
    player.button("Copy").click()
    expect(player.text("Copied")).to_be_visible()
    other.open("paste").page.get_by_role("textbox").fill(
        player.page.evaluate("navigator.clipboard.readText()")
    )
    other.part("import-apply").click()
    expect(other.text("The backup is imported")).to_be_visible()


def test_a_wrong_kind_of_file_is_named_and_a_chat_goes_to_paste(player):
    history = player.restore(OLD_PHONE).export("CSV")
    for content, named in (
        (b"\x89PNG\r\n", "a picture"),
        (history, "the history as CSV"),
        ("shopping list", "neither a backup of this game nor a chat"),
        ("", "empty"),
        (OLD_PHONE + "[" * 3000, "Line 7: The data is nested more than 32 levels deep"),
    ):
        player.upload(content)
        expect(player.page.get_by_role("alert")).to_contain_text(named)
    player.upload(f"Max: look\n{daily_code(player=3)}")
    expect(player.text("1 result found, 1 new")).to_be_visible()
    expect(player.text("a chat and not a backup")).to_be_visible()


def test_safaris_limit_is_told_once_to_a_player_with_a_streak(player):
    player.context.add_init_script(
        "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
    )
    warning = player.page.get_by_text("Safari deletes")
    player.open().has_streak(0)
    player.page.evaluate(TWO_FRAMES)
    expect(warning).to_have_count(0)
    player.restore(OLD_PHONE).open()
    expect(warning).to_be_visible()
    player.link("Make a backup").click()
    player.open().reload().has_streak(3)
    expect(warning).to_have_count(0)
