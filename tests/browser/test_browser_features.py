"""What a browser does to a page by itself, and what only some browsers can do."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.games import TODAY, daily_code, decisions, needs_a_tap, played, seated

# As Chrome does it: each text that may be translated gives way to two nested <font> elements.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest("font, option")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(font);
    }
  };
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}"""
# Safari's way: a request is granted only during a tap.
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("no", "NotAllowedError");
  const lock = { released: false, release() { this.released = true; } };
  locks.push(lock);
  return lock;
};"""


def test_a_translated_page_stays_live_and_keeps_names_and_codes(player):
    game = played(daily_game("clock", TODAY))
    player.named("Olya").paste(daily_code(player=2, nickname="Ira", bot="beginner"))
    player.open("daily/clock").at_move(0)
    player.page.evaluate(TRANSLATE)
    player.page.wait_for_selector("h1 font")
    for count in (1, 2, 9):
        player.play(decisions(game)[:count])
        view = game.position_at(count).view()
        expect(player.part("bank")).to_have_text(str(view["bank"]))
        expect(player.part("score")).to_have_text(str(view["score"]))
        expect(player.page.locator("h1")).to_contain_text(f"TURN {view['round']}")
    assert daily_code(player=0)[:4] in player.finish(game)
    expect(player.part("verdict")).to_contain_text("Ira")
    expect(player.part("verdict")).to_contain_text("YOU")
    expect(player.page.locator(".standings")).to_contain_text("Ira")


def colours(player, selector):
    return Image.open(io.BytesIO(player.page.locator(selector).screenshot())).convert("RGB")


def test_forced_dark_mode_leaves_the_light_theme_alone(new_player):
    player = new_player(painted=True).open("settings")
    player.choose("Light")
    player.open("daily/top3").part("roll").click()
    # Forced moves play themselves, so the table rests only at the next one that needs a tap.
    steps = played(daily_game("top3", TODAY)).steps()
    taps = [count for count, (before, move, _) in enumerate(steps) if needs_a_tap(before, move)]
    player.at_move(taps[1])
    player.page.mouse.move(0, 0)
    before = colours(player, ".stairs")
    assert len(before.getcolors(before.width * before.height)) > 10, "the picture is blank"
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    changes = ImageChops.difference(before, colours(player, ".stairs")).getextrema()
    assert max(most for _, most in changes) < 16


def test_forced_colours_keep_the_dial_and_the_dice_and_leave_controls_clear(new_player):
    player = new_player(forced_colors="active")
    for game, selector in (("clock", ".hour.taken"), ("top3", ".pick.open .die")):
        player.open(f"daily/{game}").part("roll").click()
        piece = player.page.locator(selector).first
        expect(piece).to_have_css("forced-color-adjust", "none")
    # Nothing shows through the bar of buttons, and only the chosen option has a frame.
    canvas = player.open("new/bots").page.evaluate(
        "getComputedStyle(document.documentElement).backgroundColor"
    )
    expect(player.page.locator(".footer")).to_have_css("background-color", canvas)
    expect(player.page.locator(".choice :not(:checked) + span").first).to_have_css(
        "border-color", canvas
    )


def test_the_wake_lock_is_asked_for_again_on_a_tap_and_given_back(player):
    player.context.add_init_script(WAKE_LOCK)
    player.seat_at(seated("clock", real=True))
    for count, face in enumerate("57", 1):
        player.page.locator(f'[data-move="{face}"]').click()
        player.at_move(count)
    assert player.until("locks.length && locks.map((lock) => lock.released)") == [False]
    player.open().page.wait_for_function("locks[0].released")


@pytest.mark.parametrize(
    ("touch", "script", "offered"),
    [(True, "", 1), (True, "delete Navigator.prototype.vibrate", 0), (False, "", 0)],
    ids=["Android", "iPhone", "desktop"],
)
def test_the_vibration_switch_is_there_only_if_it_can_work(new_player, touch, script, offered):
    player = new_player(has_touch=touch)
    player.context.add_init_script(script)
    player.page.goto(f"{player.url}#/settings")
    expect(player.page.get_by_label("Sound")).to_be_visible()
    expect(player.page.get_by_label("Vibration")).to_have_count(offered)
