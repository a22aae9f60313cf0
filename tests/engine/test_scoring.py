"""The message, the spreadsheet and the table agree on which score counts."""

import csv

import pytest

from diceoclock.api import messages
from diceoclock.history import spreadsheet
from diceoclock.league.scoring import why_unscored
from diceoclock.league.standings import standings
from diceoclock.play.record import write_record
from tests.engine.friends import counted, results_in, roster_of, signing
from tests.games import TODAY, daily_record, day


def test_practice_is_named_before_a_hint_and_a_hint_before_lateness():
    marks = [(True, True, True), (False, True, True), (False, False, True), (False, False, False)]
    found = [why_unscored(practice=one, hinted=two, late=three) for one, two, three in marks]
    assert found == ["practice", "hinted", "late", None]


@pytest.mark.parametrize(
    ("hinted", "begun", "counts"), [(False, 0, True), (True, 0, False), (False, 1, False)]
)
def test_only_an_unhinted_daily_on_its_date_has_a_score_anywhere(hinted, begun, counts):
    record = daily_record("clock", started_on=day(begun))
    record.hinted = hinted
    (written,) = spreadsheet.games([write_record(record)])
    (row,) = csv.DictReader((spreadsheet.header() + written["rows"]).splitlines())
    games = [{"game": counted(record), "line": "", "short_line": ""}]
    text = messages.day("", "Score", TODAY, [], games, signing())["text"]
    (standing,) = standings([own | {"daily_score": 7} for own in results_in(text)], roster_of(me=9))
    assert bool(row["daily_score"]) == counts
    assert (f"Score: {row['daily_score']}/100" in text, "🏅" in text) == (counts, counts)
    assert standing["daily_score"] == (7 if counts else None)
