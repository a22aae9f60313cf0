"""Every screen at every size, and both games by keyboard and by screen reader."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game
from tests.browser.screens import rich_backup, screens, visit
from tests.games import TODAY, needs_a_tap, played
from web.packaging.paths import MODULES

LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text("utf-8")
AXE = """async () => (await axe.run({ rules: { "target-size": { enabled: true } } })).violations
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 90)}`))"""
HEAR = """window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.matches?.(".message [role=log]"))
      heard.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });"""


def faults_on_every_screen(player, find):
    found = {}
    for name in screens():
        visit(player, name)
        found[name] = find()
    return "".join(f"{name}: {fault}\n" for name, faults in found.items() for fault in faults)


@pytest.mark.parametrize(("theme", "language"), [("dark", "uk"), ("light", "en")])
def test_axe_finds_nothing_on_any_screen(new_player, theme, language):
    # Tall, since axe takes whatever has scrolled under a sticky footer for obscured.
    player = new_player(
        color_scheme=theme, locale=language, viewport={"width": 360, "height": 3000}
    )
    player.restore(rich_backup()).page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
    # axe cannot judge text on a gradient, so each is taken for its plain colour beneath.
    player.page.add_style_tag(content="* { background-image: none !important }")
    assert faults_on_every_screen(player, lambda: player.page.evaluate(AXE)) == ""


@pytest.mark.parametrize(
    ("language", "sizes"),
    [
        ("uk", [(320, 568, 100), (640, 360, 100), (360, 640, 200)]),
        ("ru", [(390, 844, 100), (1366, 768, 100)]),
        ("en", [(768, 1024, 100)]),
    ],
    ids=["uk", "ru", "en"],
)
def test_nothing_is_cut_off_or_too_small_to_tap(new_player, language, sizes):
    """Each size is a width, a height and the text's size in percent."""
    page = (player := new_player(locale=language).restore(rich_backup())).page
    script = f"(fit) => {{ {LAYOUT_FAULTS}; return layoutFaults(fit); }}"

    def at_each_size():
        for width, height, text in sizes:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(
                "(text) => { document.documentElement.style.fontSize = `${text}%`; }", text
            )
            yield from (
                f"{width}×{height}, {text}%: {fault}"
                for fault in page.evaluate(script, text == 100)
            )

    assert faults_on_every_screen(player, lambda: list(at_each_size())) == ""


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
    for count, (before, move, _) in enumerate(played(daily_game(game, TODAY)).steps()):
        if needs_a_tap(before, move):
            player.play([None] * count)
            player.at_move(count)
            assert player.page.evaluate("document.activeElement.matches('[data-move]:enabled')")
            code, key = keys.get(move, (f"Digit{move[-1]}", move[-1]))
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": key})
    player.play([None] * (count + 2))
    expect(player.part("share-text")).to_be_visible()
    expect(player.page.locator("h1")).to_be_focused()


@pytest.mark.parametrize("game", ["clock", "top3"])
def test_a_game_by_roles_and_names_announces_each_move_once(player, game):
    names = {"roll": "Roll", "stop": "Stop", "joker": "Keep it instead", "end": "End attempt"}
    finished = played(daily_game(game, TODAY))
    player.context.add_init_script(HEAR)
    player.open().link("Today’s Clock" if game == "clock" else "Today’s TOP 3").click()
    for count, (before, move, _) in enumerate(finished.steps()):
        if needs_a_tap(before, move):
            player.play([None] * count)
            name = names.get(move, f"Keep the {move[-1]}")
            player.button(name).last.click()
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
    player.link("Review").click()
    player.text("As text").click()
    expect(player.page.get_by_role("figure").get_by_role("listitem")).to_have_count(len(heard) + 1)


def test_sound_and_haptics_each_have_a_switch(player):
    player.context.add_init_script(
        "window.cues = []; navigator.vibrate = () => cues.push('buzz');"
        "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => cues.push('tone');"
    )
    for count, (switch, left) in enumerate(
        [("Quick bots", {"buzz", "tone"}), ("Sound", {"buzz"}), ("Vibration", set())], 1
    ):
        player.open("settings").page.get_by_label(switch).click()
        player.open("daily/clock").part("roll").click()
        player.at_move(count)
        heard = player.page.evaluate("new Promise((ok) => setTimeout(() => ok(cues.splice(0))))")
        assert set(heard) == left
