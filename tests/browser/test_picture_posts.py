"""A table, a day and a week's recap go to a chat as a picture, and their link goes with them."""

import struct

import pytest
from playwright.sync_api import expect

from diceoclock.sharing.postscript import GroupMark
from tests.browser.links import link_to, results_in
from tests.browser.screens import finish_the_day
from tests.engine.tables import code_of, nickname
from tests.games import TODAY, backup_of, daily_code, daily_record, daily_result, day, shared_result

SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files, text }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  const inTap = window.event?.type === "click";
  const start = files && [...new Uint8Array(await files[0].slice(0, 24).arrayBuffer())];
  window.shared = { text, start, inTap };
}"""
REFUSE = """() => {
  navigator.clipboard.write = navigator.clipboard.writeText = () => Promise.reject(new Error());
}"""
COPIED_TYPES = "async () => (await navigator.clipboard.read())[0].types"


def size_of(start):
    data = bytes(start)
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


def send_picture(player):
    expect(player.part("share-picture")).to_be_enabled()
    player.part("share-picture").click()
    return player.part("picture-sent")


def test_a_tables_picture_is_shared_or_copied_or_saved_and_never_loses_its_link(player):
    player.context.add_init_script(SHEET)
    codes = [daily_code(player=2, nickname="Іра"), daily_code("top3", player=3, nickname="<b>")]
    player.open(link_to(codes)).part("accept").wait_for()
    player.open("friends").button("Post the table").click()
    told = send_picture(player)
    shared = player.until("() => window.shared")
    link = player.part("table-text").inner_text().split()[-1]
    assert (shared["text"], shared["inTap"], size_of(shared["start"])[0]) == (link, True, 1080)
    assert {own["nickname"] for own in results_in(link)} == {"Іра", "<b>"}
    assert "Іра" in player.part("picture").get_attribute("alt")
    expect(told).to_contain_text("Shared with its link")

    player.page.evaluate("window.refusal = 'NotAllowedError'")
    expect(send_picture(player)).to_contain_text("Picture copied")
    assert "image/png" in player.page.evaluate(COPIED_TYPES)

    player.page.evaluate("navigator.clipboard.writeText('')")
    player.page.evaluate(REFUSE)
    with player.page.expect_download() as download:
        expect(send_picture(player)).to_contain_text("Link copied. Look for the picture")
    assert download.value.suggested_filename == f"dice-oclock-day-{TODAY}.png"
    assert player.copied() == link

    player.page.evaluate("() => { document.execCommand = () => false; }")
    expect(send_picture(player)).to_contain_text("not copied yet")
    player.in_dialog("Copy the link").click()
    expect(told).to_contain_text("The browser refused")
    assert player.page.evaluate("String(getSelection())").strip() == link


@pytest.mark.long
def test_a_class_is_all_in_one_picture_and_its_week_goes_in_several_messages(player):
    player.context.add_init_script(SHEET)
    results = [
        shared_result(code_of(number, game, day(-back)))
        for number in range(30)
        for back in range(5)
        for game in ("clock", "top3", "watch")
    ]
    player.restore(backup_of([], results)).open("friends/week").button("Post the table").click()
    send_picture(player)
    shared = player.until("() => window.shared")
    width, height = size_of(shared["start"])
    assert height < 1.4 * width
    alt = player.part("picture").get_attribute("alt")
    assert all(f". \u2068{nickname(number)}" in alt for number in range(30))
    texts, count = [shared["text"]], player.part("table-text").count()
    assert count > 1
    for number in range(2, count + 1):
        expect(player.page.locator(".has-gone")).to_have_count(number - 1)
        player.page.evaluate("window.shared = null")
        player.in_dialog(f"Send {number} of {count}").click()
        texts.append(player.until("() => window.shared")["text"])
    carried = {(own["device"], own["game"], own["date"]) for own in results_in("\n".join(texts))}
    assert len(carried) == len(results)


@pytest.mark.long
def test_a_recap_holds_only_the_group_and_no_name_that_the_player_gave(player):
    days = [day(-back) for back in range(5, 9)]
    results = [daily_result("clock", when, "beginner", player=2, nickname="Ira") for when in days]
    results += [daily_result("clock", when, player=3, nickname="Outsider") for when in days]
    records = [daily_record("clock", when, "watchmaker") for when in days]
    player.restore(backup_of(records, results, settings={"nickname": "Olya"}))
    player.open("friends/people").button("Edit: Ira").click()
    player.page.get_by_role("dialog").get_by_label("Name", exact=True).fill("The boss")
    player.in_dialog("Rename").click()
    player.open(link_to([], [2], group=GroupMark(7, "Family", []), inviter="Ira"))
    player.part("take-back").wait_for()
    player.open(f"friends/week/{days[0]}")
    expect(player.part("table")).to_contain_text("The boss")
    player.button("The week’s recap").click()
    alt = player.part("picture").get_attribute("alt").replace("\u2068", "").replace("\u2069", "")
    text = player.part("recap-text").inner_text()
    for told in (alt, text):
        assert "Best play: Olya · 100" in told
        assert "Ira" in told
        assert "Family" in told
        assert "boss" not in told
        assert "Outsider" not in told
    assert len(results_in(text)) == 8


@pytest.mark.long
def test_the_players_day_is_a_picture_on_home_and_on_a_result_even_offline(new_player, server):
    olya = new_player()
    olya.open().offline_ready()
    finish_the_day(olya.open("backup"))
    olya.context.set_offline(True)
    olya.open("daily/clock").reload()
    score = olya.part("daily-score").inner_text()
    for route in ("daily/clock", ""):
        olya.open(route).button("Your day as a picture").click()
        assert f"rolls · {score} · skill" in olya.part("picture").get_attribute("alt")
        expect(send_picture(olya)).to_contain_text("Picture copied")
        olya.in_dialog("Copy the link").click()
        expect(olya.part("picture-sent")).to_contain_text("Link copied")
        assert len(results_in(olya.copied())) == 4
        olya.in_dialog("Close").click()
    expect(olya.part("next-star")).to_be_visible()
