import csv
import io
import json

import pytest

from diceoclock import daily_game
from diceoclock.api.keeping import plan_import, restore_days
from diceoclock.history.backup import BadLine, read_backup, write_backup
from diceoclock.history.roster import Roster
from diceoclock.history.spreadsheet import history_csv
from diceoclock.history.streaks import streaks
from diceoclock.play.record import Record, write_record
from tests.games import (
    NOON,
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    daily_result,
    day,
    free_record,
    table,
    written,
)

DAILY = daily_record("clock")
RESULT = daily_result(player=2, nickname="Іра")
BACKUP = backup_of([DAILY, free_record("open", table("top3", ("a", "b")))], [RESULT])
NEW_DEVICE = {"me": 9, "friends": []}


def begun(moves):
    game = written(daily_game("clock", TODAY), moves)
    return Record(DAILY.id, game, NOON, TODAY, "daily", TODAY)


def test_importing_twice_changes_nothing():
    first = plan_import(BACKUP, NEW_DEVICE, {}, [])
    assert (first["counts"], first["roster"]["me"], first["new_friends"]) == ({"add": 2}, 1, 1)
    stored = {game["id"]: game["record"] for game in first["games"]}
    second = plan_import(BACKUP, first["roster"], stored, [RESULT["code"]])
    assert (second["games"], second["results"], second["roster"]) == ([], [], first["roster"])


@pytest.mark.parametrize(
    ("here", "there", "verdict"),
    [
        (write_record(begun("roll")), DAILY, "advance"),
        (write_record(DAILY), begun("roll"), "keep"),
        (write_record(begun("roll stop")), DAILY, "keep"),
        ('{"version": 7}', DAILY, "keep"),
    ],
)
def test_nothing_newer_or_different_is_overwritten(here, there, verdict):
    plan = plan_import(backup_of([there]), NEW_DEVICE, {DAILY.id: here}, [])
    assert (plan["counts"], len(plan["games"])) == ({verdict: 1}, verdict == "advance")
    assert plan["roster"]["me"] == 9


def test_a_hint_taken_here_survives_an_import():
    here = begun("roll")
    here.hinted = True
    (game,) = plan_import(backup_of([DAILY]), NEW_DEVICE, {DAILY.id: write_record(here)}, [])[
        "games"
    ]
    assert game["summary"]["hinted"]


def test_a_file_saved_again_by_an_editor_opens():
    resaved = "\ufeff\r\n" + BACKUP.replace("\n", "  \r\n\r\n")
    assert plan_import(resaved, NEW_DEVICE, {}, []) == plan_import(BACKUP, NEW_DEVICE, {}, [])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "not a Dice O'Clock backup"),
        ("hello", 1, "not a Dice O'Clock backup"),
        (BACKUP.replace('"version":1,"entries"', '"version":2,"entries"'), 1, "version 2"),
        (BACKUP.replace('"moves":"12', '"moves":"11'), 3, "does not give that roll"),
        (BACKUP[:-20], 5, "not valid JSON"),
        (BACKUP[: BACKUP.rindex("{")], 4, "ends after 3 of its 4 entries"),
        (BACKUP + '{"kind":"pet"}', 6, "no entry of the kind 'pet'"),
        (BACKUP.replace('"received":0', '"received":1' + "0" * 400), 5, "time"),
    ],
)
def test_a_bad_file_names_its_line(text, line, cause):
    with pytest.raises(BadLine, match=f"line {line}: .*{cause}"):
        read_backup(text)


def test_an_unreadable_record_goes_out_and_comes_back_untouched():
    odd = {"newer": '{"version": 7, "é": 1}', "torn": '{"vers\n'}
    assert read_backup(write_backup(Roster(1), {}, odd, [])).unread == odd


def test_own_codes_restore_days_and_the_streak_but_late_ones_mend_nothing():
    codes = [daily_code(when=day(-back), late=back == 2) for back in range(4)]
    codes += [daily_code(bot="beginner"), daily_code(when=day(-9), practice=True)]
    summaries = [game["summary"] for game in restore_days(codes, {})["games"]]
    assert (len(summaries), summaries[0]["result"]["rolls"]) == (4, 24)
    assert streaks(summaries, TODAY)["current"] == 2


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "a;=1", "\t=1"])
def test_no_name_becomes_a_formula(name):
    text = history_csv(
        [write_record(free_record("id", table("clock", (name, 'Оля, "О"')))), "torn"]
    )
    first, second = csv.DictReader(io.StringIO(text))
    assert not any(cell[:1] in "=+-@＝" for cell in first["name"].split(";"))
    assert (first["name"].replace("'", ""), second["name"]) == (name.strip(), 'Оля, "О"')


def test_the_csv_holds_results():
    (row,) = csv.DictReader(io.StringIO(history_csv([write_record(DAILY)])))
    assert (row["daily_date"], row["turns"], row["rolls"], row["score"]) == (
        TODAY,
        "10",
        "24",
        "100",
    )
    assert json.loads(row["finished"])
