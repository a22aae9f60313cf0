"""The league from pasted text, and backups."""

from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.screens import rich_backup
from tests.games import TODAY, backup_of, daily_code, daily_record, daily_result, day, played

MONDAY = "2027-01-04"
BOTS = {"Оля": "steady", "Max": "beginner", "Ira": "watchmaker"}


def rows(player, selector, name):
    """The standings' lines, with the reader's own name for "You"."""
    expect(player.page.locator(selector)).to_have_count(len(BOTS))
    player.page.wait_for_function(
        "![...document.querySelectorAll('.skill')].some((part) => !part.textContent)"
    )
    return [text.replace("You", name) for text in player.page.locator(selector).all_text_contents()]


def test_three_profiles_play_two_days_exchange_only_text_and_show_the_same_standings(new_player):
    players = {name: new_player() for name in BOTS}
    chat = []
    for name, player in players.items():
        player.open("settings").page.get_by_label("Nickname").fill(name)
        for date in (day(offset, MONDAY) for offset in (5, 6)):
            player.set_time(f"{date}T09:00:00Z")
            text = player.open("daily/clock").finish(played(daily_game("clock", date), BOTS[name]))
            chat.append(f"[{date}, 09:00] {name}: {text}\nну і день")
    seen = []
    for name, player in players.items():
        player.paste("\n".join(chat))
        player.link("See the table").click()
        today = rows(player, ".standings li", name)
        player.choose("Week")
        seen.append((today, rows(player, ".week tbody tr", name)))
        assert "ну і день" not in str(player.stored("results"))
        player.open().has_streak(2)
    assert seen[0] == seen[1] == seen[2]

    players["Ira"].open("friends").button("Share the table").click()
    expect(players["Ira"].part("table-text")).to_contain_text("Ira")
    reader = new_player(f"{day(6, MONDAY)}T20:00:00Z")
    reader.page.goto(players["Ira"].part("table-text").inner_text().split()[-1])
    reader.button("Show the results anyway").click()
    assert rows(reader, ".standings li", "") == seen[0][0]
    reader.page.locator(".standings a").first.click()
    expect(reader.page.locator(".lead")).to_be_visible()


def test_a_chat_file_is_read_and_a_cut_code_is_reported(player):
    chat = f"Привіт 🎲\r\n{daily_code(player=2)}\r\n{daily_code('top3')[:-4]}\r\nбувай"
    player.open("paste").upload(chat.encode("utf-16"))
    expect(player.text("1 result found, 1 new")).to_be_visible()
    expect(player.text("Line 3: This result’s code is cut short")).to_be_visible()


def test_a_zip_and_an_oversized_file_are_refused(player, tmp_path):
    player.open("paste").upload(b"PK\x03\x04zip")
    expect(player.page.get_by_role("alert")).to_contain_text("zip archive")
    (tmp_path / "huge.txt").write_bytes(b" " * 50_000_001)
    player.page.locator("input[type=file]").set_input_files(tmp_path / "huge.txt")
    expect(player.page.get_by_role("alert")).to_contain_text("over 50 MB")


def test_friends_are_renamed_merged_and_removed_with_undo(player):
    results = [
        daily_result(player=1),
        daily_result(bot="watchmaker", player=2, nickname="Phone"),
        daily_result("top3", player=3, nickname="Tablet"),
    ]
    player.restore(backup_of([daily_record("clock")], results)).open("friends/people")
    people = player.page.locator("section .line bdi")
    player.button("Phone").click()
    expect(player.page.get_by_role("row", name="Clock").get_by_role("cell")).to_have_text(
        ["1", "0", "0"]
    )
    player.page.get_by_label("Name", exact=True).fill("<u>Ira</u>")
    player.button("Rename").click()
    expect(people).to_contain_text(["<u>Ira</u>"])
    player.button("Tablet").click()
    player.page.get_by_label("The same person as").select_option(label="<u>Ira</u>")
    player.button("Merge").click()
    expect(people).to_have_text(["<u>Ira</u>"])
    player.button("Ira").click()
    player.button("Remove").click()
    expect(people).to_have_count(0)
    for left in (1, 2, 2):
        player.button("Undo").click()
        expect(people).to_have_count(left)
    expect(player.button("Phone")).to_be_visible()


def test_own_results_restore_days_and_the_streak_after_asking(player):
    own = [daily_code(when=day(-back), player=7, nickname="Оля") for back in range(3)]
    player.paste(" ".join([*own, daily_code(player=8, nickname="Max")]))
    assert player.stored("games") == []
    expect(player.button("Yes, I am")).to_have_count(0)
    player.text("Is this your own result?").click()
    player.button("Yes, I am Оля").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("join your history and streak: 3")
    assert player.stored("games") == []
    player.button("That is me").click()
    expect(player.text("Daily challenges restored: 3")).to_be_visible()
    player.open().has_streak(3)
    expect(player.open("daily/clock").part("share-text")).to_contain_text(own[0])


def test_a_backup_goes_through_export_erase_and_import_unchanged(player):
    player.restore(rich_backup()).open("settings").page.get_by_label("Nickname").fill("Оля")
    player.open("backup").button("Erase everything").click()
    backup = player.export()
    player.page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(player.text("Everything is erased")).to_be_visible()
    assert player.stored("games") == player.stored("results") == []

    lines = backup.splitlines()
    player.upload("\n".join([*lines[:4], "{torn", *lines[5:]]))
    expect(player.page.get_by_role("alert")).to_contain_text("Line 5:")
    player.upload("\r\n\r\n".join(lines).encode("utf-16"))
    games = backup.count('"kind":"game"')
    expect(player.page.get_by_role("dialog")).to_contain_text(f"New games: {games}")
    assert player.stored("games") == []
    player.page.get_by_role("dialog").get_by_role("button", name="Import").click()
    expect(player.text("The backup is imported")).to_be_visible()
    assert player.export() == backup
    player.upload(backup)
    expect(player.page.get_by_role("dialog")).to_contain_text("Nothing new")
    player.button("Close").click()
    assert f'"daily-clock-{TODAY}"' in player.export("CSV")
