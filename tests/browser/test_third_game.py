"""Follows "Adding a game" and "Adding a daily" of docs/architecture.md in a copy of the project."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from diceoclock import face_at, new_game
from tests.games import TODAY, played, seed
from tests.project_copy import ProjectCopy

SEED = seed(1)
FACES = [face_at(SEED, 6, n) for n in range(4)]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = ProjectCopy(tmp_path_factory.mktemp("third-game"))
    template = copy.root / "templates" / "second_chance"
    shutil.copytree(template / "engine", copy.root / "engine/diceoclock/games/second_chance")
    shutil.copytree(template / "page", copy.root / "web/src/games/second_chance")
    copy.edit("engine/diceoclock/games/__init__.py", '"top3",\n', '"top3",\n    "second_chance",\n')
    copy.edit(
        "web/src/games/index.ts",
        "export { top3 }",
        'export { second_chance } from "./second_chance";\nexport { top3 }',
    )
    daily = copy.root / "templates" / "quick_daily"
    shutil.copy(daily / "quick.py", copy.root / "engine/diceoclock/dailies")
    shutil.copytree(daily / "page", copy.root / "web/src/dailies/quick")
    copy.edit("engine/diceoclock/dailies/__init__.py", '"puzzles",\n', '"puzzles",\n    "quick",\n')
    copy.edit(
        "web/src/dailies/index.ts",
        "export { top3 }",
        'export { quick } from "./quick";\nexport { top3 }',
    )
    return copy


@pytest.mark.long
def test_an_added_game_and_an_added_daily_pass_the_checks_and_play(project, server, new_player):
    suite = ("-m", "pytest", "tests/engine/test_every_game.py", "-k", "second_chance")
    for command in (("build.py", "lint"), suite, ("build.py",)):
        code, output = project.python(*command)
        assert code == 0, output
    replayed = project.python("-m", "diceoclock", "replay", "second_chance", "2 5", "--json")[1]
    assert json.loads(replayed)["scores"] == [5]

    server.site = project.root / "dist"
    player = new_player().open()
    expect(player.page.locator(".daily")).to_have_count(5)
    offers = {"new/real": 0, "strategy": 0, "friends/day/clock": 0, "new/bots": 1}
    for route, offered in offers.items():
        expect(player.open(route).page.get_by_role("radio", name="TOP 3")).to_be_attached()
        expect(player.page.get_by_role("radio", name="Second Chance")).to_have_count(offered)

    player.choose("Second Chance")
    expect(player.page.get_by_label("Who plays in seat 2").locator("option")).to_have_text(
        ["Person", "Steady"]
    )
    player.page.get_by_label("Roll for who starts").uncheck()
    player.deal(SEED)
    player.button("Start").click()
    player.part("roll").click()
    expect(player.page.locator(".second-chance-die")).to_have_text(str(FACES[0]))
    expect(player.button("Hint")).to_have_count(0)
    player.reload().button("Keep").click()
    bot = FACES[1] if FACES[1] > 3 else FACES[2]
    expect(player.part("share-text")).to_contain_text(
        re.compile(f"You\\s—\\s{FACES[0]}, .*Steady\\s—\\s{bot}")
    )
    expect(player.unfold().link("Review")).to_have_count(0)

    player.open("new/solo").deal(SEED)
    player.button("Start").click()
    player.play(["roll", "roll", None])
    expect(player.part("verdict")).to_be_visible()
    friend = new_player(locale="uk")
    friend.page.goto(player.part("share-text").inner_text().split()[-1])
    friend.part("accept").wait_for()
    expect(friend.part("lesson")).to_have_count(0)
    friend.part("accept").click()
    friend.play(["roll", "keep", None])
    expect(friend.page.locator(".standings li")).to_have_count(2)
    expect(friend.page.locator("h1")).to_contain_text("Другий шанс")

    for route, shown in {
        "rules": "Roll a d6",
        "stats": "Solo records",
        "archive": "Other games this month",
        "fairness": "too few to judge",
    }.items():
        expect(player.open(f"{route}/second_chance").text(shown)).to_be_visible()
        expect(player.page.locator(".calendar, .stat:has-text('Streak')")).to_have_count(0)
    for route in ("daily", "lesson"):
        expect(player.open(f"{route}/second_chance").text("Nothing here")).to_be_visible()
    play_the_added_daily(player, friend)


def play_the_added_daily(player, friend):
    """It is played at Clock's table, and must not be taken for Clock's own daily."""
    game = played(new_game("clock-kids", seed=f"diceoclock/1/quick/{TODAY}"))
    turns = f"{game.results[0]['turns']} turns"
    player.open().link("Today’s Quick Clock").click()
    expect(player.page.locator("h1")).to_contain_text("Quick Clock")
    player.finish(game)
    expect(player.part("day-text")).to_contain_text(f"Quick Clock: {turns}")
    friend.follow(player.part("day-text").inner_text()).part("accept").click()
    friend.finish(game)
    expect(friend.page.locator(".standings li")).to_have_count(2)
    expect(friend.open("friends/day/quick").page.locator(".standings li")).to_have_count(2)

    player.open().has_streak(1)
    expect(player.link("Today’s Quick Clock")).to_contain_text(turns)
    expect(player.link("Today’s Clock")).to_contain_text("Play")
    expect(player.open("archive/quick").page.locator(".calendar .done")).to_contain_text(turns)
    expect(player.open("stats/quick").text("Days finished")).to_be_visible()


def test_the_template_is_not_shipped(site):
    files = [path for path in site.glob("assets/*") if path.suffix in (".js", ".css")]
    assert files and not [path for path in files if "econd_chance" in path.read_text("utf-8")]
