"""A tablet lying flat between the players."""

import math

import pytest
from playwright.sync_api import expect

from diceoclock import Game
from tests.browser.player import TWO_FRAMES
from tests.browser.screens import PAIR, tables
from tests.browser.test_everyone import AXE, PLAIN_COLOURS
from tests.games import backup_of, first_game, free_record, played, seated, written
from web.packaging.paths import MODULES

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
FOUR = ("Dan", "Sofia", "Ira", "Taras")
# The browser releases a lock when the page is hidden.
COUNT_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""
AWAKE = "locks.some((lock) => !lock.released)"
WATCH_IDLE_SEATS = """() => {
  window.changes = 0;
  const observer = new MutationObserver((found) => { changes += found.length; });
  const all = { attributes: true, childList: true, characterData: true, subtree: true };
  observer.observe(document.querySelector(".plaques"), all);
  for (let above = document.querySelector("main"); above; above = above.parentElement)
    observer.observe(above, { attributeFilter: ["class", "style"] });
}"""
TURN_OF = """(part) => {
  const { a, b } = new DOMMatrix(getComputedStyle(part).transform);
  return (Math.round(Math.atan2(b, a) * 180 / Math.PI) + 360) % 360;
}"""


@pytest.fixture
def tablet(new_player):
    return new_player(**TABLET)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def lies_on(button, plaque):
    at, box = centre(button), plaque.bounding_box()
    return 0 < at["x"] - box["x"] < box["width"] and 0 < at["y"] - box["y"] < box["height"]


def safe_first_rolls():
    """Four at a new game, whose first two rolls lose nothing."""
    games = (written(seated("clock", FOUR, number), "roll roll") for number in range(100))
    return Game(next(game for game in games if len(game.position.view()["parts"]) == 2).setup)


def test_a_tablet_is_offered_the_flat_table_remembers_it_and_stays_awake(tablet):
    tablet.context.add_init_script(COUNT_WAKE_LOCKS)
    page = tablet.seat_at(seated("clock", FOUR)).page
    assert not page.evaluate(AWAKE)
    tablet.part("flat-offer").tap()
    tablet.until(AWAKE)
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    tablet.until(AWAKE)

    plaques = tablet.reload().part("plaque")
    expect(plaques).to_contain_text(list(FOUR))
    assert [own.evaluate(TURN_OF) for own in plaques.all()] == [0, 90, 180, 270]
    bearings = [math.atan2(512 - at["x"], at["y"] - 384) for at in map(centre, plaques.all())]
    assert [round(math.degrees(own)) % 360 for own in bearings] == [0, 90, 180, 270]

    tablet.part("flat-leave").tap()
    expect(plaques).to_have_count(0)
    tablet.until(f"!{AWAKE}")


def test_a_palm_does_not_block_the_mover_and_a_roll_leaves_the_seats_alone(tablet):
    page = tablet.lay_flat().seat_at(safe_first_rolls()).page
    tablet.skip_tap_delay()
    session = tablet.context.new_cdp_session(page)
    palm = centre(tablet.part("plaque").nth(2)) | {"id": 1, "radiusX": 40, "radiusY": 40}

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", palm)
    page.evaluate(WATCH_IDLE_SEATS)
    for count in (1, 2):
        finger = centre(tablet.part("roll")) | {"id": 2}
        touch("touchStart", palm, finger)
        touch("touchEnd", finger)
        tablet.at_move(count)
    assert page.evaluate("changes") == 0

    tablet.part("stop").click()
    tablet.at_move(3)
    assert lies_on(tablet.part("roll"), tablet.part("plaque").nth(1))
    expect(page.locator(".band").last).to_contain_text("To play: Sofia")


@pytest.mark.long
@pytest.mark.parametrize("resting", [False, True])
def test_two_fingers_zoom_but_a_finger_beside_a_resting_palm_does_not(tablet, resting):
    page = tablet.lay_flat().seat_at(safe_first_rolls()).page
    session = tablet.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    first = centre(tablet.part("roll")) | {"id": 1}
    if resting:
        touch("touchStart", first)
        tablet.context.clock.fast_forward(1000)
    for step in range(12):
        second = {"id": 2, "x": first["x"], "y": first["y"] - 150 - 30 * step}
        touch("touchMove" if step else "touchStart", first, second)
        page.evaluate("new Promise(requestAnimationFrame)")
    touch("touchEnd")
    scale = page.evaluate("visualViewport.scale")
    assert scale == 1 if resting else scale >= 2
    tablet.at_move(0)


def test_a_late_tap_on_the_dial_does_not_play_for_the_next_person(tablet):
    page = tablet.lay_flat().seat_at(written(seated("clock", FOUR, real=True), "8")).page
    hour = page.locator('[data-move="5"]')
    tablet.skip_tap_delay()
    with tablet.timers_stopped():
        page.locator('[data-move="8"]').tap()
        expect(tablet.part("plaque").nth(1)).to_contain_text("To play")
        tablet.skip_tap_delay()
        page.touchscreen.tap(**centre(hour))
    tablet.at_move(2)
    assert page.locator(".middle").evaluate(TURN_OF) == 90
    page.locator('[data-move="6"]').tap()
    tablet.at_move(3)
    assert tablet.stored_moves("game") == ["8", "8", "6"]
    tablet.part("flat-undo").tap()
    tablet.at_move(2)


@pytest.mark.long
@pytest.mark.parametrize("variant", ["watch-gemini", "top3-joker"])
def test_a_whole_game_with_a_bot_is_played_flat(tablet, variant):
    names = (*PAIR, "bot:steady")
    finished = played(seated(variant, names))
    tablet.lay_flat().seat_at(seated(variant, names))
    expect(tablet.part("plaque")).to_have_count(3)
    tablet.play([*(move for _, move, _ in finished.steps()), None])
    expect(tablet.part("details")).to_be_visible()
    assert tablet.stored_moves("game") == list(finished.moves)


@pytest.mark.long
def test_the_focus_follows_the_turn_round_the_table(tablet):
    game = first_game(lambda game: len(game.legal) > 1, "clock", FOUR)
    page = tablet.lay_flat().seat_at(game).page
    page.evaluate(TWO_FRAMES)
    page.keyboard.press("s")
    tablet.at_move(len(game.moves) + 1)
    expect(tablet.part("roll")).to_be_focused()
    following = game.position.to_move + 1
    assert lies_on(tablet.part("roll"), tablet.part("plaque").nth(following))
    expect(page.get_by_role("log")).to_contain_text(f"To play: {FOUR[following]}.")


@pytest.mark.long
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_flat_tables_pass_axe(new_player, theme):
    games = {name: tables()[name] for name in ("clock-four", "clock-stretch", "top3-rescue")}
    player = new_player(painted=True, color_scheme=theme, **TABLET).lay_flat()
    page = player.restore(backup_of([free_record(*own) for own in games.items()])).page
    page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
    page.add_style_tag(content=PLAIN_COLOURS)
    for name, game in games.items():
        player.open(f"game/{name}").at_move(len(game.moves))
        assert page.evaluate(AXE) == []
