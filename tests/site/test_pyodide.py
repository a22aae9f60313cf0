"""The engine inside Pyodide: the shipped wheel, and every call on the shipped, cut library."""

import base64
import csv
import hashlib
import json
import marshal
import subprocess
import sys
import tempfile

import pytest

from diceoclock.api import handle
from diceoclock.core.setup import Format
from diceoclock.play.record import setup_json, write_record
from tests.games import (
    NOON,
    TODAY,
    challenge_result,
    daily_code,
    daily_record,
    daily_result,
    puzzles_record,
    seated,
)
from tests.marks import long
from tests.puzzle_year import DIGEST, JANUARY
from tests.site.shipped import RUNNER
from web.packaging import contract
from web.packaging.paths import ROOT
from web.packaging.pyodide_patches import STUBS
from web.packaging.runtime import write_runtime
from web.packaging.wheel import read_zip

EXAMPLES = [f"tests/engine/test_{name}.py" for name in ("clock", "top3", "dice")]
# How many of the engine's modules a move may import, since each one slows the start.
MOST_MODULES = 43


def in_pyodide(*arguments):
    done = subprocess.run(["node", RUNNER, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr[-2000:]
    return done.stdout


def test_micropip_installs_the_shipped_wheel_and_the_examples_pass(shipped):
    assert " passed" in in_pyodide("examples", ROOT, shipped[1], *EXAMPLES)


def test_the_shipped_wheel_is_a_true_one_of_bytecode_with_no_path_of_this_machine(shipped):
    files = read_zip(shipped[1])
    info = {name.rpartition("/")[2]: text for name, text in files.items() if ".dist-info" in name}
    assert b"Tag: cp313-none-any" in info["WHEEL"]
    listed = {name: checksum for name, checksum, _ in csv.reader(info["RECORD"].decode().split())}
    assert listed.keys() == files.keys()
    for name, content in files.items():
        checksum = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        assert listed[name] == ("" if name.endswith("/RECORD") else f"sha256={checksum}")
        assert not name.endswith((".py", "/solver.pyc", "/page.pyc"))
    for name, content in (files | read_zip(shipped[0])).items():
        assert not name.endswith(".pyc") or marshal.loads(content[16:]).co_filename == name[:-1]
        assert all(f"{path}/".encode() not in content for path in (ROOT, sys.prefix))
    assert f"{tempfile.gettempdir()}/".encode() not in shipped[1].read_bytes()


@pytest.mark.long
def test_the_runtime_is_the_same_bytes_in_every_build(site, tmp_path):
    write_runtime(tmp_path, "shipped")
    names = [{path.name for path in (own / "runtime").iterdir()} for own in (tmp_path, site)]
    assert names[0] == names[1]


@pytest.mark.parametrize("daily", ["clock", "top3"])
def test_a_move_imports_few_modules(shipped, daily):
    moving = """
import gc, json, sys
collecting = gc.isenabled()
from diceoclock.api import handle
ask = lambda call, **args: json.loads(handle(json.dumps({"call": call, "args": args})))
state = ask("play.new_daily", daily="DAILY", date="2027-01-01", now=0, today="2027-01-01")["value"]
assert ask("play.move", record=state["record"], move="roll")["value"]["count"] == 1
json.dumps([collecting, [name for name in sys.modules if name.startswith("diceoclock")]])
"""
    collecting, modules = json.loads(in_pyodide("script", *shipped, moving.replace("DAILY", daily)))
    assert not collecting, "Python no longer runs sitecustomize"
    assert {name.split(".")[1] for name in modules[1:] if "." in name} == {
        "api",
        "core",
        "dailies",
        "games",
        "play",
    }
    assert len(modules) <= MOST_MODULES


@pytest.mark.parametrize(("days", "pinned"), [(31, JANUARY), long(365, DIGEST)])
def test_the_pinned_puzzles_are_the_same_in_pyodide(shipped, days, pinned):
    source = (ROOT / "tests" / "puzzle_year.py").read_text("utf-8")
    script = f"import gc; gc.enable()\n{source}\ndigest(puzzles_of_2027({days}))"
    assert in_pyodide("script", *shipped, script).strip() == pinned


def test_pyodide_still_imports_each_stubbed_module_while_it_starts():
    listing = (
        'import sys; " ".join(getattr(m, "__file__", None) or "" for m in sys.modules.values())'
    )
    loaded = {file.partition(".zip/")[2] for file in in_pyodide("stock", listing).split()}
    assert STUBS.keys() - loaded == set()


def every_call():
    """Calls the engine on CPython as the page would, and returns each request with its answer."""
    exchanges = []

    def ask(call, **args):
        request = json.dumps({"call": call, "args": args}, ensure_ascii=False)
        exchanges.append((request, json.loads(handle(request))))
        return exchanges[-1][1].get("value")

    ask("play.ping")
    play_every_way(ask)
    for game in ("clock", "top3"):
        share_and_compare(ask, game)
        challenge_by_link(ask, game)
        learn(ask, game)
    change_the_roster(ask)
    back_up_and_restore(ask)
    return exchanges


WHEN = {"now": NOON, "today": TODAY}
ROSTER = {"me": 1, "friends": []}
SIGNING = {"roster": ROSTER, "nickname": "Оля", "animal": "fox", "site": "https://example.org/"}


def play_every_way(ask):
    for variant, match in (("clock", None), ("top3-joker", Format("games", 1))):
        for names in (("Оля", "bot:watchmaker"), ("Оля", "bot:watchmaker", "bot:beginner")):
            setup = setup_json(seated(variant, names, match=match).setup)
            now = ask("play.new_game", setup=setup, with_roll_off=True, id="a", **WHEN)["state"]
            while now["legal"]:
                move = {} if now["bot_to_move"] else {"move": now["legal"][-1]}
                now = ask("play.move" if move else "play.bot_move", record=now["record"], **move)
            ask("coaching.review", source={"record": now["record"]})
            ask("play.rematch", record=now["record"], seed="b" * 32, id="b", **WHEN)
    setup = setup_json(seated("clock", real=True).setup)
    real = ask("play.new_game", setup=setup, with_roll_off=False, id="c", **WHEN)["state"]
    now = ask("play.move", record=real["record"], move="5")
    ask("coaching.is_best", record=now["record"], move="stop")
    ask("play.move", record=now["record"], move="тринадцять")
    ask("coaching.hint", record=now["record"])
    ask("play.undo", record=now["record"])
    ask("play.open_game", record="{torn")


def share_and_compare(ask, game):
    record, code = write_record(daily_record(game)), daily_code(game, player=2, nickname="Іра 🎲")
    ask("play.new_daily", daily=game, date=TODAY, **WHEN)
    ask("play.new_practice", daily=game, date=TODAY, id="d", **WHEN)
    ask("coaching.review", source={"code": code})
    ask("coaching.review_step", source={"record": record}, number=1)
    ask("league.grade", codes=[code])
    ask("history.warm_up", game=game, step=0)
    finished = ask("history.finish_game", record=record, player=1)
    summaries = [finished["summary"]]
    overview = ask("history.overview", summaries=summaries)
    ask("history.statistics", game=game, summaries=summaries, today=TODAY)
    ask("history.fairness", game=game, summaries=summaries)
    ask("chats.add_text", chat="a", text=f"Привіт\n{code}\n{code[:-2]}")
    results = [finished["result"], *ask("chats.read_slice", chat="a", pieces=1)["results"]]
    ask("chats.forget", chat="a")
    field = {"results": results, "roster": ROSTER, "own_days": summaries}
    rows = ask("league.standings", field=field)
    ask("league.verdict", rows=rows)
    ask("history.judge", summary=summaries[0], rows=rows, overview=overview, same_day=summaries)
    for friends in (rows, []):
        assert ask("league.race", record=record, rows=friends, chosen=2)
    ask("league.week", field=field, date=TODAY, today=TODAY)
    ask("league.month", field=field)
    parts = [{"date": TODAY, "totals": ask("league.totals", field=field, today=TODAY, earlier=[])}]
    ask("league.all_time", parts=parts, roster=ROSTER)
    ask("league.rivalry", friend=2, parts=parts, recent=field)
    ask("messages.game", record=record, lines=["Рядок"], signing=SIGNING)
    games = [{"record": record, "line": "Рядок"}]
    day = ask("messages.day", title="№8", date=TODAY, runs=[], games=games, signing=SIGNING)
    ask("chats.add_text", chat="b", text=day["text"])
    ask("chats.read_slice", chat="b", pieces=1)
    ask("chats.forget", chat="b")
    lines = [{"row": row, "name": "Іра", "line": "Рядок"} for row in rows]
    ask("messages.table", title="№8", lines=lines, left_out="Без:", signing=SIGNING)


def challenge_by_link(ask, game):
    results = [challenge_result(0, variant=game, player=player) for player in (1, 2)]
    code, seed = results[1]["code"], results[1]["seed"]
    ask("challenges.begin", setup=setup_json(seated(game).setup), player=1, **WHEN)
    ask("challenges.opening_mark", seed=seed, player=1)
    ask("challenges.answer", code=code, player=1, **WHEN)
    (series,) = ask("challenges.series", results=results, roster=ROSTER)
    ask("challenges.tallies", series=[series])
    ask("challenges.revenge", code=code, mark=series["revenge"], seed="c" * 32, **WHEN)
    ask("messages.series", lines=["Рядок"], series=series, signing=SIGNING)


def learn(ask, game):
    record = write_record(daily_record(game, bot="beginner"))
    summary = ask("history.finish_game", record=record, player=1)["summary"]
    ask("teaching.learning", game=game, summaries=[summary])
    number = summary["ideas"]["mistakes"][0]["number"]
    puzzle = ask("teaching.second_try", source={"record": record}, number=number)["puzzle"]
    ask("teaching.pose", puzzle=puzzle)
    ask("teaching.solve", puzzle=puzzle, answer=None)
    missed = ask("teaching.note_answer", missed=[], puzzle=puzzle, right=False, today=TODAY)
    ask("teaching.due", missed=missed, today="2028-01-01", game=None, idea=None)
    ask("teaching.example", game=game, idea="score")
    ask("teaching.to_practise", game=game, idea="score", seed="a")
    answers = write_record(puzzles_record())
    ask("puzzles.pose", record=answers, number=len(game) - 1)
    ask("puzzles.prepare", date=TODAY, number=1, step=0)
    ask("history.finish_game", record=answers, player=1)


def change_the_roster(ask):
    results = [daily_result(player=2, nickname="Іра")]
    met = ask("identity.meet", roster=ROSTER, results=results)
    ask("identity.people", roster=met)
    ask("identity.devices", roster=met, player=2)
    heard = [{"devices": [2, 5], "animal": "cat", "sender": True, "carried": False}]
    ask("identity.take_in", roster=met, heard=heard)
    ask("identity.senders", roster=met, players=[2], nickname="ІРА", heard=heard)
    edit = {"type": "rename", "name": "Сестра"}
    renamed = ask("identity.edit_friend", roster=met, player=2, edit=edit)
    ask("identity.undo", roster=renamed, before=met, after=renamed)
    claimed = ask("identity.claim", roster=met, player=2, take_id=True)
    ask("identity.disown", roster=claimed, player=2, spare_id=3)
    ask("identity.sign_again", results=results, player=3)
    ask("identity.add_backup", roster=met, backup=claimed, own_id="keep_id")
    ask("identity.migrate", roster=ROSTER, text=json.dumps(met), earlier_text=None)


def back_up_and_restore(ask):
    daily, result = daily_record("clock"), daily_result(bot="beginner")
    record = write_record(daily)
    text = ask(
        "backups.write_start", roster=ROSTER, settings={"nickname": "Оля"}, games=1, results=1
    )
    text += ask("backups.write_games", games=[{"id": daily.id, "record": record}])
    text += ask("backups.write_results", results=[result])
    header, *lines = text.splitlines()
    ask("backups.kind_of_text", start=text)
    ask("backups.read_header", text=header, line=1)
    _, game, arrival = ask("backups.read_entries", texts=lines, lines=[2, 3, 4])
    ask("backups.read_entries", texts=["[" * 3000], lines=[5])
    ask("backups.check_complete", expected=3, found=3, line=4)
    ask("backups.replay_results", results=[arrival | {"line": 4}])
    (day,) = ask("backups.days_from_results", results=[{"result": result, "stored": record}])
    ask("backups.merge_games", games=[{"entry": game, "stored": day["record"], "line": 3}])
    ask("backups.restored_from", games=[{"record": day["record"], "plays": [result["play"]]}])
    ask("backups.derive", records=[record, "torn"])
    ask("backups.csv_header")
    ask("backups.csv_games", records=[record])


def to_nine_places(text):
    """WebAssembly's maths library may differ from this machine's in the last bit."""
    return json.loads(text, parse_float=lambda number: round(float(number), 9) + 0.0)


def test_every_call_answers_on_the_shipped_library_as_on_cpython(shipped, tmp_path):
    exchanges = every_call()
    requests = [request for request, _ in exchanges]
    assert {json.loads(request)["call"] for request in requests} == contract.every_call().keys()
    causes = [answer["error"]["cause"] for _, answer in exchanges if "error" in answer]
    assert causes == ["malformed_move", "damaged", "too_deep"]
    (tmp_path / "requests").write_text(json.dumps(requests))
    answers = in_pyodide("calls", *shipped, tmp_path / "requests")
    for (request, expected), answer in zip(exchanges, answers.splitlines(), strict=True):
        assert to_nine_places(answer) == to_nine_places(json.dumps(expected)), request[:200]
