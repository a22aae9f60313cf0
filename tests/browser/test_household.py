"""The people who play on this device."""

import re

import pytest
from playwright.sync_api import expect

from diceoclock.core.setup import Format
from tests.games import backup_of, free_record, played, seated, written

NAMES = ("Ira", "Dan", "Max")
GAME = played(seated("clock-kids", NAMES))
WINNER = NAMES[GAME.position.winner]


def at_home(player):
    return player.restore(backup_of([free_record("a", GAME)]))


def tap(player, *names):
    for name in names:
        player.part("housemate").filter(has_text=name).click()


def edit(player, name):
    player.part("household-person").filter(has_text=name).click()
    return player.page.get_by_role("dialog")


def has_seats(player, *names):
    fields = player.page.get_by_label("Name of player")
    expect(fields).to_have_count(len(names))
    for place, name in enumerate(names):
        expect(fields.nth(place)).to_have_value(name)


def test_people_are_seated_by_taps_and_a_new_name_follows_them(player):
    at_home(player).open("new/together")
    tap(player, "Max", "Dan", "Ira", "Dan")
    has_seats(player, "Max", "Ira")
    player.part("to-household").click()
    expect(player.part("household-person").first).to_contain_text(re.compile(f"{WINNER}.*1 win"))
    edit(player, "Ira").get_by_label("Name").fill("Iryna")
    player.part("rename-housemate").click()
    expect(player.text("Ira is now Iryna")).to_be_visible()
    player.button("Back").click()
    has_seats(player, "Max", "Iryna")


@pytest.mark.long
def test_people_are_merged_and_removed_and_each_is_undone(player):
    people = at_home(player).open("household").part("household-person")
    dialog = edit(player, "Ira")
    dialog.get_by_label("Name").fill("Player 2")
    expect(dialog).to_contain_text("Choose another")
    dialog.get_by_label("Name").fill(" DAN")
    expect(dialog).to_contain_text("Dan is here already")
    player.part("rename-housemate").click()
    expect(people).to_have_count(2)
    expect(people.filter(has_text="DAN")).to_contain_text("1 game")
    player.part("household-undo").click()
    expect(people).to_have_count(3)
    edit(player, "Max").get_by_test_id("same-housemate").select_option("Dan")
    player.part("merge-housemate").click()
    expect(people).to_have_count(2)
    edit(player.reload(), "Dan").get_by_test_id("separate-housemate").click()
    expect(people).to_have_count(3)
    edit(player, "Max").get_by_test_id("remove-housemate").click()
    expect(people).to_have_count(2)
    player.reload().part("removed-housemates").click()
    player.part("recall-housemate").click()
    expect(people).to_have_count(3)


@pytest.mark.long
def test_a_rematch_after_a_rename_seats_nobody_new(player):
    edit(at_home(player).open("household"), "Ira").get_by_label("Name").fill("Iryna")
    player.part("rename-housemate").click()
    expect(player.text("Ira is now Iryna")).to_be_visible()
    player.open("game/a").button("Rematch").click()
    expect(player.page.locator(".chips .name")).to_have_text(["Dan", "Max", "Iryna"])
    expect(player.open("household").part("household-person")).to_have_count(3)


@pytest.mark.long
def test_learn_asks_who_the_owner_is(player):
    at_home(player).open("learn").link("Which player are you?").click()
    edit(player, "Dan").get_by_label("This is me").click()
    expect(player.page.get_by_label("This is me")).to_be_checked()
    player.button("Close").click()
    expect(player.part("household-person").filter(has_text="Dan")).to_contain_text("You")
    expect(player.open("learn").text("too few of your decisions")).to_be_visible()
    expect(player.link("Which player are you?")).to_have_count(0)


@pytest.mark.long
def test_somebody_who_left_comes_back_for_a_new_game_as_themselves(player):
    game = played(seated("clock", NAMES), until=lambda own: own.position.turns[0] == 2)
    game.play("leave:3")
    player.seat_at(game).part("table-menu").click()
    player.part("players").click()
    player.part("add-player").click()
    expect(player.part("housemate")).to_have_text(["Max"])
    tap(player, "Max")
    player.part("begin-anew").click()
    player.at_move(0)
    expect(player.page.locator(".chips .name")).to_have_text(list(NAMES))


@pytest.mark.long
def test_a_correction_that_changes_the_winner_moves_the_win(player):
    game = seated("top3", NAMES[:2], match=Format("attempts", 1), real=True)
    written(game, "keep1 keep2 keep6 keep1 keep2 keep4 end")
    player.restore(backup_of([free_record("a", game)])).open("game/a")
    wins = player.part("household-wins").get_by_role("listitem")
    expect(wins).to_contain_text(["Ira: 1", "Dan: 0"])
    player.unfold()
    for name in ("score-sheet", "turn-0.1.0", "enter-keep3", "enter-end", "correct", "to-game"):
        player.skip_tap_delay()
        player.part(name).click()
    expect(wins).to_contain_text(["Dan: 1", "Ira: 0"])
