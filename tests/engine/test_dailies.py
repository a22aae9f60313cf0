"""A daily is a name, a date, a record and a result, and shared code names none."""

import json
import re

import pytest

from diceoclock import daily_game
from diceoclock.api import play
from diceoclock.cli import main
from diceoclock.dailies import DAILIES, dailies
from diceoclock.history.overview import overview
from diceoclock.history.stats import statistics
from diceoclock.history.summary import summarise
from diceoclock.play.record import read_record, write_record
from diceoclock.play.variants import VARIANTS
from tests.engine.friends import results_in
from tests.games import TODAY, daily_code, daily_record, day, decisions
from web.packaging.paths import ROOT

# Besides the folders `dailies` and `games`: the screen of the day's puzzles and its calls, and
# the Cabinet's link to the day's watch.
OWN_FILES = {
    "api/puzzles.py",
    "features/puzzles/DailyPuzzles.tsx",
    "features/puzzles/posed-ahead.ts",
    "features/cabinet/NextStar.tsx",
}


def test_a_daily_has_its_modules_name():
    assert [daily.name for daily in dailies()] == DAILIES


@pytest.mark.parametrize("root", ["engine/diceoclock", "web/src"])
def test_no_shared_module_names_a_daily(root):
    names = "|".join(DAILIES)
    # A collection's name is also a screen's, so it counts only where a daily is meant.
    collections = {variant.collection for variant in VARIANTS.values()}
    alone = "|".join(name for name in DAILIES if name not in collections)
    meant = rf'(?i:daily\w*|game)\W{{1,5}}"({names})"'
    naming = re.compile(rf"""["`]({alone})["`]|dailies[./]({names})\b|{meant}""")
    sources = {
        path.relative_to(ROOT / root).as_posix(): path
        for path in (ROOT / root).rglob("*")
        if path.suffix in (".py", ".ts", ".tsx") and ".test." not in path.name
    }
    found = {
        name
        for name, path in sources.items()
        if not name.startswith(("dailies/", "games/", "testing/"))
        # A comment may give one as an example.
        and naming.search(
            re.sub(r'(?s)""".*?"""|/\*.*?\*/|(#|//) [^\n]*', "", path.read_text("utf-8"))
        )
    }
    assert found == OWN_FILES & sources.keys()


def test_a_second_daily_of_one_game_is_kept_apart_from_the_first(add_daily, capsys):
    add_daily("quick", VARIANTS["clock-kids"])
    state = play.new_daily("quick", TODAY, 0, TODAY)
    assert (state["id"], state["game"], state["daily"]) == (
        f"daily-quick-{TODAY}",
        "clock",
        "quick",
    )
    assert state["setup"]["seed"] == f"diceoclock/1/quick/{TODAY}"

    records = [daily_record("clock", day(-1)), daily_record("quick")]
    summaries = [summarise(read_record(write_record(record))) for record in records]
    home = overview(summaries)
    assert [run["length"] for run in home["runs"]] == [2]
    dates = {own["game"]: list(own["results"]) for own in home["dailies"]}
    assert (dates["clock"], dates["quick"]) == ([day(-1)], [TODAY])
    assert [statistics(name, summaries, TODAY)["played"] for name in ("clock", "quick")] == [1, 1]

    found = results_in(daily_code("clock") + daily_code("quick"))
    assert [(own["game"], own["variant"]) for own in found] == [
        ("clock", "clock"),
        ("quick", "clock-kids"),
    ]
    moves = " ".join(decisions(records[1].game))
    assert main(["replay", "clock-kids", moves, "--date", TODAY, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["share"].endswith(daily_code("quick"))
    assert daily_game("clock-kids", TODAY).setup == records[1].game.setup
