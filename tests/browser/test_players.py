"""Coming and going at a table, and mending names."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games import backup_of, free_record, played, seated, written

THREE = ("Olya", "Max", "Ira")


def open_players(player):
    player.part("table-menu").click()
    player.part("players").click()


def stored(player, record_id="game"):
    return next(
        json.loads(row["record"]) for row in player.stored("games") if row["id"] == record_id
    )


def test_a_latecomer_joins_and_a_child_leaves_in_anothers_turn(player):
    player.seat_at(written(seated("clock", THREE, real=True), "5"))
    open_players(player)
    expect(player.text("Can leave after this turn")).to_be_visible()
    player.part("add-player").click()
    player.part("latecomer-name").fill("<b>Yan")
    player.part("join").click()
    expect(player.page.locator(".chips li")).to_have_count(4)
    open_players(player)
    player.part("leave-1").click()
    player.part("leave").click()
    expect(player.text("Max leaves the game.")).to_be_visible()
    player.part("stop").click()
    expect(player.page.locator("li.current")).to_contain_text("Ira")
    record = stored(player)
    assert (record["version"], record["reseats"], record["moves"]) == (2, 1, "5 leave:2 stop")
    assert [seat["name"] for seat in record["setup"]["seats"]] == [*THREE, "<b>Yan"]


@pytest.mark.long
def test_a_bot_plays_on_after_a_reload_and_wins_once_it_is_alone(player):
    game = seated("clock-kids", THREE[:2])
    player.seat_at(game)
    open_players(player)
    player.part("leave-0").click()
    player.part("hand-to-steady").click()
    played(written(game, "bot:1:steady"), until=lambda game: game.position.to_move == 1)
    player.at_move(len(game.moves))
    player.reload()
    expect(player.page.locator(".chips li").first).to_contain_text("Bot (Olya)")
    assert player.stored_moves("game") == game.moves
    open_players(player)
    player.part("leave-1").click()
    expect(player.text("That ends the game, and Bot (Olya) wins.")).to_be_visible()
    player.part("leave").click()
    expect(player.part("party-headline")).to_have_text("Bot (Olya) wins")
    expect(player.part("share-text")).to_contain_text(re.compile(r"\(with a bot\), .*\(left\)"))


@pytest.mark.long
def test_after_the_first_round_a_latecomer_gets_a_new_game_and_the_old_one_waits(player):
    player.seat_at(written(seated("clock", THREE, real=True), "5 stop 1 1 leave:2"))
    open_players(player)
    player.part("add-player").click()
    expect(player.part("housemate")).to_have_text(["Max"])
    player.part("housemate").click()
    player.part("begin-anew").click()
    player.at_move(0)
    expect(player.page.locator(".chips li .name")).to_have_text(["Olya", "Ira", "Max"])
    player.open()
    expect(player.page.locator("a[href$='game/game']")).to_contain_text("Olya — 5, Ira — 0")


@pytest.mark.long
def test_a_name_is_mended_after_the_game_and_an_older_backup_leaves_it_so(player):
    backup = backup_of([free_record("game", played(seated("clock-kids", ("Olya", "Mxa"))))])
    player.restore(backup).open("game/game").unfold()
    player.part("mend-names").click()
    player.part("name-1").fill("Max")
    player.part("save-names").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.page.locator(".glance")).to_contain_text("Max")
    player.open("backup").upload(backup)
    expect(player.text("already here")).to_be_visible()
    assert [json.loads(row["record"])["reseats"] for row in player.stored("games")] == [1]


@pytest.mark.long
@pytest.mark.parametrize("names", ["AB", "ABCD"])
def test_a_name_keeps_off_its_chips_edge_on_a_phone_on_its_side(new_player, names):
    player = new_player(viewport={"width": 640, "height": 360})
    chip = player.seat_at(seated("clock", names, real=True)).page.locator("li.chip.current")
    assert chip.locator(".name").bounding_box()["y"] - chip.bounding_box()["y"] >= 3
