"""Friends and the player's own devices, and backups."""

from playwright.sync_api import expect

from tests.browser.screens import rich_backup
from tests.games import TODAY, backup_of, daily_code, daily_record, daily_result, day


def test_friends_are_renamed_merged_and_removed_with_undo(player):
    results = [
        daily_result(player=1),
        daily_result(bot="watchmaker", player=2, nickname="Phone"),
        daily_result("top3", player=3, nickname="Tablet"),
    ]
    player.restore(backup_of([daily_record("clock")], results)).open("friends/people")
    people = player.page.locator("section .line bdi")
    player.link("Phone").click()
    expect(player.text("won: 1, drawn: 0, lost: 0")).to_be_visible()
    player.link("Rename, merge or remove").click()
    player.button("Phone").click()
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
    expect(player.button("Yes, I am")).to_have_count(0)
    player.link("Оля").click()
    player.button("That is me").click()
    expect(player.page.get_by_role("dialog").get_by_text("will count as yours, so")).to_have_count(
        3
    )
    player.in_dialog("That is me").click()
    expect(player.text("Daily challenges restored: 3")).to_be_visible()
    player.open().has_streak(3)
    expect(player.open("daily/clock").part("share-text")).to_contain_text(own[0])


def test_a_backup_goes_through_export_erase_and_import_unchanged(player):
    player.restore(rich_backup()).open("settings").page.get_by_label("Nickname").fill("Оля")
    player.open("backup").button("Erase everything").click()
    backup = player.export()
    player.in_dialog("Erase").click()
    expect(player.text("Everything is erased")).to_be_visible()
    assert player.stored("games") == player.stored("results") == []

    lines = backup.splitlines()
    player.upload("\r\n\r\n".join(lines).encode("utf-16"))
    games = backup.count('"kind":"game"')
    expect(player.page.get_by_role("dialog")).to_contain_text(f"New games: {games}")
    assert player.stored("games") == []
    player.in_dialog("Import").click()
    expect(player.text("The backup is imported")).to_be_visible()
    assert player.export() == backup
    player.upload(backup)
    expect(player.page.get_by_role("dialog")).to_contain_text("Nothing new")
    player.button("Close").click()
    assert f'"daily-clock-{TODAY}"' in player.export("CSV")
