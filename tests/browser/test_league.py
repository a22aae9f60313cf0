"""Tables and series, kept by messages alone."""

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from diceoclock.core.setup import Format
from tests.games import day, played, seated, seed

MONDAY = "2027-01-04"
BOTS = {"Оля": "steady", "Max": "beginner", "Ira": "watchmaker"}
WEEKDAYS = {"Оля": (0, 2, 6), "Max": (1, 3, 6), "Ira": (2, 4, 5)}


def texts(player, name, selector, count):
    """With the reader's own name for "You"."""
    expect(player.page.locator(selector)).to_have_count(count)
    return [text.replace("You", name) for text in player.page.locator(selector).all_text_contents()]


def table(player, name, period):
    # Between two periods the screen would keep the last one's rows until the next ones came.
    player.open("settings").open(f"friends/{period}/{day(6, MONDAY)}")
    expect(player.page.get_by_role("radio", checked=True).first).to_have_accessible_name(
        {"day": "Day", "week": "Week", "month": "Month", "all": "All time"}[period]
    )
    expect(player.part("table")).to_have_attribute("aria-busy", "false")
    # Last week's winner comes from a query of its own.
    expect(player.page.locator(".standings .crown")).to_have_count(int(period != "day"))
    # The Watchmaker's mark depends on what the reader has played, and equal places have no order.
    return sorted(texts(player, name, ".standings li:not(.to-beat)", len(BOTS)))


def send(player, button):
    player.button(button).click()
    expect(player.text("Copied")).to_be_visible()
    return player.copied()


def carry(player, text):
    """Pastes on Home."""
    player.open().page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    player.button("Paste").click()
    expect(player.text("found")).to_be_visible()


@pytest.mark.long
def test_three_players_see_the_same_tables_and_series_after_a_week_of_messages(new_player):
    players = {name: new_player().named(name) for name in BOTS}
    olya, max_, ira = players.values()
    # The browser inside Ira's chat app. She plays Sunday there.
    in_app = new_player(f"{day(6, MONDAY)}T09:00:00Z")
    chat = []
    for offset in range(7):
        date = day(offset, MONDAY)
        for name, player in players.items():
            player.set_time(f"{date}T09:00:00Z")
            if offset in WEEKDAYS[name]:
                player.open(f"daily/clock/{date}")
                player.finish(played(daily_game("clock", date), BOTS[name]))
                chat.append(f"ну і день\n{player.part('day-text').inner_text()}")
    in_app.follow(chat[-1]).part("accept").click()
    in_app.finish(played(daily_game("clock", date), BOTS["Ira"]))
    chat.append(in_app.part("day-text").inner_text())
    carry(ira, send(in_app.unfold(), "Take this result there"))
    ira.button("Yes, I am").click()
    ira.button("That is me").click()
    expect(ira.text("Daily challenges restored: 1")).to_be_visible()
    ira.open().has_streak(3)
    chat.append(ira.open(f"daily/clock/{date}").part("day-text").inner_text())

    olya.open().link("By link").click()
    olya.deal(seed(1))
    olya.button("Start").click()
    olya.finish(played(seated("clock", number=1)))
    chat.append(send(olya, "Send the challenge"))
    max_.follow(chat[-1]).part("accept").click()
    expect(max_.page.locator(".chip.ghost")).to_contain_text("Оля")
    max_.finish(played(seated("clock", number=1), "beginner"))
    expect(max_.page.locator(".footer .primary")).to_have_text("Send the answer")
    max_.deal(seed(2))
    max_.button("Revenge").click()
    max_.at_move(0)
    max_.finish(played(seated("clock", number=2), "beginner"))
    chat.append(send(max_, "Send the revenge"))
    # The revenge opens in a browser that has never seen Olya.
    stray = new_player(f"{date}T10:00:00Z").follow(chat[-1])
    stray.part("accept").wait_for()
    stray.open("friends/people").link("Оля").click()
    stray.button("That is me").click()
    stray.in_dialog("That is me").click()
    expect(stray.text("now count as yours")).to_be_visible()
    expect(stray.follow(chat[-1]).part("series")).to_contain_text("You")
    stray.part("accept").click()
    stray.finish(played(seated("clock", number=2)))
    chat.append(send(stray, "Send the answer"))
    assert "Best of 3: Оля " in chat[-1]
    carry(olya, send(stray.unfold(), "Take this result there"))
    olya.button("Yes, I am Оля").click()
    olya.in_dialog("That is me").click()
    expect(olya.text("now count as yours")).to_be_visible()

    seen = []
    for (name, player), order in zip(players.items(), (chat, chat[::-1], chat * 2), strict=True):
        player.set_time(f"{day(7, MONDAY)}T09:00:00Z")
        player.open().paste("\n".join(order))
        assert "ну і день" not in str(player.stored("results"))
        tables = [table(player, name, period) for period in ("day", "week", "month", "all")]
        cells = texts(player.follow(chat[-1]), name, ".series th[scope=col], .series tbody td", 6)
        # Each of the two sees their own side first.
        sides = sorted([cells[0::2], cells[1::2]])
        seen.append((tables, sides))
    assert seen[0] == seen[1] == seen[2]

    ira.open(f"friends/day/{date}").button("Post the table").click()
    stranger = new_player(f"{day(7, MONDAY)}T20:00:00Z")
    stranger.follow(ira.part("table-text").inner_text()).part("accept").wait_for()
    assert table(stranger, "You", "day") == seen[0][0][0]


def test_a_challenge_to_points_names_its_format_and_is_won_in_fewer_attempts(new_player):
    sender, friend, match = new_player().named("Оля"), new_player(), Format("points", 30)
    game = played(seated("top3", number=3, match=match))
    sender.seat_at(played(seated("top3", number=3, match=match), until=lambda g: g.moves))
    text = sender.finish(game)
    attempts = game.position.result(0)["attempts"]
    assert f"to 30 points\n{attempts} attempts, " in text
    expect(friend.follow(text).text(f"Оля took {attempts} attempts")).to_be_visible()
    expect(friend.text("to 30 points")).to_be_visible()
    friend.open().link("1 challenge waits").click()
    expect(friend.page.get_by_role("region", name="Waiting for you")).to_contain_text(
        "Оля TOP 3, no joker · to 30 points"
    )
