import pytest
from playwright.sync_api import expect

from tests.browser.dev_server import dev_server, edit
from tests.browser.player import PROFILE, Player
from tests.project_copy import ProjectCopy


@pytest.mark.long
def test_each_kind_of_edit_shows_with_the_open_game_kept(browser, tmp_path):
    project = ProjectCopy(tmp_path)
    with dev_server(project) as url, browser.new_context(**PROFILE) as context:
        # Vite compiles every module on its first request, which is slow on a busy machine.
        context.set_default_timeout(90_000)
        player = Player(context, url).open("daily/clock")
        player.play(["roll", "roll"])
        player.page.evaluate("window.samePage = true")
        for kind in ("style", "sentence", "component"):
            edit(project, player.page, kind)
        assert player.page.evaluate("window.samePage")

        project.edit("engine/diceoclock/games/clock/rules.py", "SIDES = 12", "SIDES = = 12")
        expect(player.page.locator("vite-error-overlay")).to_contain_text("SyntaxError")
        project.edit("engine/diceoclock/games/clock/rules.py", "SIDES = = 12", "SIDES = 12")
        edit(project, player.page, "Python")
        expect(player.part("bank")).to_have_text("18")
        player.play(["roll", "roll", "stop"])
        expect(player.part("score")).to_have_text("18")
