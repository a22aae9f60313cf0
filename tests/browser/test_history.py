"""Nothing is lost and nothing is falsely claimed: the journeys. web/src/data tests the logic."""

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

CLOCK = played(daily_game("clock", TODAY))
OLD_PHONE = backup_of(
    [daily_record("clock", day(-back)) for back in range(3)],
    [daily_result(player=2, nickname="Ira")],
    settings={"nickname": "Оля"},
)
WATCH_CONNECTIONS = """window.connections = new Set();
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  connections.add(this);
  if (window.unreadable) throw new DOMException("The connection is lost", "UnknownError");
  return transaction.apply(this, given);
};"""
HOLD_READING = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (text) {
  const send = () => postMessage.call(this, text);
  if (window.holding && String(text).includes("read_backup")) window.release = send;
  else send();
};"""


def test_a_backup_is_restored_onto_a_used_phone_and_undone_after_a_reload(player):
    player.set_time(f"{TODAY}T15:00:00Z")
    player.open("daily/clock").play(decisions(CLOCK)[:1])
    table = player.page
    player.page = player.context.new_page()
    player.open("backup").part("import-file").wait_for(state="attached")
    player.upload(OLD_PHONE)
    expect(player.page.get_by_role("dialog")).to_contain_text(
        "Clock · 1 January 2027 · in progress: will give way, and leave your history"
    )
    with player.timers_stopped():
        player.part("import-apply").dblclick()
    expect(player.text("The backup is imported")).to_be_visible()
    expect(table.get_by_test_id("share-text")).to_contain_text(daily_code(player=1, nickname="Оля"))
    player.open().has_streak(3)

    player.open("friends/received").reload().button("Take back: Backup").click()
    player.in_dialog("Take back").click()
    expect(table.get_by_test_id("bank")).to_have_text("12")
    expect(player.open().text("Your game is waiting")).to_be_visible()
    player.has_streak(0)


def test_a_phone_that_has_shared_keeps_its_id_and_nickname(player):
    player.open("settings").page.get_by_label("Nickname").fill("New")
    text = player.open("daily/top3").finish(played(daily_game("top3", TODAY)))
    player.button("Share the day").click()
    expect(player.text("Copied")).to_be_visible()
    player.open("backup").upload(OLD_PHONE)
    expect(player.page.get_by_role("dialog")).to_contain_text("will count as yours: 1")
    player.part("import-apply").click()
    expect(player.text("The backup is imported")).to_be_visible()
    expect(player.open("daily/top3").part("share-text")).to_contain_text(text.partition("PoSt")[0])


def test_a_claim_is_confirmed_and_taken_back_and_two_claims_each_work(player):
    codes = [daily_code(when=day(-n), player=7 + n, nickname="Ira") for n in range(2)]
    player.paste(" ".join(codes))
    player.open("friends/people")
    for device in ("Ira (1)", "Ira"):
        player.button(device).click()
        player.page.get_by_label("The same person as").select_option("me")
        player.button("Merge").click()
        player.in_dialog("That is me").click()
        expect(player.button(device)).to_have_count(0)
        expect(player.text("Daily challenges restored: 1")).to_be_visible()
    player.open().has_streak(2)
    player.open("friends/people").reload().button("Your devices").click()
    player.button("Device 2").click()
    player.in_dialog("Split off").click()
    expect(player.text("The device is split off")).to_be_visible()
    expect(player.page.locator("section .line bdi")).to_have_text(["Ira"])
    player.open("daily/clock").at_move(0)


def test_an_erase_holds_in_a_tab_that_is_in_a_game(player):
    table = player.open("daily/clock").page
    player.play(decisions(CLOCK)[:2])
    player.page = player.context.new_page()
    player.open("backup").button("Erase everything").click()
    player.in_dialog("Erase").click()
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
    player.at_move(len(CLOCK.moves) - 1)
    with player.timers_stopped():
        player.page.keyboard.press("KeyR")
        expect(player.text("Exactly 100!")).to_be_visible()
        player.page.go_back()
    expect(player.link("Today’s Clock")).to_contain_text("Done: 10 turns")
    player.has_streak(1)
    expect(player.open("archive").link("1 January, 10 turns")).to_be_visible()


def test_reading_a_backup_shows_progress_goes_on_elsewhere_and_can_be_cancelled(player):
    player.context.add_init_script(HOLD_READING)
    player.open("backup")
    for cancelled in (True, False):
        player.page.evaluate("window.holding = true")
        player.upload(OLD_PHONE)
        player.page.wait_for_function("!!window.release")
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        if cancelled:
            player.button("Cancel").click()
        else:
            player.open()
        player.page.evaluate("() => { release(); window.holding = window.release = null; }")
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


def test_a_wrong_kind_of_file_is_named_and_a_chat_is_read_all_the_same(player):
    history = player.restore(OLD_PHONE).export("CSV")
    for content, named in (
        (b"\x89PNG\r\n", "a picture"),
        (history, "the history as CSV"),
        ("shopping list", "neither a backup of this game nor a chat"),
        ("", "empty"),
    ):
        player.upload(content)
        expect(player.page.get_by_role("alert")).to_contain_text(named)
    player.upload(f"Max: look\n{daily_code(player=3)}")
    expect(player.text("1 result found, 1 new")).to_be_visible()


def test_a_damaged_backup_offers_its_good_lines_and_names_the_rest(player):
    lines = OLD_PHONE.splitlines()
    player.open("backup").upload("\n".join([*lines[:2], lines[2][:80], *lines[3:], "[" * 3000]))
    plan = player.page.get_by_role("dialog")
    expect(plan).to_contain_text("New games: 2")
    expect(plan.locator(".bad li")).to_contain_text(["Line 3: ", "Line 7: "])
    player.part("import-apply").click()
    expect(player.text("The backup is imported")).to_be_visible()
    player.open().has_streak(2)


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
