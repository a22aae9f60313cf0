"""Groups, as an organiser makes them and as those who open the posts get them."""

import pytest
from playwright.sync_api import expect

from diceoclock.api import messages
from diceoclock.sharing.postscript import GroupMark
from tests.browser.links import crowd_link, link_to
from tests.engine.friends import signing
from tests.games import daily_code, day

ANN = daily_code(bot="beginner", player=2, nickname="Ann")
BOB = daily_code(bot="watchmaker", player=3, nickname="Bob")
BOSS = daily_code(player=4, nickname="Boss")
FAMILY, WORK = GroupMark(7, "Family"), GroupMark(8, "Work")


def names(player):
    return player.part("table").locator(".name")


def paste_in_one_tap(player, text):
    player.open("friends").page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    player.part("paste").click()


def test_a_paste_makes_a_group_and_then_tells_of_its_day(player):
    paste_in_one_tap(player, f"{ANN} {daily_code(when=day(-1), player=3, nickname='Bob')}")
    expect(player.part("day-news")).to_contain_text("Still to play: You, Bob")
    player.part("new-group").click()
    player.page.get_by_label("The group’s name").fill("Family")
    player.in_dialog("Make the group").click()
    expect(player.text("Now in “Family”: Ann, Bob")).to_be_visible()
    paste_in_one_tap(player, BOB)
    expect(player.text("New results: Bob")).to_be_visible()
    expect(player.part("day-news")).to_contain_text("Now first: Bob")
    expect(player.part("day-news")).to_contain_text("Before: Ann")
    expect(player.part("new-group")).to_have_count(0)
    paste_in_one_tap(player, "see you at six")
    expect(player.text("No results found")).to_be_visible()
    assert len(player.rows("receipts")) == 2


def test_a_post_opens_on_its_table_and_taking_it_back_restores_the_group_before(player):
    player.open(link_to([ANN, BOB], [2], group=FAMILY))
    expect(names(player)).to_have_text(["Bob", "Ann"])
    player.open(link_to([BOSS], [4], group=WORK))
    expect(names(player)).to_have_text(["Boss"])
    player.part("take-back").click()
    expect(player.part("receipt")).to_contain_text(["Group “Family”"])
    expect(player.open("friends").page.get_by_role("heading", level=1)).to_have_text("Family")


@pytest.mark.long
def test_ghosts_are_of_the_group_that_was_opened_last(player):
    for link in (link_to([BOB], [3], group=FAMILY), link_to([ANN], [2], group=WORK)):
        player.open("").open(link).part("take-back").wait_for()
    player.part("accept").click()
    expect(player.page.locator(".race")).to_contain_text("Ann")
    expect(player.page.locator(".race")).not_to_contain_text("Bob")


@pytest.mark.long
def test_a_deleted_group_stays_away_until_it_is_brought_back(player):
    link = link_to([ANN], [2], group=FAMILY)
    player.open(link).part("take-back").wait_for()
    player.open("friends/people").part("edit-group").click()
    player.in_dialog("Delete").click()
    player.in_dialog("Delete the group").click()
    expect(player.part("edit-group")).to_have_count(0)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.open(link).text("You deleted the group “Family”")).to_be_visible()
    player.button("Bring back").click()
    expect(player.page.get_by_role("heading", name="Family")).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize("group", [None, FAMILY])
def test_an_invitation_leads_a_newcomer_to_todays_daily(new_player, group):
    host, newcomer = new_player().named("Dan"), new_player()
    if group:
        host.open(link_to([ANN], [2], group=group)).part("take-back").wait_for()
    host.open("friends").part("invite").click()
    newcomer.follow(host.part("invitation-text").inner_text())
    expect(newcomer.text("Dan invites you")).to_be_visible()
    expect(newcomer.page.get_by_role("heading", level=2)).to_have_text(
        group.name if group else "Play with us"
    )
    expect(newcomer.part("lesson")).to_be_visible()
    expect(newcomer.part("take-back")).to_be_visible()
    newcomer.part("accept").click()
    expect(newcomer.part("roll")).to_be_enabled()


@pytest.mark.long
def test_a_part_of_a_table_shows_no_places_until_the_rest_is_opened(player):
    people = range(2, 42)
    lines = [
        {"line": "x" * 40, "person": own, "codes": [daily_code(player=own, nickname=f"p{own}")]}
        for own in people
    ]
    first, second = messages.table("", "day", lines, signing() | {"site": player.url})
    player.follow(second["text"])
    expect(player.page.get_by_role("alert")).to_contain_text("of this table’s 40 people")
    expect(player.part("table").locator(".place").first).to_have_text("–")
    player.open().follow(first["text"])
    expect(player.part("table").locator(".place").first).to_have_text("1")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.open().follow(first["text"][:-3])
    expect(player.page.get_by_role("alert")).to_contain_text("end is cut off")


@pytest.mark.long
def test_a_cut_post_shows_its_people_and_leaves_the_group_on_show(player):
    player.open(link_to([ANN], [2], group=FAMILY)).part("take-back").wait_for()
    lines = [{"line": "", "person": own, "codes": [code]} for own, code in ((3, BOB), (4, BOSS))]
    (post,) = messages.table("", "day", lines, signing() | {"site": player.url})
    expect(names(player.open().follow(post["text"][:-3]))).to_contain_text(["Boss"])
    expect(names(player.open("friends"))).to_have_text(["Ann"])


@pytest.mark.long
def test_on_a_desktop_the_rows_stand_beside_a_podium_with_every_winner(new_player):
    player = new_player(viewport={"width": 1366, "height": 768})
    player.open(crowd_link(5)).part("take-back").wait_for()
    expect(player.open("friends").part("podium").locator(".name")).to_have_count(5)
    podium, rows = (player.part(own).bounding_box() for own in ("podium", "table"))
    assert podium["x"] + podium["width"] < rows["x"]
    assert rows["x"] + rows["width"] - podium["x"] > 1000
