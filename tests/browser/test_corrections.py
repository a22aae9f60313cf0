"""Correcting an earlier turn on the score sheet."""

import pytest
from playwright.sync_api import expect

from diceoclock.core.setup import Format
from tests.games import seated, written

THREE_ROUNDS = "12 11 stop 10 11 stop 9 8 stop 10 3 stop 1 7 9 stop"


def tap(player, *parts):
    for name in parts:
        player.skip_tap_delay()
        player.part(name).click()


def test_a_slip_is_corrected_and_that_is_undone_after_a_move_and_a_reload(player):
    game = written(seated("clock", ("Ira", "Max"), real=True), THREE_ROUNDS)
    tap(player.seat_at(game), "table-menu", "score-sheet", "turn-0.2.1", "enter-8")
    expect(player.part("what-changes")).to_contain_text("Max’s score now 50 → 60")
    expect(player.part("what-changes")).to_contain_text("In the lead Ira → Max")
    assert player.stored_moves("game") == game.moves
    tap(player, "correct", "to-game")
    player.at_move(len(game.moves))
    player.play([*game.moves, "5"])
    player.at_move(len(game.moves) + 1)
    assert player.stored_moves("game") == [*THREE_ROUNDS.replace(" 3 ", " 8 ").split(), "5"]
    tap(player.reload(), "table-menu", "score-sheet", "undo-correction", "correct")
    expect(player.part("sheet-news")).to_have_text("The correction is undone.")
    assert player.stored_moves("game") == [*game.moves, "5"]


@pytest.mark.long
def test_a_finished_match_goes_on_after_a_correction_by_keys(player):
    game = seated("top3", ("Ira", "Max"), match=Format("points", 5), real=True)
    player.seat_at(written(game, "keep1 keep2 keep6")).play([*game.moves, "keep6", None])
    tap(player.unfold(), "score-sheet")
    player.part("turn-0.1.1").press("ArrowLeft")
    player.page.keyboard.press("Enter")
    for name in ("enter-keep3", "enter-end"):
        player.part(name).press("Enter")
    expect(player.part("what-changes")).to_contain_text("The game goes on Ira, attempt 2")
    player.part("correct").press("Enter")
    expect(player.part("turn-0.1.0")).to_be_focused()
    tap(player, "to-game")
    player.at_move(5)
    assert player.rows("facts", "games/") == []


@pytest.mark.long
def test_back_and_another_tabs_move_give_up_a_correction(player):
    game = written(seated("clock", ("Ira", "Max"), real=True), THREE_ROUNDS)
    tap(player.seat_at(game), "table-menu", "score-sheet", "turn-0.2.1", "enter-8")
    expect(player.part("correct")).to_be_enabled()
    player.page.go_back()
    expect(player.part("sheet-news")).to_have_text("Tap a turn to correct it.")
    tap(player, "turn-0.2.1", "enter-8")
    expect(player.part("correct")).to_be_enabled()
    other = player.context.new_page()
    other.goto(f"{player.url}#/game/game")
    other.locator('[data-move="5"]').click()
    expect(player.part("sheet-news")).to_contain_text("another tab")
    assert player.stored_moves("game") == [*game.moves, "5"]
