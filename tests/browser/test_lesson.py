"""The first game, and the ways into it and out of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.links import challenge_code
from tests.browser.player import TWO_FRAMES
from tests.browser.server import Drip
from tests.games import (
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    day,
    free_record,
    seated,
    seed,
    written,
)
from tests.marks import long

IRA = {"player": 2, "nickname": "Ira"}
HELD_MS = 600


def make(player, *moves):
    for move in moves:
        player.context.clock.fast_forward(HELD_MS)
        player.page.locator(f"button[data-move={move}]:enabled").first.click()


def races_ira(player):
    expect(player.page.locator(".table .race .ghost")).to_contain_text("Ira")


def test_an_invitations_lesson_survives_a_double_tap_and_a_reload_and_ends_at_its_ghost(player):
    player.open(f"r/{daily_code(when=day(-1), **IRA)}").part("lesson").click()
    expect(player.text("in as few turns")).to_be_visible()
    with player.timers_stopped():
        player.skip_tap_delay()
        player.part("roll").dblclick()
        player.skip_tap_delay()
        player.page.locator("[data-rolls]").click()
        expect(player.text("7 goes into your bank")).to_be_visible()
    make(player, "roll", "stop")
    expect(player.reload().text("Your 16 is safe")).to_be_visible()
    make(player, "roll", "roll", "next", "roll", "roll", "roll", "roll")
    expect(player.text("Exactly 100, in 7 turns")).to_be_visible()
    make(player, "next")
    races_ira(player)
    assert player.page.url.endswith(f"#/daily/clock/{day(-1)}")
    assert player.stored("games") == []
    player.page.go_back()
    expect(player.part("accept")).to_be_visible()
    expect(player.part("lesson")).to_have_count(0)


@pytest.mark.parametrize(
    "code", [long(challenge_code(3, **IRA)), long(daily_code("top3", **IRA))], ids=["clock", "top3"]
)
def test_an_invitation_offers_it_before_python_and_back_and_skip_lose_nothing(player, server, code):
    drip = server.faults[".wasm"] = Drip()
    player.page.goto(f"{player.url}#/r/{code}")
    player.part("lesson").click()
    make(player, "roll")
    player.page.go_back()
    expect(player.part("lesson")).to_be_visible()
    player.page.go_forward()
    expect(player.text(re.compile("7 goes into|The lowest die starts"))).to_be_visible()
    player.button("Skip").dblclick()
    expect(player.page.locator("progress")).to_be_visible()
    drip.allowed.release(10)
    races_ira(player)


@pytest.mark.long
def test_top3s_lesson_is_played_by_keys_from_learn_to_the_daily(player):
    player.open("learn").page.locator("[href='#/lesson/top3']").press("Enter")
    for words, key in (
        ("Build a rising row", "r"),
        ("The lowest die", "1"),
        ("any higher die", "6"),
        ("Nothing can follow a 6", "Enter"),
        ("any higher die", "2"),
        ("The third die", "5"),
        ("Nothing higher: 5 points", "Enter"),
    ):
        expect(player.page.locator(".speech")).to_contain_text(words)
        player.until_present(".moves[aria-busy=false]")
        expect(player.page.locator("[data-move]:focus")).to_have_count(1)
        player.page.keyboard.press(key)
    player.at_move(0)
    assert player.page.url.endswith(f"#/daily/top3/{TODAY}")


@pytest.mark.long
def test_whoever_has_played_a_game_is_offered_no_lesson_and_skips_back_to_learn(player):
    player.restore(backup_of([daily_record("watch", day(-3))], me=9))
    player.open("learn").page.locator("[href='#/lesson']").click()
    player.button("Skip").click()
    expect(player.page).to_have_url(re.compile("#/learn$"))
    player.open(f"r/{daily_code(**IRA)}").part("accept").wait_for()
    # Reads are answered in order, so the page's own have been by now.
    player.rows("receipts")
    expect(player.part("lesson")).to_have_count(0)


@pytest.mark.long
def test_a_twist_is_explained_once(player):
    games = {"one": "12", "two": "5 12", "jump": "6 7"}
    records = [
        free_record(name, written(seated("clock", real=True), own)) for name, own in games.items()
    ]
    player.restore(backup_of(records))
    tip = player.page.locator(".message .tip")
    player.open("game/one")
    expect(tip).to_contain_text("always counts double")
    player.page.evaluate(TWO_FRAMES)
    player.open("game/jump")
    expect(tip).to_contain_text("a stop on a multiple of 13 adds 5")
    player.open("game/two").at_move(2)
    expect(player.text("always counts double")).to_have_count(0)


@pytest.mark.long
def test_a_puzzle_explains_a_new_twist_once_and_says_where_a_draw_counts_half(player):
    question = player.page.locator(".question")
    player.open("learn").deal(seed(1))
    player.open("practice/clock/jump")
    expect(question).to_contain_text("a stop on a multiple of 13 adds 5")
    player.page.evaluate(TWO_FRAMES)
    player.page.locator("[data-move=stop]").click()
    player.button("Next").click()
    expect(question).to_contain_text("Which move")
    expect(question).not_to_contain_text("multiple of 13")
    player.open("practice/top3/score")
    expect(question).to_contain_text("A draw counts as half a win")
    player.open("practice/clock/score")
    expect(question).to_contain_text("round")
    expect(question).not_to_contain_text("draw")
