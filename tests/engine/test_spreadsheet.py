"""The history as CSV."""

import csv
import io
import json
from dataclasses import replace

import pytest

from diceoclock import review
from diceoclock.history import spreadsheet
from diceoclock.play.record import write_record
from tests.games import TODAY, daily_record, day, free_record, puzzles_record, seated

DAILY = daily_record("clock")


def csv_rows(*records):
    rows = "".join(game["rows"] for game in spreadsheet.games(records))
    return list(csv.DictReader(io.StringIO(spreadsheet.header() + rows)))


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
    assert list(row)[-14:-7] == ["score", "turns", "rolls", "points", "winner", "late", "games_won"]
    account = review(DAILY.game).accounts[0]
    assert list(row.items())[-7:-2] == [
        ("skill", str(account.skill)),
        ("luck_score", str(account.luck_score)),
        ("attempts", ""),
        ("result_score", str(account.result_score)),
        ("daily_score", str(account.daily_score)),
    ]


def test_only_a_daily_that_counts_for_its_day_has_a_daily_score():
    records = [
        puzzles_record(right=4),
        puzzles_record(answers=2),
        daily_record("clock", hinted=True),
        daily_record("clock", day(-1), started_on=TODAY),
        replace(DAILY, mode="practice"),
    ]
    scores = [csv_rows(write_record(record))[0]["daily_score"] for record in records]
    assert scores == ["75", "", "", "", ""]
