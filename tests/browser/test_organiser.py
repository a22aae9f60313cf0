"""An organiser's posts are all that the members of two overlapping groups open."""

import pytest
from playwright.sync_api import expect

from tests.games import backup_of, daily_record, day

DAYS = [day(n, "2027-01-04") for n in range(3)]
# Each player's bot, and the dailies that they play on each day.
PLAYERS = {
    "Dan": ("steady", ["clock", "clock top3", "watch"]),
    "Ann": ("watchmaker", ["top3", "", "clock watch"]),
    "Bob": ("beginner", ["clock top3", "watch", "top3"]),
    "Boss": ("steady", ["", "top3", "clock top3"]),
}
GROUPS = {"Family": ("Ann", "Bob"), "Work": ("Ann", "Boss")}


def phone(new_player, name):
    bot, played = PLAYERS[name]
    days = zip(DAYS, played, strict=True)
    records = [daily_record(game, date, bot) for date, games in days for game in games.split()]
    backup = backup_of(records, me=10 + list(PLAYERS).index(name), settings={"nickname": name})
    return new_player(f"{DAYS[-1]}T20:00:00Z").restore(backup)


def days_messages(player, name):
    for date, games in zip(DAYS, PLAYERS[name][1], strict=True):
        if games:
            player.open("settings").open(f"daily/{games.split()[0]}/{date}")
            yield player.part("day-text").inner_text()


def show(player, period, group=None):
    player.open("settings").open(f"friends/{period}")
    if group:
        title = player.page.locator(".group-title > :first-child")
        if title.inner_text() != group:
            player.part("group").select_option(label=group)
        expect(title).to_have_text(group)
    expect(player.part("table")).to_have_attribute("aria-busy", "false")


def tables(player, name, group=None):
    """The Watchmaker's mark depends on what the reader has played."""
    found = []
    for period in ("day", "week", "month"):
        show(player, period, group)
        rows = player.page.locator(".standings li:not(.to-beat)")
        expect(rows).to_have_count(3 if group else 1)
        found.append([text.replace("You", name) for text in rows.all_text_contents()])
    return found


def post(organiser, period, group):
    show(organiser, period, group)
    organiser.button("Post the table").click()
    expect(organiser.part("table-text")).to_contain_text(group)
    text = organiser.part("table-text").inner_text()
    organiser.page.keyboard.press("Escape")
    return text


@pytest.mark.long
def test_three_phones_show_the_organisers_tables_and_can_take_each_post_back(new_player):
    phones = {name: phone(new_player, name) for name in PLAYERS}
    organiser = phones.pop("Dan")
    sent = {name: "\n".join(days_messages(own, name)) for name, own in phones.items()}
    alone = {name: tables(own, name) for name, own in phones.items()}
    for group, names in GROUPS.items():
        organiser.open().paste("\n".join(sent[name] for name in names))
        organiser.part("new-group").click()
        organiser.page.get_by_label("The group’s name").fill(group)
        organiser.in_dialog("Make the group").click()
        expect(organiser.text(f"Now in “{group}”")).to_be_visible()

    for group, names in GROUPS.items():
        posts = [post(organiser, period, group) for period in ("day", "week")]
        (outsider,) = set(phones) - set(names)
        assert not any(outsider in text for text in posts)
        for name, order in zip(names, (posts, posts[::-1]), strict=True):
            for text in order:
                phones[name].open().follow(text).part("table").wait_for()
    for group, names in GROUPS.items():
        expected = tables(organiser, "Dan", group)
        assert [tables(phones[name], name, group) for name in names] == [expected, expected]
    expect(phones["Bob"].open("friends/people").page.locator("main")).not_to_contain_text("Boss")

    for name, own in phones.items():
        receipts = own.open("friends/received").part("receipt")
        receipts.first.wait_for()
        # The last one is the backup with the player's own games.
        for left in range(receipts.count() - 1, 0, -1):
            receipts.first.get_by_role("button").click()
            own.in_dialog("Take back").click()
            expect(receipts).to_have_count(left)
        assert tables(own, name) == alone[name]
        expect(own.page.get_by_role("heading", level=1)).to_have_text("Friends")
