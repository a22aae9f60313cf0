"""Keyboards, input methods, speakers and chat apps that are not the developer's."""

from playwright.sync_api import expect

from tests.browser.links import link_to
from tests.games import (
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    day,
    free_record,
    seated,
    written,
)

FLAG = "🇺🇦"
NOTE_AUDIO = """window.devices = [];
AudioContext = class extends AudioContext { constructor() { super(); devices.push(this); } };"""


def press(player, key, code):
    devtools = player.context.new_cdp_session(player.page)
    for kind in ("keyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def compose(player, field, reading, chosen):
    """Types a reading with an input method, and returns what the field showed of it."""
    field.focus()
    devtools = player.context.new_cdp_session(player.page)
    for length in range(1, len(reading) + 1):
        caret = {"selectionStart": length, "selectionEnd": length}
        devtools.send("Input.imeSetComposition", {"text": reading[:length], **caret})
    shown = field.input_value()
    devtools.send("Input.insertText", {"text": chosen})
    return shown


def test_r_rolls_on_colemak_and_on_a_cyrillic_keyboard(player):
    player.open("daily/clock").at_move(0)
    for count, (key, code) in enumerate([("r", "KeyS"), ("к", "KeyR"), ("s", "KeyD")], 1):
        press(player, key, code)
        player.at_move(count)
    assert player.stored_moves(f"daily-clock-{TODAY}") == ["12", "3", "stop"]


def test_a_name_is_cut_only_once_it_is_written_and_only_between_letters(player):
    field = player.open("settings").page.get_by_label("Nickname")
    assert compose(player, field, "わたなべけんたろう", "渡辺健太郎") == "わたなべけんたろう"
    expect(player.reload().page.get_by_label("Nickname")).to_have_value("渡辺健太郎")
    field.fill(f"Olya{FLAG * 3}")
    expect(field).to_have_value(f"Olya{FLAG * 2}")

    field = player.open("new/together").page.get_by_label("Name of player 1")
    field.fill(f"a{FLAG * 12}")
    expect(field).to_have_value(f"a{FLAG * 11}")


def test_enter_goes_from_field_to_field_and_any_script_writes_a_number(player):
    page = player.open("new/together").page
    page.get_by_label("Head start").check()
    page.get_by_label("Roll for who starts").uncheck()
    page.get_by_label("Name of player 1").focus()
    for text in ("Olya", "１２", "Max", "٧"):
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")
    expect(player.button("Start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Olya +12, Max +7")


def test_a_rematch_that_is_left_before_its_first_roll_waits_on_home(player):
    game = written(seated("clock-kids", ("Olya", "Max"), real=True), "12 11 10 9 8 1")
    begun = free_record("begun", written(seated("top3", real=True), "keep1"))
    player.restore(backup_of([free_record("game", game), begun]))
    for _ in range(2):
        player.open("game/game").button("Rematch").click()
        player.at_move(0)
    expect(player.open().link("Continue:")).to_contain_text(["TOP 3", "Max — 0, Olya — 0"])
    assert len(player.rows("playing")) == 1


def test_the_speaker_is_let_go_after_a_silence_and_the_table_has_a_mute(new_player):
    player = new_player(heard=True)
    player.context.add_init_script(NOTE_AUDIO)
    player.open("daily/clock").part("roll").click()
    player.at_move(1)
    player.until("devices[0]?.state === 'running'")
    player.context.clock.run_for(10_000)
    player.until("devices[0].state === 'suspended'")
    player.part("roll").click()
    player.until("devices[0].state === 'running'")

    player.button("Sound").click()
    player.until("devices[0].state === 'closed'")
    player.part("roll").click()
    player.at_move(3)
    expect(player.open("settings").page.get_by_label("Sound")).not_to_be_checked()
    assert player.page.evaluate("devices.length") == 1


def test_a_link_opens_as_a_chat_app_alters_it(player):
    code = daily_code(player=2, nickname="Bob")
    player.open("daily/clock.").at_move(0)
    expect(player.open("?fbclid=a").part("streak")).to_be_visible()
    expect(player.open(f"r/{code[:20]}%E2%80%8B{code[20:]}%29.").part("accept")).to_be_visible()


def test_a_link_whose_hash_sign_was_escaped_opens_online_and_offline(new_player, server):
    player = new_player(own_python=False)
    # The host answers with 404, of which the browser complains.
    server.was_faulty = True
    player.page.goto(f"{player.url}index.html.")
    player.offline_ready()
    player.until("navigator.serviceWorker.controller")
    newcomer = new_player(own_python=False)
    for own, status in ((newcomer, 404), (player, 200)):
        with own.page.expect_response(lambda answer: "%23" in answer.url) as answer:
            own.page.goto(f"{own.url}%23/daily/clock", wait_until="commit")
        assert answer.value.status == status
        expect(own.part("roll")).to_be_enabled()


def test_a_date_far_ahead_is_put_down_to_a_wrong_clock(player):
    for route in (f"daily/clock/{day(365)}", f"r/{daily_code(when=day(365), player=2)}"):
        expect(player.open(route).page.locator("main")).to_contain_text("clocks is wrong")
        expect(player.page.get_by_role("timer")).to_have_count(0)


def test_a_name_stays_plain_text_in_every_post(player):
    names = ("@everyone", "[win](https://e.test)", "DoCk")
    codes = [daily_code(player=n, nickname=name) for n, name in enumerate(names, 2)]
    player.named("\u3164").open(link_to(codes)).part("accept").wait_for()
    player.restore(backup_of([daily_record("clock")]))
    for table in ("day", "week"):
        player.open(f"friends/{table}").button("Post the table").click()
        if table == "day":
            player.page.get_by_role("dialog").get_by_label("Nickname").fill("*me*")
            player.in_dialog("Next").click()
        *lines, _ = player.part("table-text").inner_text().split("\n")
        assert len(lines) > 4
        assert not [bad for bad in ("@e", "](", "e.t", "DoCk", "*") if bad in "\n".join(lines)]
        player.in_dialog("Close").click()
