"""The day's puzzles, a second try, and practice."""

import re

import pytest
from playwright.sync_api import expect

from diceoclock import review
from diceoclock.core.setup import Format
from tests.browser.links import results_in
from tests.browser.player import sentence
from tests.games import (
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    day,
    free_record,
    played,
    puzzles_game,
    seated,
    written,
)
from tests.marks import long

FIVE = puzzles_game(right=4).moves
PUZZLES_ID = f"daily-puzzles-{TODAY}"
KEYS = {"roll": "r", "stop": "s", "joker": "j", "end": "e"}


def offered(player, move=None):
    return player.page.locator(
        f"[data-move{f'={move}' if move else ''}][aria-disabled=false]"
    ).first


def press_for(player, move):
    offered(player, move).wait_for()
    player.page.keyboard.press(KEYS.get(move, move[-1]))
    expect(player.page.get_by_role("status").get_by_test_id("answer")).to_be_visible()
    expect(player.page.locator(".moves .primary")).to_be_focused()


@pytest.mark.parametrize("language", ["ru", long("en"), long("uk")])
def test_by_keyboard_from_the_days_five_to_practising_a_mistake(new_player, language):
    def said(key):
        return sentence(language, key)

    yesterday = daily_record("clock", day(-1), "beginner")
    player = new_player(locale=language)
    player.restore(backup_of([yesterday], settings={"nickname": "Оля", "language": language}))
    player.open().link(said("puzzles.today")).press("Enter")
    for count, move in enumerate(FIVE, 1):
        press_for(player, move)
        assert player.stored_moves(PUZZLES_ID) == FIVE[:count]
        assert (said("puzzles.right") in player.part("answer").inner_text()) == (count < 5)
        assert not player.scrolls()
        player.page.keyboard.press("Enter")
    player.part("day-text").wait_for(state="attached")
    player.button(said("share.day")).press("Enter")
    expect(player.text(said("share.copied"))).to_be_visible()
    text = player.copied()
    assert "🔥2" in text and "✅✅✅✅❌" in text and results_in(text)[0]["result"] == {"right": 4}

    friend = new_player(locale=language)
    friend.follow(text).part("accept").press("Enter")
    for move in puzzles_game(right=2).moves:
        press_for(friend, move)
        friend.page.keyboard.press("Enter")
    expect(friend.part("verdict")).to_contain_text("Оля")
    expect(friend.page.locator(".standings .figure")).to_contain_text(["4", "2"])

    stored, found = player.stored("games"), review(yesterday.game)
    player.open(f"review/game/{yesterday.id}").link(said("retry.action")).first.press("Enter")
    press_for(player, found.steps[found.mistakes(0)[0]].best)
    expect(player.part("answer")).to_contain_text(said("puzzles.right"))
    player.page.keyboard.press("Enter")
    expect(player.page).to_have_url(re.compile("#/practice/clock/"))
    for _ in range(2):
        press_for(player, "roll")
        player.page.keyboard.press("Enter")
    offered(player).wait_for()
    assert player.stored("games") == stored


def test_a_double_tap_a_reload_and_a_second_tab_give_one_answer_each(new_player):
    player = new_player(has_touch=True, reduced_motion="no-preference").open("daily/puzzles")
    other = player.context.new_page()
    other.goto(player.page.url)
    other.wait_for_selector("[data-move][aria-disabled=false]")
    offered(player, FIVE[0]).wait_for()
    with player.timers_stopped():
        offered(player, FIVE[0]).dblclick(delay=120)
    for page in (player.page, other):
        expect(page.get_by_test_id("answer")).to_be_visible()
        expect(page.locator("h1")).to_contain_text("Puzzle 1 of 5")
    expect(player.reload().page.locator("h1")).to_contain_text("Puzzle 2 of 5")
    offered(player, FIVE[1]).tap()
    player.part("answer").wait_for()
    assert player.stored_moves(PUZZLES_ID) == FIVE[:2]
    expect(player.open(f"game/{PUZZLES_ID}/5").page.locator("h1")).to_contain_text("Puzzle 3")


def test_learn_names_a_habit_and_a_missed_position_comes_back(player):
    games = [daily_record("top3", day(-back), "lowest") for back in (1, 2, 3)]
    player.restore(backup_of(games)).open("learn")
    expect(player.part("habit")).to_contain_text("You hold the joker back. It costs you ")
    player.link("Work on it").click()
    player.link("Try that choice again").first.click()
    player.page.locator("[data-move][aria-disabled=false]:not([data-move=joker])").first.click()
    expect(player.part("answer")).to_contain_text("“Joker” is better")
    player.until_stored("missed")
    expect(player.open("practice").text("Nothing to repeat today")).to_be_visible()
    player.set_time(f"{day(3)}T12:00:00Z")
    player.open("learn").reload().link("1 position has come back").click()
    offered(player, "joker").click()
    expect(player.part("answer")).to_contain_text("last time you missed it")
    player.button("Next").click()
    expect(player.text("Nothing to repeat today")).to_be_visible()


def test_a_second_try_comes_before_the_answer_and_back_keeps_the_place(player):
    game = played(seated("top3", "ab", match=Format("attempts", 3)), "highest")
    number = review(game).mistakes(1)[-1]
    record = daily_record("top3", bot="highest")
    player.restore(backup_of([free_record("pair", game), record])).open(f"game/{record.id}")
    expect(player.page.locator(".remark")).to_contain_text("Try that choice again")
    expect(player.page.locator(".remark")).not_to_contain_text("better than")

    player.open("review/game/pair").choose("b")
    player.page.get_by_role("slider").fill(str(number + 1))
    steps = player.page.locator(".card", has=player.page.get_by_role("slider"))
    again = steps.get_by_role("link", name="Try that choice again")
    expect(again).to_be_visible()
    expect(steps.get_by_text("better than")).to_be_hidden()
    again.click()
    offered(player, review(game).steps[number].best).click()
    expect(player.page.locator(".move-values")).to_contain_text("in the game")
    player.page.go_back()
    expect(again).to_be_focused()
    expect(player.page.get_by_role("radio", name="b", exact=True)).to_be_checked()


def test_a_friends_review_and_its_second_try_name_the_friend(player):
    player.open(f"review/code/{daily_code(bot='beginner', player=7, nickname='Olya')}")
    expect(player.page.locator(".lead")).to_contain_text("Olya: ")
    player.part("luck").click()
    expect(player.text("Olya: the dice were kinder than in")).to_be_visible()
    player.link("Try that choice again").first.click()
    offered(player, "roll").click()
    expect(player.page.locator(".move-values")).to_contain_text("Olya’s move")


def test_a_medal_bears_the_skill_on_home_and_in_the_archive(player):
    record = daily_record("clock")
    skill = str(review(record.game).accounts[0].skill)
    player.restore(backup_of([record]))
    expect(player.open().page.locator(".days .medal")).to_have_text(skill)
    expect(player.open("archive/clock").page.locator(".calendar .medal")).to_have_text(skill)
    expect(player.page.locator(".calendar .done b")).to_have_text(
        str(record.game.position.turns[0])
    )


def test_a_child_is_told_to_hope_only_for_faces_that_do_not_lose(player):
    player.seat_at(written(seated("clock-kids", real=True), "12 11 10 9 stop 3"))
    expect(player.text("Hope for 2 or 5!")).to_be_visible()
