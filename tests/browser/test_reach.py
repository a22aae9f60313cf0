"""During a turn every control is in view and takes a tap, however little room there is."""

import pytest

from tests.browser.player import TWO_FRAMES
from tests.browser.screens import tables
from tests.browser.test_everyone import LAYOUT_FAULTS
from tests.games import backup_of, free_record
from tests.marks import long

FIND_FAULTS = f"() => {{ {LAYOUT_FAULTS}; return [...reachFaults(), ...layoutFaults(false)]; }}"
PHONES = [(568, 320), (640, 360), (844, 390), (360, 560), (320, 568), (360, 640)]
TABLETS = [(1024, 768), (768, 1024), (1133, 660), (1366, 1024), (800, 1280)]
FULLEST = ("clock-four", "clock-stretch", "top3-real")


def check_tables(player, names, sizes, texts):
    """A text's size is the browser's own setting, which media queries follow, and the root's."""
    games = tables()
    player.restore(backup_of([free_record(name, games[name]) for name in names]))
    page = player.page
    page.set_viewport_size({"width": 1, "height": 1})
    session = player.context.new_cdp_session(page)
    faults = []
    for name in names:
        player.open(f"game/{name}").at_move(len(games[name].moves))
        for setting, root in texts:
            session.send("Page.setFontSizes", {"fontSizes": {"standard": setting}})
            page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", root)
            for width, height in sizes:
                size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
                session.send(
                    "Emulation.setDeviceMetricsOverride", size | {"dontSetVisibleSize": True}
                )
                if min(width, height) > 600:
                    # The page itself moves a flat table's seats.
                    page.evaluate(TWO_FRAMES)
                where = f"{name}, {width}×{height}, {setting}px {root}"
                faults += [f"{where}: {own}" for own in page.evaluate(FIND_FAULTS)]
        player.open("nowhere")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("language", "names"), [("uk", FULLEST), *(long(own, None) for own in ("uk", "ru", "en"))]
)
def test_a_phone_on_its_side_a_short_one_and_large_text_keep_the_controls_in_reach(
    new_player, language, names
):
    texts = [(16, "100%"), (16, "200%"), (32, "100%")]
    player = new_player(locale=language)
    check_tables(player, names or list(tables()), PHONES, texts)


@pytest.mark.long
@pytest.mark.parametrize("language", ["uk", "ru", "en"])
def test_a_flat_table_keeps_its_seats_apart_and_its_controls_in_reach(new_player, language):
    player = new_player(locale=language).lay_flat()
    names = [name for name, game in tables().items() if len(game.setup.seats) > 1]
    check_tables(player, names, TABLETS, [(16, "100%"), (32, "100%")])
