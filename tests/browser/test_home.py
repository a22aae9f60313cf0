"""Home's hero through a day, its fit on a phone, and what odd addresses show."""

import re

import pytest
from playwright.sync_api import expect

from diceoclock.games.clock.catalogue import CATALOGUE
from tests.browser.links import challenge_code
from tests.browser.player import TWO_FRAMES, sentence
from tests.browser.screens import CROWD, SETTLED, best_on_watches, finish_the_day
from tests.games import (
    TODAY,
    backup_of,
    begun_daily,
    daily_code,
    daily_record,
    daily_result,
    day,
    free_record,
    played,
    puzzles_record,
    seated,
)
from tests.marks import long

SHARE_SHEET = """navigator.share = async () => {
  window.asked = true;
  if (window.refusal) throw new DOMException("", window.refusal);
};
navigator.clipboard.writeText = () => Promise.reject();
document.execCommand = () => false;"""
UNDER_THE_BAR = """() => {
  const bar = document.querySelector(".tab-bar").getBoundingClientRect();
  const low = [...document.querySelectorAll("main *")].filter(
    (part) => part.getBoundingClientRect().bottom > Math.min(bar.top, innerHeight) + 0.5);
  return low.map((part) => part.className);
}"""


def under_way(names):
    return played(seated("clock", names), until=lambda game: len(game.moves) > 9)


def test_a_newcomer_is_offered_the_lessons_until_they_have_played(player):
    hero = player.open().part("hero")
    expect(hero.locator(".primary")).to_have_attribute("href", "#/lesson")
    expect(player.link("Lesson: TOP 3")).to_have_attribute("href", "#/lesson/top3")
    player.link("Today’s TOP 3").click()
    player.play(["roll"])
    player.open()
    expect(hero).to_contain_text(re.compile("TOP 3.*Continue"))
    expect(player.page.locator("[href^='#/lesson']")).to_have_attribute("href", "#/lesson")


@pytest.mark.long
def test_a_restored_backup_makes_no_newcomer(player):
    player.restore(backup_of([daily_record("clock", day(-40))])).open()
    expect(player.part("hero")).to_have_attribute("href", "#/daily/clock")


def test_a_done_day_is_shared_only_once_it_was_sent_and_then_leads_to_a_star(player):
    player.context.add_init_script(SHARE_SHEET)
    finish_the_day(player.open("backup"), nickname="")
    hero = player.part("hero")
    player.page.evaluate("window.refusal = 'AbortError'")
    player.button("Share the day").click()
    player.page.get_by_label("Nickname").fill("Olya")
    player.in_dialog("Share").click()
    player.until("() => window.asked")
    player.page.evaluate("window.refusal = 'NotAllowedError'")
    player.button("Share the day").click()
    expect(player.part("day-text")).to_be_visible()
    expect(hero).to_contain_text("The day is done")
    player.page.evaluate("window.refusal = null")
    player.button("Share the day").click()
    expect(player.part("next-star")).to_be_visible()
    expect(player.button("Share again")).to_be_focused()
    expect(player.part("day-text")).to_contain_text("Puzzles: 3 of 5")
    player.set_time(f"{day(1)}T00:00:01Z")
    expect(hero).to_have_attribute("href", "#/daily/clock")


@pytest.mark.long
def test_only_the_whole_day_counts_as_shared_and_a_second_tab_hears_of_it(player):
    records = [daily_record("clock"), *best_on_watches(len(CATALOGUE))]
    player.restore(backup_of(records, settings={"nickname": "Olya"}))
    player.open("daily/clock").button("Share the day").click()
    expect(player.text("Copied")).to_be_visible()
    finish_the_day(player.open("backup"))
    home = player.part("hero")
    expect(home).to_contain_text("The day is done")
    player.page = player.context.new_page()
    player.open("daily/top3").button("Share the day").click()
    expect(home).to_contain_text("72 of 72 stars", timeout=120_000)
    expect(home.get_by_role("link")).to_have_attribute("href", "#/new/link")


@pytest.mark.parametrize("language", ["uk", long("en"), long("ru")])
def test_a_busy_home_fits_above_the_tab_bar(new_player, language):
    player = new_player(locale=language)
    friend = {"player": 2, "nickname": "Олександрина"}
    records = [free_record(f"game-{n}", under_way(CROWD[:n])) for n in (2, 4, 8)]
    records += [begun_daily("top3", day(-1), lambda game: game.moves), daily_record("clock")]
    results = [daily_result(game, TODAY, **friend) for game in ("clock", "top3", "watch")]
    player.restore(backup_of(records, results))
    player.open(f"r/{challenge_code(3, 'steady', **friend)}").part("accept").wait_for()
    for more in ([], [daily_record("top3"), puzzles_record()]):
        if more:
            player.restore(backup_of(more))
        player.open().until_present("[href='#/friends/challenges']")
        expect(player.page.locator(".daily-tile .good")).to_have_count(1 + len(more))
        expect(player.part("hero")).to_contain_text("Олександрина")
        for width, height in ((390, 844), (360, 640), (320, 568)):
            player.page.set_viewport_size({"width": width, "height": height})
            assert (player.page.evaluate(UNDER_THE_BAR), player.scrolls()) == ([], False), height


def test_no_odd_address_shows_english_or_an_empty_page(new_player):
    player = new_player(locale="uk")
    records = [free_record("open", under_way(CROWD[1:3])), daily_record("clock"), puzzles_record()]
    code, done = daily_code(), f"daily-clock-{TODAY}"
    player.restore(backup_of(records))
    addresses = f"""
        daily/clock/1999-13-45 daily/clock/0NaN-NaN-NaN daily/top3/0000-01-01 daily/watch/9999-12-31
        game/x/99 review/game/x review/game/open review/game/daily-puzzles-{TODAY} review/code/xx
        review/code/{code[:-4]} retry/game/open/2 retry/game/{done}/999 retry/code/zz/3
        practice/clock/x idea/clock/x sheet/clock/open sheet/top3/x friends/day/clock/0000-01-01
        friends/week/top3/0001-01-01 friend/x archive/watch/0000-01 archive/clock/0001-01 r/zz
        r/{code[:-2]}zz cabinet/x lesson/x"""

    def english():
        text = player.page.inner_text("main")
        return re.findall("[A-Za-z]{2,}", re.sub("Dice O’Clock|TOP", "", text))

    for address in addresses.split():
        for route in ("nowhere", address):
            player.page.evaluate("(route) => { location.hash = `#/${route}`; }", route)
            player.page.evaluate(TWO_FRAMES)
        player.until(SETTLED)
        assert english() == [], address
    player.open("paste").upload(b"PK\x03\x04 cut short", "chat.zip")
    problem = player.page.get_by_role("alert")
    assert problem.inner_text().split() == [*sentence("uk", "error.bad_zip").split(), "chat.zip"]
