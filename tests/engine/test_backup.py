import csv
import io
import json
from itertools import product

import pytest

from diceoclock import DiceOClockError, review
from diceoclock.api import backups
from diceoclock.core.fields import MOST_DEPTH
from diceoclock.play.record import write_record
from tests.games import (
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    daily_result,
    free_record,
    read_backup,
    seated,
)

DAILY = daily_record("clock")
RESULT = daily_result(player=2, nickname="Іра")
BACKUP = backup_of([DAILY, free_record("open", seated("top3", ("a", "b")))], [RESULT])


def nested(depth):
    return '{"kind":"result","code":"x","received":0,"x":' + "[" * depth + "]" * depth + "}"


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
        (BACKUP.replace(RESULT["code"], RESULT["code"][:-1]), 5, "cut short"),
        (BACKUP + nested(3000), 6, "nested more than 32 levels deep"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_names_its_line(text, line, cause):
    with pytest.raises(DiceOClockError, match=cause) as raised:
        read_backup(text)
    assert raised.value.line == line


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Оля", "cp1251"),
        *product(["Оля", "Zoë", "中", "a…", "🎲"], ["utf-16-le", "utf-16-be"]),
    ],
)
def test_a_name_that_was_misread_is_refused(name, encoding):
    line = f'{{"kind":"profile","settings":{{"nickname":"{name}"}},"me":1,"friends":[]}}'
    assert backups.read_entries([line], [2])[0]["settings"] == {"nickname": name}
    with pytest.raises(DiceOClockError, match="save the file as UTF-8"):
        backups.read_entries([line.encode(encoding).decode(errors="replace")], [2])


def test_the_depth_limit_is_exact_and_ignores_brackets_in_text():
    in_text = json.dumps({"kind": "unread", "id": "a", "text": '\\"[{' * 3000})
    assert len(backups.read_entries([nested(MOST_DEPTH - 1), in_text], [1, 2])) == 2
    with pytest.raises(DiceOClockError) as raised:
        backups.read_entries([nested(MOST_DEPTH)], [1])
    assert raised.value.cause == "too_deep"


@pytest.mark.parametrize(
    "text", ['{"version": 7, "é": 1}', '{"vers\n', "[" * 3000, "\ud800"], ids=range(4)
)
def test_an_unreadable_record_goes_out_and_comes_back_untouched(text):
    start = backups.write_start({"me": 1, "friends": []}, {}, games=1, results=0)
    _, (merge,), _ = read_backup(start + backups.write_games([{"id": "odd", "record": text}]))
    assert (merge["verdict"], merge["store"]["record"]) == ("unread", text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("\ufeff\r\n  " + BACKUP, "backup"),
        (BACKUP.encode("utf-16-be").decode(), "backup"),
        (f"Оля: look\n{daily_code()}", "chat"),
        (backups.csv_header(), "csv"),
        (backups.csv_header().replace('"', "").replace(",", ";"), "csv"),
        (" \r\n", "empty"),
        ('{"name": "something else"}', "text"),
    ],
    ids=range(7),
)
def test_a_file_is_known_by_its_start(text, kind):
    assert backups.kind_of_text(text) == kind


def csv_rows(*records):
    rows = "".join(game["rows"] for game in backups.csv_games(records))
    return list(csv.DictReader(io.StringIO(backups.csv_header() + rows)))


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "a;=1", "\t=1"])
def test_no_name_becomes_a_formula(name):
    record = free_record("id", seated("clock", (name, 'Оля, "О"')))
    first, second = csv_rows(write_record(record), "torn")
    assert not any(cell[:1] in "=+-@＝" for cell in first["name"].split(";"))
    assert (first["name"].replace("'", ""), second["name"]) == (name.strip(), 'Оля, "О"')


def test_the_csv_holds_results():
    (row,) = csv_rows(write_record(DAILY))
    assert [row[name] for name in ("daily_date", "turns", "rolls", "score")] == [
        TODAY,
        "10",
        "24",
        "100",
    ]
    assert json.loads(row["finished"])
    assert list(row)[-10:-3] == ["score", "turns", "rolls", "points", "winner", "late", "games_won"]
    account = review(DAILY.game).accounts[0]
    assert list(row.items())[-3:] == [
        ("skill", str(account.skill)),
        ("luck_score", str(account.luck_score)),
        ("attempts", ""),
    ]
