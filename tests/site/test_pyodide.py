"""The engine inside Pyodide: the rules' examples, and every call on the shipped, cut library."""

import gzip
import json
import re
import subprocess
from pathlib import Path

from diceoclock.api import CALLS, handle
from diceoclock.core.setup import Format
from diceoclock.play.record import setup_json, write_record
from tests.browser.player import SITE
from tests.games import NOON, TODAY, daily_code, daily_record, daily_result, seated
from web.packaging.paths import GENERATED, ROOT, WEB

RUNNER = Path(__file__).with_name("in-pyodide.mjs")
EXAMPLES = [f"tests/engine/test_{name}.py" for name in ("clock", "top3", "dice")]


def test_the_examples_pass_with_the_wheel_installed_by_micropip():
    wheel = next(GENERATED.glob("*.whl")).relative_to(ROOT).as_posix()
    done = subprocess.run(
        ["node", RUNNER, "examples", ROOT, wheel, *EXAMPLES], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr[-2000:]


def every_call():
    """Calls the engine on CPython as the page would, and returns each request with its answer."""
    exchanges = []

    def ask(call, **args):
        request = json.dumps({"call": call, "args": args}, ensure_ascii=False)
        exchanges.append((request, json.loads(handle(request))))
        return exchanges[-1][1].get("value")

    when = {"now": NOON, "today": TODAY}
    roster = {"me": 1, "friends": []}
    ask("ping")
    for variant, match in (("clock", None), ("top3-joker", Format("games", 1))):
        for names in (("Оля", "bot:watchmaker"), ("Оля", "bot:watchmaker", "bot:beginner")):
            setup = setup_json(seated(variant, names, match=match).setup)
            now = ask("new_game", setup=setup, with_roll_off=True, id="a", **when)
            while now["legal"]:
                bot = now["setup"]["seats"][now["to_move"]]["bot"]
                now = ask("move", record=now["record"], move=None if bot else now["legal"][-1])
            ask("review", source={"record": now["record"]})
            ask("rematch", record=now["record"], seed="b" * 32, id="b", **when)
    real = ask(
        "new_game",
        setup=setup_json(seated("clock", real=True).setup),
        with_roll_off=False,
        id="c",
        **when,
    )
    real = ask("move", record=real["record"], move="5")
    ask("hint", record=real["record"])
    ask("undo", record=real["record"])
    ask("move", record=real["record"], move="тринадцять")
    ask("open_game", record="{torn")
    summaries, records = [], {}
    for game in ("clock", "top3"):
        record, code = (
            write_record(daily_record(game)),
            daily_code(game, player=2, nickname="Іра 🎲"),
        )
        records[f"daily-{game}-{TODAY}"] = record
        ask("new_daily", game=game, date=TODAY, **when)
        ask("new_practice", game=game, date=TODAY, id="d", **when)
        ask("new_challenge", code=code, id="e", **when)
        ask("review", source={"code": code})
        ask("review_step", source={"record": record}, number=1)
        ask("luck_and_cost", code=code)
        signed = {
            "lines": ["Рядок"],
            "player": 2,
            "nickname": "Оля",
            "site": "https://example.org/",
        }
        ask("share", record=record, **signed)
        ask("share_table", codes=[code], **signed)
        summaries.append(ask("wrap_up", record=record, player=1)["summary"])
        ask("statistics", game=game, summaries=summaries, today=TODAY)
        ask("fairness", game=game, summaries=summaries)
        roster = ask("scan", text=f"Привіт\n{code}\n{code[:-2]}", roster=roster, now=NOON)["roster"]
        ask("restore_days", codes=[code], records={})
    league = {"results": [daily_result(player=1), daily_result(player=2)], "roster": roster}
    ask("digest", summaries=summaries, today=TODAY)
    ask("standings", **league)
    ask("week_standings", game="clock", date=TODAY, **league)
    ask("head_to_head", friend=2, **league)
    ask("friends", roster=roster)
    ask("own_devices", roster=roster)
    ask("edit_roster", roster=roster, player=2, change={"name": "Сестра"})
    ask("history_csv", records=list(records.values()))
    backup = ask("export_backup", settings={}, records=records, **league)
    ask("plan_import", text=backup, roster=roster, records={}, codes=[])
    ask("plan_import", text=backup[:-9], roster=roster, records={}, codes=[])
    return exchanges


def to_nine_places(text):
    """WebAssembly's maths library may differ from this machine's in the last bit."""
    return json.loads(text, parse_float=lambda number: round(float(number), 9) + 0.0)


def test_every_call_answers_on_the_shipped_library_as_on_cpython(tmp_path):
    exchanges = every_call()
    requests = [request for request, _ in exchanges]
    assert {json.loads(request)["call"] for request in requests} == CALLS.keys()
    assert sum("error" in answer for _, answer in exchanges) == 3
    files = [tmp_path / name for name in ("library", "engine", "requests")]
    for file in files[:2]:
        file.write_bytes(gzip.decompress(next(SITE.glob(f"runtime/{file.name}-*")).read_bytes()))
    files[2].write_text(json.dumps(requests))
    answers = subprocess.check_output(["node", RUNNER, "shipped", *files], text=True)
    for (request, expected), answer in zip(exchanges, answers.splitlines(), strict=True):
        assert to_nine_places(answer) == to_nine_places(json.dumps(expected)), request[:200]


def test_the_page_knows_exactly_the_engines_calls():
    declared = re.findall(r"^  (\w+): \[", (WEB / "src/engine/calls.ts").read_text(), re.MULTILINE)
    assert set(declared) == CALLS.keys()
