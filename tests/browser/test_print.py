"""What players put on paper."""

from pathlib import Path

import pytest

from tests.browser.screens import rich_backup, visit

PRINT_FAULTS = Path(__file__).with_name("print-faults.js").read_text("utf-8")
FIND_FAULTS = f"() => {{ {PRINT_FAULTS}; return printFaults(); }}"
# A4 on its side, within the margins: wide, and low enough for a dialog to scroll.
PAPER = {"width": 1032, "height": 500}
PRINTED = (
    *("home", "friends-day", "friends-week", "challenges", "stats", "archive", "sheet"),
    *("sheet-real", "sheet-real-crowd"),
    *("rules-top3", "strategy-clock", "review-clock", "result-daily", "help"),
)


@pytest.mark.long
def test_on_paper_nothing_is_covered_cut_off_or_light_on_white(new_player):
    player = new_player(viewport=PAPER).restore(rich_backup())
    page = player.page
    faults = []
    for name in PRINTED:
        visit(player, name)
        for theme in ("light", "dark"):
            page.emulate_media(media="print", color_scheme=theme)
            player.until_present(f"html[data-theme={theme}]")
            faults += [f"{name}, {theme}: {own}" for own in page.evaluate(FIND_FAULTS)]
        page.emulate_media(media="screen")
    assert "\n".join(faults) == ""
