"""Every screen at every size, and both games by keyboard and by screen reader."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.player import TWO_FRAMES, sentence
from tests.browser.screens import CROWD, rich_backup, screens, visit
from tests.browser.test_migration import tab_with
from tests.games import TODAY, day, needs_a_tap, played, seated
from tests.marks import long
from web.packaging.paths import MODULES

LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text("utf-8")
FIND_FAULTS = f"(fit) => {{ {LAYOUT_FAULTS}; return layoutFaults(fit); }}"
FIND_CUT_NAMES = f"(names) => {{ {LAYOUT_FAULTS}; return nameFaults(names); }}"
# axe cannot judge text on a gradient, so each is taken for its plain colour beneath.
PLAIN_COLOURS = "* { background-image: none !important }"
# The migration begins by counting the old rows.
ENDLESS_MIGRATION = "IDBObjectStore.prototype.count = () => new Promise(() => {})"
AXE = """async () => (await axe.run({
  rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 90)}`))"""
SET_TEXT_SIZE = """(percent) => {
  document.documentElement.style.fontSize = `${percent}%`;
  return [innerWidth, innerHeight];
}"""
HEAR = """window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.matches?.(".message [role=log]"))
      heard.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });"""


@pytest.mark.parametrize(
    ("language", "theme", "with_axe", "sizes"),
    [
        ("uk", "dark", True, [(320, 568, 100), (640, 360, 100), (360, 640, 200)]),
        long("en", "light", True, [(1366, 768, 100)]),
        long("ru", "dark", False, [(390, 844, 100), (768, 1024, 100)]),
    ],
    ids=["uk", "en", "ru"],
)
def test_every_screen_offline_passes_axe_and_has_nothing_cut_off_or_too_small(
    new_player, server, language, theme, with_axe, sizes
):
    """Each size is a width, a height and the text's size in percent."""
    player = new_player(own_python=False, painted=True, locale=language, color_scheme=theme)
    page = player.open().page
    expect(player.text(sentence(language, "offline.ready"))).to_be_visible()
    server.stop()
    player.reload().restore(rich_backup())
    page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
    page.add_style_tag(content=PLAIN_COLOURS)

    # The page is laid out at each size, in a window so small that there is nothing to paint.
    page.set_viewport_size({"width": 1, "height": 1})
    session = player.context.new_cdp_session(page)

    def resize(width, height, text):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        session.send("Emulation.setDeviceMetricsOverride", size | {"dontSetVisibleSize": True})
        assert page.evaluate(SET_TEXT_SIZE, text) == [width, height]

    resize(360, 640, 100)
    names = [*CROWD[1:], "Олександра", sentence(language, "bot.watchmaker")]
    faults = []
    for name in screens():
        visit(player, name)
        for size in sizes:
            resize(*size)
            found = page.evaluate(FIND_FAULTS, size[2] == 100)
            faults += [f"{name}, {size}: {own}" for own in found]
        resize(360, 640, 100)
        if name.startswith("result"):
            faults += [f"{name}: {own}" for own in page.evaluate(FIND_FAULTS, True)]
        faults += [f"{name}: {own}" for own in page.evaluate(FIND_CUT_NAMES, names)]
        if with_axe:
            # Tall, since axe takes whatever has scrolled under a sticky footer for obscured.
            resize(360, 3000, 100)
            faults += [f"{name}: {own}" for own in page.evaluate(AXE)]
    assert "\n".join(faults) == ""


def test_the_migrations_notices_pass_axe_and_leave_room_for_todays_daily(new_player):
    player = new_player(painted=True, locale="uk", viewport={"width": 320, "height": 568})
    player.context.add_init_script(ENDLESS_MIGRATION)
    old = tab_with(player, "stored-58d61eb")
    page = player.open().page
    page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
    page.add_style_tag(content=PLAIN_COLOURS)
    expect(player.text(sentence("uk", "storage.blocked"))).to_be_visible()
    assert page.evaluate(FIND_FAULTS, True) + page.evaluate(AXE) == []
    old.close()
    player.set_time(f"{day(1)}T12:00:00Z")
    player.open("daily/clock").play(["roll"])
    player.at_move(1)
    expect(player.part("migrating").get_by_role("progressbar")).to_be_visible()
    assert page.evaluate(FIND_FAULTS, True) + page.evaluate(AXE) == []


@pytest.mark.parametrize("game", ["clock", "top3"])
def test_a_game_by_keys_in_a_cyrillic_layout_never_loses_the_focus(player, game):
    keys = {
        "roll": ("KeyR", "к"),
        "stop": ("KeyS", "і"),
        "joker": ("KeyJ", "о"),
        "end": ("KeyE", "у"),
    }
    keyboard = player.context.new_cdp_session(player.open().page)
    while not player.link("Today’s Clock" if game == "clock" else "Today’s TOP 3").evaluate(
        "(link) => link === document.activeElement"
    ):
        player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    player.at_move(0)
    # The table listens for keys from its first frame on.
    player.page.evaluate(TWO_FRAMES)
    for count, (before, move, _) in enumerate(played(daily_game(game, TODAY)).steps()):
        if needs_a_tap(before, move):
            player.play([None] * count)
            player.at_move(count)
            assert player.page.evaluate("document.activeElement.matches('[data-move]:enabled')")
            code, key = keys.get(move, (f"Digit{move[-1]}", move[-1]))
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": key})
    player.play([None] * (count + 2))
    expect(player.part("details")).to_be_visible()
    expect(player.page.locator("h1")).to_be_focused()


@pytest.mark.parametrize("game", ["clock", "top3"])
def test_a_game_by_roles_and_names_announces_each_move_once(player, game):
    names = {
        "roll": re.compile("^Roll(?! for the finish)"),
        "stop": "Stop",
        "joker": "Keep it instead",
        "end": "End attempt",
    }
    finished = played(daily_game(game, TODAY))
    player.context.add_init_script(HEAR)
    player.open().link("Today’s Clock" if game == "clock" else "Today’s TOP 3").click()
    for count, (before, move, _) in enumerate(finished.steps()):
        if needs_a_tap(before, move):
            player.play([None] * count)
            name = names.get(move, f"Keep the {move[-1]}")
            player.button(name).last.click()
            player.skip_tap_delay()
        if count == 1 and game == "clock":
            expect(player.page.get_by_role("img", name="Taken hours: 1, 3, 12")).to_be_visible()
    player.play([None] * (count + 2))
    expect(player.page.get_by_role("button", name="Share the day")).to_be_enabled()
    heard = player.page.evaluate("heard")
    assert len(heard) == len(finished.moves)
    assert all(0 < len(sentence) < 200 for sentence in heard)
    assert heard[0].startswith(
        "Rolled 12. Full circle!" if game == "clock" else "Rolled 3, 1, 5, 2, 4."
    )
    player.unfold().link("Review").click()
    player.text("As text").click()
    expect(player.page.get_by_role("figure").get_by_role("listitem")).to_have_count(len(heard) + 1)


def test_a_watch_tells_its_ladder_and_its_ravine_by_roles_and_names(player):
    player.context.add_init_script(HEAR)
    player.seat_at(seated("watch-alpinist", real=True))
    expect(player.page.get_by_role("heading", name="Alpinist · turn 1")).to_be_visible()
    expect(player.page.get_by_role("img", name="ladder goes from 11 to 30")).to_be_visible()
    player.button("11, leads to a ladder").click()
    expect(player.text("only Stop climbs it")).to_be_visible()
    player.button(re.compile("Stop ?: climb to 30")).click()
    player.at_move(2)
    player.page.locator('[data-move="5"]').click()
    expect(player.button(re.compile("Stop ?: 35 is in a ravine"))).to_be_disabled()
    heard = " ".join(player.page.evaluate("heard"))
    for fact in ("Stop climbs to 30.", "Up the ladder, to 30!", "35 is in a ravine."):
        assert fact in heard


def test_sound_and_haptics_each_have_a_switch(new_player):
    player = new_player(heard=True, has_touch=True)
    player.context.add_init_script(
        "window.cues = []; navigator.vibrate = () => cues.push('buzz');"
        "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => cues.push('tone');"
    )
    for count, (switch, left) in enumerate(
        [("Slow bots", {"buzz", "tone"}), ("Sound", {"buzz"}), ("Vibration", set())], 1
    ):
        player.open("settings").page.get_by_label(switch).click()
        player.open("daily/clock").part("roll").click()
        player.at_move(count)
        heard = player.page.evaluate("new Promise((ok) => setTimeout(() => ok(cues.splice(0))))")
        assert set(heard) == left


def test_the_rules_are_one_tap_from_home_and_tell_what_the_authors_do(player):
    player.open().link("Rules").click()
    page = player.page.locator("main")
    for words in ("Be the first", "1 in 12, 2 in 12, 3 in 12", "brake on 98", "17.7", "6.7"):
        expect(page).to_contain_text(words)
    player.choose("TOP 3")
    expect(page).to_contain_text("the most points")
    expect(page).to_contain_text("is out for that attempt")
    rolls = page.locator(".examples > li").last.get_by_role("img")
    assert [roll.get_attribute("aria-label") for roll in rolls.all()] == [
        "Rolled 3, 4, 4, 5, 6. Joker 1",
        "Rolled 2, 3, 5, 6. Keep the 2",
        "Rolled 1, 4, 5. Keep the 4",
        "Rolled 2, 3. No die is higher.",
    ]
    player.open("sheet/top3").page.emulate_media(media="print")
    expect(player.text("the sum of the faces from the third die on")).to_be_visible()
