"""Whatever was received can be taken back, and a link decides nothing for the player."""

from playwright.sync_api import expect

from tests.browser.links import BOB, ME, challenge_code, crowd_link, link_to, series_link
from tests.games import backup_of, daily_code, daily_record, day

BOBS = daily_code(player=BOB, nickname="Bob")
CATS = daily_code(bot="beginner", player=3, nickname="Cat")
TAKEN_BACK = "Taken back. All that it brought is gone."


def people(player):
    player.open("friends/people").button("Your devices").wait_for()
    return player.page.locator("section .line bdi")


def take_back_with_two_taps(player):
    with player.timers_stopped():
        player.part("take-back").dblclick()
    expect(player.text(TAKEN_BACK)).to_be_visible()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_link_is_taken_back_and_neither_a_reload_nor_back_brings_it_again(player):
    player.paste(CATS)
    player.open(f"r/{BOBS}")
    expect(player.part("accept")).to_be_in_viewport(ratio=1)
    take_back_with_two_taps(player)
    expect(player.reload().part("receipt")).to_contain_text(["Cat"])
    player.page.go_back()
    expect(player.page.get_by_role("heading", name="Paste results")).to_be_visible()
    expect(people(player)).to_have_text(["Cat"])


def test_back_to_a_link_that_was_taken_back_from_the_list_asks_first(player):
    player.open(f"r/{BOBS}").part("accept").wait_for()
    player.open("friends/received").button("Take back: Link").click()
    player.in_dialog("Take back").click()
    expect(player.text(TAKEN_BACK)).to_be_visible()
    player.button("Back").first.click()
    expect(player.text("You have opened this link before")).to_be_visible()
    assert player.stored("results") == []
    player.in_dialog("Add them").click()
    expect(player.part("accept")).to_be_visible()


def test_a_claim_goes_with_its_link_and_so_does_the_nickname(player):
    player.open(link_to([BOBS], [BOB], carried=True)).button("Yes, I am Bob").click()
    player.in_dialog("That is me").click()
    expect(player.text("Daily challenges restored: 1")).to_be_visible()
    take_back_with_two_taps(player)
    expect(player.open("settings").page.get_by_label("Nickname")).to_have_value("")
    expect(player.open(f"r/{BOBS}").part("accept")).to_have_text("Race Bob")


def test_a_paste_and_an_import_are_taken_back_and_can_come_again(player):
    player.paste(f"{BOBS}\n{CATS}")
    take_back_with_two_taps(player)
    expect(player.text(TAKEN_BACK).locator("..")).to_be_focused()
    player.restore(backup_of([daily_record("clock")], settings={"nickname": "Оля"}))
    take_back_with_two_taps(player)
    player.reload().page.go_back()
    expect(player.page.get_by_role("heading", name="Paste results")).to_be_visible()
    assert player.stored("games") == player.stored("results") == player.rows("receipts") == []
    expect(player.open("settings").page.get_by_label("Nickname")).to_have_value("")
    player.paste(f"{BOBS}\n{CATS}")
    expect(player.text("2 results found, 2 new")).to_be_visible()


def test_the_list_takes_back_an_older_receipt_and_deletes_one_result(player):
    player.open(f"r/{daily_code(player=4, nickname='Dan')}").part("accept").wait_for()
    player.set_time(f"{day(0)}T13:00:00Z")
    player.paste(f"{BOBS}\n{CATS}")
    player.open("friends").link("Received").click()
    expect(player.part("receipt")).to_contain_text(["Chat · Bob, Cat", "Link · Dan"])
    player.button("Take back: Link").click()
    player.in_dialog("Take back").click()
    expect(player.part("receipt")).to_contain_text(["Bob, Cat"])
    expect(player.text(TAKEN_BACK)).to_be_focused()

    player.text("Single results").click()
    player.button("Delete: Cat").click()
    expect(player.text("Cat · Clock · 1 January 2027 · deleted")).to_be_visible()
    player.paste(CATS)
    expect(player.text("that stay ignored: 1")).to_be_visible()
    names = player.page.locator(".standings .name")
    player.open("friends")
    expect(names).to_have_text(["Bob"])
    player.open("friends/received").text("Deleted or declined: 1").click()
    player.button("Undo: Cat").click()
    expect(player.page.get_by_text("Deleted or declined")).to_have_count(0)
    player.open("friends")
    expect(names).to_have_count(2)


def test_a_link_with_the_readers_own_id_takes_a_daily_only_after_a_yes(player):
    clock, top3 = (f"r/{daily_code(game, player=ME)}" for game in ("clock", "top3"))
    question = player.page.get_by_role("heading", name="Did you play these?")
    player.restore(backup_of([], me=ME)).open(clock)
    expect(question).to_be_visible()
    player.open("daily/clock").at_move(0)

    player.open("friends/received").button("Not mine").click()
    expect(question).to_have_count(0)
    expect(player.open(clock).text("that stay ignored: 1")).to_be_visible()
    expect(question).to_have_count(0)
    player.open("daily/clock").at_move(0)

    player.open(top3).button("Yes, mine").click()
    expect(player.text("Daily challenges restored: 1")).to_be_visible()
    expect(player.text("Done: ")).to_be_visible()
    player.part("take-back").click()
    expect(player.text(TAKEN_BACK)).to_be_visible()
    player.open("daily/top3").at_move(0)


def test_a_links_word_that_two_names_are_one_person_is_a_question(player):
    codes = [CATS, daily_code(player=4, nickname="Dan")]
    merging = link_to([BOBS, *codes], [BOB], [3, 4])
    question = player.page.get_by_text("are one person")
    player.open(merging)
    expect(question).to_contain_text("Bob")
    expect(people(player)).to_have_count(3)
    player.button("Two people").click()
    expect(question).to_have_count(0)
    player.open(merging).part("accept").wait_for()
    expect(question).to_have_count(0)

    player.open("friends/received").text("Deleted or declined: 1").click()
    player.button("Undo: ").click()
    player.button("One person").click()
    expect(question).to_have_count(0)
    expect(people(player)).to_have_count(2)


def test_only_a_carried_link_and_a_persons_page_offer_to_be_somebody(player):
    legs = [challenge_code(2, player=BOB, nickname="Bob")]
    legs += [challenge_code(1, player=n, nickname=name) for n, name in ((BOB, "Bob"), (3, "Cat"))]
    for route in (series_link([1, 2], legs, (BOB, 3)), link_to([BOBS], [BOB])):
        player.open("settings").open(route).part("accept").wait_for()
        expect(player.page.locator("main")).to_contain_text("Bob")
        # This finds a button in a closed `details` too.
        expect(player.page.locator("button", has_text="I am")).to_have_count(0)
        expect(player.page.locator("button", has_text="That is me")).to_have_count(0)

    player.open(f"friend/{BOB}").button("That is me").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("you cannot play it anew")
    player.in_dialog("Cancel").click()
    player.open(link_to([BOBS], [BOB], carried=True)).button("Yes, I am Bob").click()
    player.in_dialog("That is me").click()
    expect(player.text("Daily challenges restored: 1")).to_be_visible()
    player.open().has_streak(1)


def test_a_result_dated_after_tomorrow_is_refused_by_name(player):
    player.open(f"r/{daily_code(when=day(31), player=BOB, nickname='Mallory')}")
    refusal = player.page.get_by_role("alert")
    expect(refusal).to_contain_text("One of the two clocks is wrong")
    expect(refusal.get_by_role("listitem")).to_contain_text(["Mallory"])
    expect(refusal).to_contain_text("Clock · 1 February 2027")
    assert player.stored("results") == []


def test_a_link_with_51_people_asks_first(player):
    player.open(crowd_link(51))
    expect(player.page.get_by_role("dialog")).to_contain_text("add to your tables: 51")
    player.in_dialog("Cancel").click()
    expect(player.text("Nothing was changed")).to_be_visible()
    assert player.stored("results") == []
    player.reload().in_dialog("Add them").click()
    player.part("accept").wait_for()
    assert len(player.stored("results")) == 51
