"""What a challenge's screens say of a series."""

import re

from playwright.sync_api import expect

from tests.browser.links import BOB, ME, challenge_code, series_link
from tests.games import backup_of, played, seated

# On these dice the Watchmaker needs fewer turns than the beginner.
DICE = (3, 4, 21)
BOBS_BOTS = ("beginner", "watchmaker", "beginner")


def bobs(number, bot, **marks):
    return challenge_code(number, bot, player=BOB, nickname="Bob", **marks)


def answer(player, route, number, bot):
    player.open(route).part("accept").click()
    player.finish(played(seated("clock", number=number), bot))


def test_a_series_is_undecided_at_1_1_and_its_last_game_says_who_won(player):
    player.restore(backup_of([], me=ME, settings={"nickname": "Оля"}))
    codes = [bobs(number, bot) for number, bot in zip(DICE, BOBS_BOTS, strict=True)]
    answer(player, series_link(DICE[:1], codes[:1]), DICE[0], "watchmaker")
    answer(player, series_link(DICE[:2], codes[1::-1]), DICE[1], "beginner")
    player.button("Send the answer").click()
    expect(player.text("Copied")).to_be_visible()
    groups = player.open("friends/challenges").page.locator(".series-group")
    expect(groups).to_have_text([re.compile("Not decided yet.*You 1:1 Bob")])

    answer(player, series_link(DICE, codes[::-1]), DICE[2], "watchmaker")
    assert player.is_uncovered(player.text("You win the match"))
    expect(player.part("match")).to_contain_text("2:1")


def test_a_game_that_a_hint_voids_says_so(player):
    player.restore(backup_of([], me=ME))
    answer(
        player, series_link(DICE[:1], [bobs(DICE[0], "beginner", hinted=True)]), DICE[0], "steady"
    )
    assert player.is_uncovered(player.text(re.compile("counts for nobody.*hints: .?Bob")))


def test_a_waiting_challenge_is_dismissed_and_can_still_be_played(player):
    player.open(f"r/{bobs(DICE[0], 'steady')}").part("accept").wait_for()
    player.open().link("1 challenge waits").click()
    player.button("Dismiss: Bob").click()
    dismissed = player.page.get_by_role("region", name="Dismissed")
    expect(dismissed).to_contain_text("Bob")
    expect(player.page.get_by_role("region", name="Waiting for you")).to_have_count(0)
    dismissed.get_by_role("link").click()
    expect(player.part("accept")).to_have_text("Race Bob")
