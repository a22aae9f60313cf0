"""A challenge and an invitation across a room: QR codes as a camera sees them, and the podium."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from diceoclock.sharing.postscript import GroupMark
from tests.browser.links import ME, challenge_code, link_to, series_link
from tests.games import backup_of, daily_code, free_record, played, seated, seed
from web.packaging.paths import MODULES

DICE = 3
PODIUM = f"challenge/{seed(DICE)[:8]}"
# Many cameras cannot read light on dark, so this decoder does not try.
DECODE = """([pixels, width, height]) => {
  const data = Uint8ClampedArray.from(atob(pixels), (byte) => byte.charCodeAt(0));
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""


def scan(player):
    """The text that a decoder finds in a screenshot of the whole screen."""
    player.part("qr").wait_for()
    shot = Image.open(io.BytesIO(player.page.screenshot())).convert("RGBA")
    player.page.evaluate((MODULES / "jsqr" / "dist" / "jsQR.js").read_text("utf-8") + ";0")
    return player.page.evaluate(DECODE, [base64.b64encode(shot.tobytes()).decode(), *shot.size])


def hosting(player):
    game = free_record("game", played(seated("clock", number=DICE)))
    return player.restore(backup_of([game], me=ME, settings={"nickname": "Оля"}))


def test_a_decoder_reads_a_challenge_in_every_theme_and_a_second_device_opens_it(new_player):
    host, guest = hosting(new_player(painted=True)), new_player()
    host.open("game/game").part("show-qr").click()
    links = []
    for scheme, forced in (("dark", "none"), ("light", "none"), ("dark", "active")):
        host.page.emulate_media(color_scheme=scheme, forced_colors=forced)
        links.append(scan(host))
    assert links[0].startswith(f"{host.url}#/r/")
    assert links == links[:1] * 3
    expect(guest.follow(links[0]).part("accept")).to_have_text("Race Оля")


@pytest.mark.long
def test_a_nameless_guest_shows_the_answer_and_it_reaches_the_hosts_open_podium(new_player):
    host, guest = hosting(new_player(painted=True)).open(PODIUM), new_player(painted=True)
    guest.follow(scan(host)).part("accept").click()
    guest.finish(played(seated("clock", number=DICE), "beginner"))
    guest.part("show-qr").click()
    guest.page.get_by_label("Nickname").fill("Іра")
    expect(guest.part("qr")).to_have_count(0)
    guest.in_dialog("Show the QR code").click()
    # A camera opens a new tab.
    scanned = host.context.new_page()
    scanned.goto(scan(guest))
    expect(scanned.get_by_test_id("verdict")).to_contain_text("Іра")
    expect(host.part("podium").locator(".name")).to_have_text(["Іра", "You"])


@pytest.mark.long
def test_pasted_answers_make_a_podium_from_which_a_rival_leads_to_a_revenge(player):
    hosting(player).open(PODIUM).part("add-answer").click()
    box = player.page.get_by_role("textbox")
    box.fill(challenge_code(DICE + 1, player=9))
    expect(player.page.get_by_role("alert")).to_contain_text("no new answer")
    answers = [
        challenge_code(DICE, "beginner", player=2, nickname="Іра"),
        challenge_code(DICE, "beginner", player=3, nickname="Max"),
        challenge_code(DICE, "watchmaker", player=4, nickname="Ян", hinted=True),
    ]
    box.fill(" ".join(answers))
    expect(player.text("3 have answered")).to_be_visible()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.part("podium").locator(".on-step > b")).to_have_text(["1", "1", "3"])
    expect(player.part("entrants").get_by_role("listitem")).to_contain_text(["with hints"])
    player.button("Send the link").click()
    expect(player.text("Copied")).to_be_visible()
    assert "Іра" not in player.copied()

    player.open("friends/challenges").part("to-podium").click()
    player.link("Max").click()
    player.button("Revenge").click()
    player.at_move(0)


@pytest.mark.long
def test_somebody_who_has_yet_to_play_sees_results_but_no_luck_and_no_review(player):
    codes = [
        challenge_code(DICE, bot, player=n, nickname=bot)
        for n, bot in ((2, "steady"), (3, "beginner"))
    ]
    player.open(series_link([DICE], codes[::-1], (2, 3)))
    for route in (None, PODIUM):
        entrants = (player.open(route) if route else player).part("entrants")
        expect(entrants).to_contain_text("turns")
        expect(player.page.locator(".invitation > .face")).to_be_visible()
        expect(entrants.get_by_role("link")).to_have_count(0)
        expect(player.page.locator("main")).not_to_contain_text("luck", ignore_case=True)


@pytest.mark.long
@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_decoder_reads_the_invitation_to_a_large_group(new_player, scheme):
    host, guest = new_player(painted=True, color_scheme=scheme).named("Dan"), new_player()
    group = GroupMark(7, "Велика родина Шевченків", range(10, 40))
    host.open(link_to([daily_code(player=2)], [2], group=group)).part("take-back").wait_for()
    host.open("friends").part("invite").click()
    host.part("show-qr").click()
    expect(guest.follow(scan(host)).text("Dan invites you")).to_be_visible()
    expect(guest.page.get_by_role("heading", level=2)).to_have_text(group.name)


@pytest.mark.long
def test_a_series_too_long_for_a_code_says_so(player):
    dice = range(30, 42)
    codes = [challenge_code(own, player=2, nickname="Олександрина") for own in dice]
    player.restore(backup_of([free_record("game", played(seated("clock", number=41)))], me=ME))
    player.named("Оля").open(series_link(dice, codes[::-1], (2, ME))).part("show-qr").click()
    expect(player.page.get_by_role("alert")).to_contain_text("too long for a QR code")
    expect(player.part("qr")).to_have_count(0)
