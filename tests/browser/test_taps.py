"""Fingers at the table: by touch, with motion on, and never waiting for a button to be ready."""

import time

import pytest
from playwright.sync_api import expect

from diceoclock import Game, daily_game
from tests.games import TODAY, first_game, played, seated, written
from tests.marks import long

NOON = 1_798_804_800
FINISH = "[data-testid=finish]"
KIDS_ON_42 = "12 11 10 9 stop"


class Finger:
    """The page's clock stands still between its steps, so a slow machine changes no rhythm."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.clock = player.context.clock
        self.clock.pause_at(NOON + 3600)

    def spot(self, selector):
        # What is still flying in is measured where it will land.
        self.page.evaluate("document.getAnimations().forEach((own) => own.finish())")
        box = self.page.locator(selector).last.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, where):
        self.page.touchscreen.tap(*(self.spot(where) if isinstance(where, str) else where))
        # The click follows a tap a little later. Input is handled in order, so this waits for it.
        self.page.mouse.move(0, 0)

    def wait(self, milliseconds):
        self.clock.run_for(milliseconds)

    def wait_until(self, selector, tapping=None, most_taps=100):
        """Lets the page's time run, while the engine and the database take their own."""
        deadline = time.monotonic() + 60
        while not self.page.locator(selector).count():
            assert time.monotonic() < deadline, f"{selector} never came"
            # The page gives an engine ten seconds, which would pass here in a moment.
            self.player.until("!window.engineIsBusy")
            taps_on = tapping and most_taps > 0
            if taps_on:
                self.tap(tapping)
                most_taps -= 1
            self.wait(700 if taps_on else 50)


@pytest.fixture
def player(new_player):
    player = new_player(None, reduced_motion="no-preference", has_touch=True)
    player.context.clock.install(time=NOON)
    return player


def is_lit(player, selector):
    look = """(button) => {
      button.getAnimations().forEach((own) => own.finish());
      return getComputedStyle(button).opacity;
    }"""
    return player.page.locator(selector).last.evaluate(look) == "1"


def rolls_to_the_end(game):
    ahead = Game(game.setup)
    ahead.restore(game.moves)
    while not ahead.over:
        ahead.play("roll")
    return ahead.moves[len(game.moves) :]


def near_finish(game):
    position = game.position
    near = position.view()["seats_near_finish"][position.seat]
    return near and not position.turn.bank


def test_a_tap_skips_the_tumble_without_making_a_move(player):
    player.open("daily/clock").at_move(0)
    finger = Finger(player)
    roll = finger.spot('[data-move="roll"]')
    finger.tap(roll)
    player.page.locator(".d12.tumbling").wait_for(state="attached")
    assert (player.part("bank").inner_text(), len(player.stored("games"))) == ("0", 1)
    touch = player.context.new_cdp_session(player.page)
    points = [{"x": roll[0], "y": roll[1]}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    expect(player.part("bank")).to_have_text("12")
    finger.wait(400)
    player.at_move(1)
    player.page.evaluate("addEventListener('click', () => { window.lifted = true; }, true)")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finger.clock.resume()
    player.page.wait_for_function("window.lifted")
    assert player.page.locator('[data-count="1"][aria-busy=false]').count() == 1


def test_a_tap_on_the_die_rolls_it_once(player):
    player.open("daily/clock").at_move(0)
    finger = Finger(player)
    die = finger.spot(".d12 .up")
    finger.tap(die)
    finger.tap(die)
    finger.wait_until('[data-count="1"][aria-busy=false]')
    assert player.stored_moves(f"daily-clock-{TODAY}") == ["12"]


def test_steady_taps_through_the_finish_leave_the_result_on_screen(player):
    game = first_game(lambda g: near_finish(g) and len(rolls_to_the_end(g)) == 1, "clock")
    finger = Finger(player.seat_at(game))
    roll = finger.spot(FINISH)
    finger.wait_until(".result", tapping=roll)
    finger.wait(100)
    finger.wait_until("role=button[name='Play again']", tapping=roll)
    again = finger.spot(".footer .primary")
    assert abs(again[0] - roll[0]) < 30 and abs(again[1] - roll[1]) < 30
    finger.tap(roll)
    finger.wait(700)
    assert player.page.url.endswith("game/game") and len(player.stored("games")) == 1
    assert not is_lit(player, ".footer .primary")
    finger.wait_until(".table", tapping=roll, most_taps=4)


def test_the_joker_takes_one_of_several_steady_taps(player):
    def before_a_rescue(game):
        ahead = Game(game.setup)
        ahead.restore(game.moves)
        return (
            game.legal == ("roll",) and len(game.moves) > 1 and "end" in ahead.play("roll").legal()
        )

    game = first_game(before_a_rescue, "top3-joker")
    player.open("settings").page.get_by_label("Tap for every roll").check()
    finger = Finger(player.seat_at(game))
    spot = finger.spot(".joker-card")
    finger.tap(spot)
    finger.wait_until('[data-move="end"]')
    assert not is_lit(player, ".joker-card .tag")
    finger.tap(spot)
    assert len(player.stored_moves("game")) == len(game.moves) + 1
    finger.wait_until(f'[data-count="{len(game.moves) + 2}"]', tapping=spot, most_taps=12)
    assert player.stored_moves("game")[-1] == "joker"


def test_a_tap_on_the_felt_rolls_and_a_double_tap_makes_one_move(player):
    def a_six_comes(game):
        ahead = Game(game.setup)
        ahead.restore(game.moves)
        return game.legal == ("roll",) and {"keep5", "keep6"} < set(ahead.play("roll").legal())

    game = first_game(a_six_comes, "top3")
    count = len(game.moves)
    player.open("settings").page.get_by_label("Tap for every roll").check()
    finger = Finger(player.seat_at(game))
    spot = finger.spot(".dice .die")
    finger.tap(spot)
    finger.wait_until(f'[data-count="{count + 1}"]')
    # The 6 has landed under the finger.
    finger.tap(spot)
    finger.wait_until('[data-move="keep6"]:enabled')
    assert len(player.stored_moves("game")) == count + 1
    finger.tap(spot)
    player.until_present(".ended")
    finger.tap(spot)
    finger.wait(1000)
    assert player.stored_moves("game")[count + 1 :] == ["keep6"]
    finger.tap(spot)
    finger.wait_until(f'[data-count="{count + 3}"]')


def test_a_button_is_unlit_while_it_waits_for_the_next_person(player):
    def passes_on(game):
        ahead = Game(game.setup)
        ahead.restore(game.moves)
        return ahead.play("roll").to_move != game.position.to_move

    game = first_game(passes_on, "clock", "ab")
    finger = Finger(player.seat_at(game))
    finger.tap('[data-move="roll"]')
    finger.wait_until(f'[data-count="{len(game.moves) + 1}"]')
    assert not is_lit(player, '[data-move="roll"]')
    finger.wait_until(".moves[aria-busy=false]")
    assert is_lit(player, '[data-move="roll"]')


def test_a_late_tap_on_a_result_that_came_by_itself_starts_no_new_game(player):
    game = first_game(lambda g: near_finish(g) and len(rolls_to_the_end(g)) == 3, "clock")
    finger = Finger(player.seat_at(game))
    roll = finger.spot(FINISH)
    finger.tap(roll)
    finger.wait_until("role=button[name='Play again']")
    finger.tap(roll)
    finger.wait(1000)
    player.until("!window.engineIsBusy")
    assert player.page.url.endswith("game/game") and len(player.stored("games")) == 1
    finger.tap(roll)
    finger.wait_until('[data-count="0"]')


def test_real_dice_take_every_tap_but_the_same_one_twice(player):
    finger = Finger(player.seat_at(written(seated("clock-kids", "ab", real=True), "2")))
    for hour in (7, 7, 3, 9):
        finger.tap(f'[data-move="{hour}"]')
    finger.tap("[data-key=KeyH]")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    expect(player.part("bank")).to_have_text("21")
    assert player.stored_moves("game") == ["2", "7", "3", "9"]


@pytest.mark.parametrize("ending", [long(".watch .lid"), ".result .undo"])
def test_undo_takes_four_quick_taps_or_keys_after_a_wrong_tap_has_ended_the_game(player, ending):
    game = written(seated("clock-kids", real=True), KIDS_ON_42)
    finger = Finger(player.seat_at(game))
    for by_key in (False, True):
        finger.wait(400)
        finger.tap('[data-move="8"]')
        finger.wait_until(ending)
        undo = finger.spot(".undo")
        for _ in range(4):
            player.page.keyboard.press("u") if by_key else finger.tap(undo)
            player.until_present(".table")
        player.until_present('[data-count="2"]')
        finger.wait(400)
        assert player.stored_moves("game") == ["12", "11"] and len(player.stored("games")) == 1
        for move in () if by_key else game.moves[2:]:
            finger.tap(f'[data-move="{move}"]')
        player.until_present(f'[data-count="{2 if by_key else 5}"]')


def test_rolling_for_the_finish_goes_on_until_a_tap(player):
    def long_way(game):
        return near_finish(game) and 12 < len(rolls_to_the_end(game)) < 20

    game = first_game(long_way, "clock")
    rolls, start = rolls_to_the_end(game), len(game.moves)
    finger = Finger(player.seat_at(game))
    button = finger.spot(FINISH)
    finger.tap(button)
    finger.tap(button)
    finger.wait_until(f'[data-count="{start + 4}"]')
    finger.tap('[data-move="stop"]')
    finger.wait(3000)
    expect(player.button("Roll for the finish")).to_be_visible()
    assert len(player.stored_moves("game")) < start + 7
    finger.wait_until(".moves[aria-busy=false]")
    finger.tap(button)
    finger.wait_until(".result")
    assert player.stored_moves("game")[start:] == rolls


def test_a_late_tap_on_stop_rolling_does_not_roll_for_the_next_person(player):
    def overshoots(game):
        if not (near_finish(game) and min(game.position.scores) >= 88):
            return False
        after = Game(game.setup)
        after.restore(game.moves)
        return after.play("roll").to_move == 1 != game.position.to_move and near_finish(after)

    game = first_game(overshoots, "clock", "ab")
    finger = Finger(player.seat_at(game))
    button, count = finger.spot(FINISH), len(game.moves)
    finger.tap(button)
    finger.wait_until(f'[data-count="{count + 1}"]')
    finger.wait(200)
    finger.tap(button)
    finger.wait_until(".moves[aria-busy=false]")
    expect(player.button("Roll for the finish")).to_be_enabled()
    assert len(player.stored_moves("game")) == count + 1


def test_top3_rolls_by_itself_within_an_attempt_unless_told_not_to(player):
    moves = played(daily_game("top3", TODAY), "beginner").moves
    player.open("daily/top3").at_move(0)
    finger = Finger(player)
    finger.tap('[data-move="roll"]')
    finger.wait_until('[data-count="3"][aria-busy=false]')
    assert player.stored_moves(f"daily-top3-{TODAY}") == moves[:3]
    expect(player.button("Keep the 6, makes 2 points, ends the row")).to_be_enabled()
    finger.clock.resume()
    player.open("settings").page.get_by_label("Tap for every roll").check()
    player.open("daily/top3").button("Keep the 2").first.tap()
    player.at_move(4)
    finger.wait(5000)
    expect(player.part("roll")).to_have_text("Roll 3 dice")
    assert len(player.stored_moves(f"daily-top3-{TODAY}")) == 4


def test_back_closes_a_dialog_and_then_leaves_as_usual(player):
    page = player.open().page
    dialog, table = page.get_by_role("dialog"), page.locator(".table")
    for leave in (page.go_back, player.button("Back").tap):
        player.link("Today’s Clock").tap()
        player.button("Rules and language").tap()
        expect(dialog).to_be_visible()
        page.go_back()
        expect(dialog).to_have_count(0)
        expect(table).to_be_visible()
        # A dialog that was closed by its own button costs no press of Back.
        player.button("Rules and language").tap()
        player.button("Close").tap()
        expect(dialog).to_have_count(0)
        leave()
        expect(player.part("streak")).to_be_visible()
    player.link("Settings").tap()
    player.link("Licences").tap()
    expect(page.locator("pre")).to_contain_text("Playfair")
    player.button("Back").tap()
    page.get_by_label("Nickname").fill("Олександра-Вікторія")
    expect(player.text("No more letters fit. Up to 24 Latin letters, or 12")).to_be_visible()


def test_a_double_tap_acts_neither_in_a_dialog_that_opens_nor_under_one_that_closes(player):
    finger = Finger(player.seat_at(written(seated("clock", real=True), "2")).open())
    under = "([x, y]) => document.elementFromPoint(x, y).className"
    player.page.locator(".unfinished").evaluate("(row) => row.scrollIntoView({ block: 'center' })")
    for control in (".unfinished > button", "dialog .danger"):
        spot = finger.spot(control)
        finger.tap(spot)
        assert player.page.evaluate(under, spot) == "tap-shield"
        finger.wait(400)
        expect(player.page.locator(".tap-shield")).to_have_count(0)
    expect(player.link("Continue: Clock")).to_have_count(0)
    expect(player.page.locator("h1")).to_be_focused()
    assert player.stored("games") == []
