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
from diceoclock.league.statements import statement
from diceoclock.play.record import setup_json, write_record
from tests.engine.friends import counted, roster_json, sample, signatures, signing
from tests.games import (
    NOON,
    TODAY,
    challenge_result,
    daily_code,
    daily_record,
    free_record,
    played,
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
MOST_MODULES = 47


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
        assert not name.endswith((".py", "/solver.pyc", "/page.pyc", "/script.pyc"))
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
    keep_house(ask)
    for game in ("clock", "top3"):
        share_and_compare(ask, game)
        challenge_by_link(ask, game)
        learn(ask, game)
    for version in (1, 2):
        restore_and_back_up(ask, sample(f"backup-{version}.jsonl"))
    return exchanges


WHEN = {"now": NOON, "today": TODAY}
ROSTER = roster_json()
SIGNING = signing()


def play_every_way(ask):
    for variant, match in (("clock", None), ("top3-joker", Format("games", 1))):
        for names in (("Оля", "bot:watchmaker"), ("Оля", "bot:watchmaker", "bot:beginner")):
            setup = setup_json(seated(variant, names, match=match).setup)
            now = ask("play.new_game", setup=setup, with_roll_off=True, id="a", **WHEN)["state"]
            while now["legal"]:
                move = {} if now["bot_to_move"] else {"move": now["legal"][-1]}
                now = ask("play.move" if move else "play.bot_move", record=now["record"], **move)
            ask("coaching.review", source={"record": now["record"]})
            ask("party.result", record=now["record"])
            ask("play.rematch", record=now["record"], seed="b" * 32, id="b", **WHEN)
    setup = setup_json(seated("clock", real=True).setup)
    real = ask("play.new_game", setup=setup, with_roll_off=False, id="c", **WHEN)["state"]
    now = ask("play.move", record=real["record"], move="5")
    ask("play.move", record=now["record"], move="тринадцять")
    ask("coaching.hint", record=now["record"])
    ask("play.undo", record=now["record"])
    ask("sheets.read", record=now["record"])
    slip = {"undoing": False, "entries": {"0.1.0": ["12", "4", "stop"]}}
    ask("sheets.draft", record=now["record"], correction=slip, chosen="0.1.0")
    ask("sheets.correct", record=now["record"], correction=slip)
    ask("play.open_game", record="{torn")
    seats = setup_json(seated("clock", ("Оля", "Max", "Ян")).setup)["seats"]
    now = ask("seats.reseat", record=real["record"], seats=seats[:2])
    ask("seats.offers", record=now["record"])
    was = now["record"]
    now = ask("seats.begin_anew", record=was, seats=seats, seed="d", id="d", **WHEN)
    last = ask("seats.reseat", record=was, seats=[seats[0] | {"name": "Іра"}, seats[1]])["record"]
    ask("seats.keep_in_step", record=now["record"], was=was, last=last)
    ask("seats.depart", record=now["record"], seat=1, bot=None)


def keep_house(ask):
    table = played(seated("clock-kids", ("Андрій", "Dan", "Гравець 3")))
    own = counted(free_record("a", table))
    (entry,) = ask("history.entries", games=[own], me=1, graded=False)
    said = [statement("rename", NOON + 1, text="dan") | {"to": "Dad"}]
    given = {"under_way": [], "statements": said, "nickname": "Dan"}
    people = ask("household.everyone", seatings=[entry["seating"]], **given)["people"]
    ask("household.wins", people=people, record=own["record"])
    ask("household.meanings", people=people, names=["АНДРІИ\u0306", "\uff24an"])
    again = ask("play.rematch", record=own["record"], seed="b" * 32, id="b", **WHEN)["record"]
    ask("household.follow_renames", people=people, record=again, after=own["record"])
    ask("household.decisions", record=own["record"], seat=1)


def read_chat(ask, text):
    ask("receiving.add_to_chat", name="a", text=text)
    results = ask("receiving.read_chat", name="a", pieces=1)["results"]
    ask("receiving.end_chat", name="a", pieces=1, roster=ROSTER, today=TODAY, at=NOON)
    ask("receiving.forget", name="a")
    return results


def share_and_compare(ask, game):
    own, code = counted(daily_record(game)), daily_code(game, player=2, nickname="Іра 🎲")
    record = own["record"]
    ask("play.new_daily", daily=game, date=TODAY, **WHEN)
    ask("play.new_practice", daily=game, date=TODAY, id="d", **WHEN)
    ask("coaching.review", source={"code": code})
    ask("coaching.review_step", source={"record": record}, number=1)
    (replay,) = ask("league.replay", codes=[code], graded=True)
    ask("history.warm_up", game=game, step=0)
    (finished,) = ask("history.entries", games=[own], me=1, graded=True)
    summaries = [finished["summary"]]
    overview = ask("history.overview", summaries=summaries)
    ask("history.statistics", game=game, summaries=summaries, today=TODAY)
    ask("history.fairness", game=game, summaries=summaries)
    (on_a_watch,) = ask(
        "history.entries", games=[counted(daily_record("watch"))], me=1, graded=True
    )
    timed = {"summary": on_a_watch["summary"], "ended": 1, "device": 1}
    stars = ask("history.stars", variant=timed["summary"]["variant"], games=[timed])
    cabinet = ask("history.cabinet", watches=[stars])
    judging = {"rows": [], "overview": overview, "same_day": [], "cabinet": cabinet}
    assert ask("history.judge", summary=timed["summary"], **judging)["stars"]["star"] == 1
    (arrived,) = read_chat(ask, f"Привіт\n{code}\n{code[:-2]}")
    results = [finished["result"], arrived | replay]
    field = {"results": results, "roster": ROSTER}
    rows = ask("league.standings", field=field)
    ask("league.verdict", rows=rows)
    ask("history.judge", summary=summaries[0], rows=rows, overview=overview, same_day=summaries)
    for friends in (rows, []):
        assert ask("league.race", record=record, rows=friends, chosen=2)
    for period in ("day", "week", "month"):
        assert ask("league.table", period=period, field=field)["rows"]
    assert ask("league.recap", week=ask("league.table", period="week", field=field), today=TODAY)
    parts = [{"date": TODAY, "totals": ask("league.totals", field=field, today=TODAY, earlier=[])}]
    ask("league.all_time", parts=parts, roster=ROSTER)
    ask("league.rivalry", friend=2, parts=parts, recent=field)
    ask("messages.game", game=own, lines=["Рядок"], signing=SIGNING)
    games = [{"game": own, "line": "Рядок", "short_line": "Рядок"}]
    words = {"title": "№8", "score_label": "Бал"}
    day = ask("messages.day", **words, date=TODAY, runs=[], games=games, signing=SIGNING)
    read_chat(ask, day["text"])
    lines = [{"person": row["person"], "codes": [row["code"]], "line": "Рядок"} for row in rows]
    ask("messages.invitation", lines=["Сім’я"], signing=SIGNING)
    read_chat(
        ask, ask("messages.table", title="№8", kind="day", lines=lines, signing=SIGNING)[0]["text"]
    )


def challenge_by_link(ask, game):
    results = [challenge_result(0, variant=game, player=player) for player in (1, 2)]
    results[0]["source"] = "free"
    code = results[1]["code"]
    ask("challenges.begin", setup=setup_json(seated(game).setup), player=1, **WHEN)
    ask("challenges.answer", code=code, player=1, **WHEN)
    (series,) = ask("challenges.series", results=results, statements=[], roster=ROSTER)
    facts = {"results": results, "statements": [], "roster": ROSTER}
    podium = ask("challenges.podium", first=series["first"], **facts)
    ask("messages.challenge", lines=["Рядок"], podium=podium, signing=SIGNING)
    ask("challenges.tallies", series=[series])
    ask("challenges.revenge", code=code, mark=series["revenge"], seed="c" * 32, **WHEN)
    ask("messages.series", heading=["Рядок"], legs=[[]], series=series, signing=SIGNING)


def learn(ask, game):
    own = counted(daily_record(game, bot="beginner"))
    (entry,) = ask("history.entries", games=[own], me=1, graded=True)
    record, summary = own["record"], entry["summary"]
    ask("teaching.learning", game=game, summaries=[summary])
    number = summary["ideas"]["mistakes"][0]["number"]
    puzzle = ask("teaching.second_try", source={"record": record}, number=number)["puzzle"]
    ask("teaching.solve", puzzle=puzzle, answer=None, played=None)
    missed = ask("teaching.note_answer", missed=[], puzzle=puzzle, right=False, today=TODAY)
    ask("teaching.due", missed=missed, today="2028-01-01", game=None, idea=None)
    ask("teaching.to_repeat", due=[puzzle], asked=[])
    about = {
        "game": game,
        "idea": puzzle["idea"],
        "mistakes": [{"record": record, "number": number}],
    }
    ask("teaching.example", **about)
    ask("teaching.to_practise", **about, seed="a", due=[], asked=[])
    answers = write_record(puzzles_record())
    ask("puzzles.pose", record=answers, number=len(game) - 1)
    ask("puzzles.prepare", date=TODAY, number=1, step=0)
    ask("history.entries", games=[counted(puzzles_record())], me=1, graded=True)


def restore_and_back_up(ask, text):
    ask("receiving.kind_of_text", start=text)
    ask("receiving.begin_backup", name="b", now=NOON, stored_here=False)
    results = ask(
        "receiving.read_backup", name="b", lines=[*text.splitlines(), '{"a":' * 3000 + "}"]
    )
    backup = ask("receiving.end_backup", name="b")
    games = ask("receiving.next_games", name="b")
    assert [own["cause"] for own in backup["problems"]] == ["too_deep"]
    said, missed = backup["statements"], backup["missed"]
    here = {"roster": ROSTER, "statements": [], "has_games": False}
    here |= {"settings": {}, "default_settings": {}}
    ask("receiving.news", here=here, arriving=said, profiles=[backup["profile"]], at=NOON)
    own_id = statement("id", 0, [1])
    roster = ask("people.roster", statements=[own_id, *said], signatures=signatures(results))
    ask("people.everyone", roster=roster)
    ask("people.group_of_links", roster=roster, named=[], devices=[2], tabled=True)
    ask("people.sender", code=results[0]["code"], roster=roster)
    ask("people.refusals", statements=said)
    facts = {"games": games, "results": results, "roster": roster}
    ask("receiving.changes", stored=facts | {"games": []}, arriving=facts, today=TODAY)
    ask("history.entries", games=ask("history.count", facts=facts), me=1, graded=False)
    ask(
        "backups.first_lines",
        me=1,
        settings={"nickname": "Оля"},
        statements=said,
        missed=missed,
        rest=0,
    )
    ask("backups.game_lines", games=games, me=1)
    ask("backups.result_lines", results=results)
    ask("backups.csv_header")
    ask("backups.csv_games", records=[own["record"] for own in games])


def to_nine_places(text):
    """WebAssembly's maths library may differ from this machine's in the last bit."""
    return json.loads(text, parse_float=lambda number: round(float(number), 9) + 0.0)


def test_every_call_answers_on_the_shipped_library_as_on_cpython(shipped, tmp_path):
    exchanges = every_call()
    requests = [request for request, _ in exchanges]
    assert {json.loads(request)["call"] for request in requests} == contract.every_call().keys()
    causes = [answer["error"]["cause"] for _, answer in exchanges if "error" in answer]
    assert causes == ["malformed_move", "damaged"]
    (tmp_path / "requests").write_text(json.dumps(requests))
    answers = in_pyodide("calls", *shipped, tmp_path / "requests")
    for (request, expected), answer in zip(exchanges, answers.splitlines(), strict=True):
        assert to_nine_places(answer) == to_nine_places(json.dumps(expected)), request[:200]
