"""Writing and reading a backup. The sample files are frozen: every later release must open them."""

import json
from itertools import product
from typing import get_args

import pytest

from diceoclock.api.receiving import kind_of_text
from diceoclock.core.errors import TooNew
from diceoclock.core.fields import MOST_DEPTH
from diceoclock.history import spreadsheet
from diceoclock.history.copies import counted_games
from diceoclock.league.results import DEVICE_IDS
from diceoclock.league.statements import StatementKind, statement
from diceoclock.play.record import PLAYER_IDS
from tests.engine.friends import heard, read_backup, roster_of, sample, write_backup
from tests.games import NOON, daily_code, day

BACKUP = sample("backup-2.jsonl")
LINES = BACKUP.splitlines()
WHOLE = read_backup(BACKUP)
LAST = len(LINES)
MARK = {"first": "a" * 8, "number": 1, "players": [1, 2]}


def problems(text):
    return [(own["line"], own["cause"]) for own in read_backup(text)["problems"]]


def nested(depth):
    return '{"kind":"unread","id":"a","text":"","x":' + "[" * depth + "]" * depth + "}"


def saying(said, **more):
    return json.dumps({"kind": "statement", "statement": said | more})


def test_a_version_2_backup_opens():
    assert WHOLE["profile"] == {"me": 1, "settings": {"nickname": "Оля", "sound": False}}
    more = [read_backup(sample(f"backup-2-{name}.jsonl")) for name in ("groups", "household")]
    said = [own for backup in (WHOLE, *more) for own in backup["statements"]]
    assert {own["kind"] for own in said} == set(get_args(StatementKind)) - {"id"}
    assert ([own["due"] for own in WHOLE["missed"]], WHOLE["problems"]) == ([day(3)], [])
    roster = roster_of(WHOLE["statements"], WHOLE["results"])
    assert {
        roster.describe(person)["name"]: (
            [own["device"] for own in roster.devices(person)],
            roster.shown(person),
        )
        for person in roster.friends()
    } == {
        "Сестра": ([2, 3, 8], True),
        "Max": ([4], True),
        "Dan": ([5], True),
        "Spam": ([6], False),
        "Terry": ([1710028789], True),
    }
    history = counted_games(WHOLE["games"], WHOLE["results"], roster)
    assert [(own["id"][:22], own["device"], bool(own["code"])) for own in history] == [
        ("challenge-ad5736686512", 1, False),
        ("daily-clock-2026-12-31", 7, True),
        ("daily-clock-2027-01-01", 1, False),
        ("copy-73238e5292c8e67d6", 7, False),
        ("odd", 1, False),
    ]


def test_a_backup_that_was_read_is_written_back_byte_for_byte():
    assert write_backup(WHOLE) == BACKUP


def test_a_backup_leaves_out_the_devices_id_and_the_words_that_were_taken_back():
    kept = heard(2, 3, at=101)
    said = [kept, statement("id", 0, [1]), statement("mine", 5, [1]), heard(2, 3, animal="fox")]
    assert read_backup(write_backup(WHOLE | {"statements": said}))["statements"] == [kept]
    assert read_backup(saying(statement("id", 5, [2])))["statements"] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"kind":"pet"}', "damaged"),
        (LINES[-1][:-9], "damaged"),
        (LINES[-1].replace('"received":', '"received":1' + "0" * 400), "damaged"),
        (json.dumps({"kind": "result", "code": daily_code()[:-1], "received": 0}), "cut"),
        (LINES[-9].replace('"moves":"12', '"moves":"11'), "damaged"),
        (LINES[-9].replace('"version":1', '"version":3'), "newer"),
        (LINES[-9][:-1] + f',"device":{PLAYER_IDS}}}', "damaged"),
        (LINES[-9][:-1] + f',"touched":{10**400}}}', "damaged"),
        (LINES[1].replace('"me":1', f'"me":{PLAYER_IDS}'), "damaged"),
        (LINES[-11].replace('"moves":"', '"moves":"","was":"'), "damaged"),
        (nested(3000), "too_deep"),
        (saying(statement("pet", 1, [2])), "damaged"),
        (saying(statement("remove", 1)), "damaged"),
        *((saying(statement("remove", 1, [own])), "damaged") for own in (-1, DEVICE_IDS, True)),
        (saying(heard(2, 3, as_of=10**400)), "damaged"),
        (saying(heard(2, *range(7))), "damaged"),
        (saying(statement("leg", 1)), "damaged"),
        (saying(statement("leg", 1), mark=MARK | {"number": 10**400}), "damaged"),
        (saying(statement("leg", 1), mark=MARK | {"best_of": 10**400}), "damaged"),
    ],
    ids=range(21),
)
def test_a_bad_line_is_named_and_the_others_are_read(line, cause):
    found = read_backup("\n".join([*LINES[:2], line, *LINES[2:]]))
    assert found == WHOLE | {"problems": [{"line": 3, "cause": cause}]}


def test_a_statement_is_read_at_its_limits_and_its_name_is_cleaned():
    said = [heard(0, *range(6)), statement("name", 1, [DEVICE_IDS - 1], "\u202e" + "a" * 30)]
    found = read_backup(saying(said[0]) + "\n" + saying(said[1], mark=MARK))
    assert found["statements"] == [said[0], said[1] | {"text": "a" * 24}]


def test_a_cut_backup_gives_its_whole_lines_and_says_that_it_is_cut():
    assert problems("\n".join(LINES[:-1])) == [(LAST - 1, "cut")]
    assert problems(BACKUP[:-20]) == [(LAST, "damaged")]
    assert problems("\n".join(LINES[:-2])[:-20]) == [(LAST - 2, "damaged"), (LAST - 2, "cut")]
    assert problems("\n".join([*LINES[:-1], "???"])) == [(LAST, "damaged")]
    assert read_backup(BACKUP[:-20])["results"] == WHOLE["results"][:-1]


@pytest.mark.parametrize(
    "text",
    [
        f"My games {{all}}\n\n{BACKUP}\n-- \nSent from my phone",
        f"backup.jsonl {BACKUP}",
        "".join(f"> {line}\r\n" for line in LINES),
        "\ufeff" + BACKUP,
        BACKUP.encode("utf-16-le").decode(),
        "\n".join(LINES[1:]),
    ],
    ids=["title", "title on the line", "quoted", "byte order mark", "UTF-16", "no header"],
)
def test_a_backup_as_people_keep_it_is_read_whole(text):
    assert (kind_of_text(text), read_backup(text)) == ("backup", WHOLE)


def test_version_2_without_its_header_agrees_to_no_result_under_the_players_id():
    forged = json.dumps({"kind": "result", "code": daily_code(player=1), "received": 5})
    assert read_backup(f"{LINES[1]}\n{forged}")["statements"] == []


def test_only_a_backup_of_a_later_release_is_refused_whole():
    with pytest.raises(TooNew, match="version 3"):
        read_backup(BACKUP.replace('"version":2', '"version":3'))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Оля", "cp1251"),
        *product(["Оля", "Zoë", "中", "a…", "🎲"], ["utf-16-le", "utf-16-be"]),
    ],
)
def test_a_name_that_was_misread_is_refused(name, encoding):
    line = f'{{"kind":"profile","settings":{{"nickname":"{name}"}},"me":1,"friends":[]}}'
    assert read_backup(line)["profile"]["settings"] == {"nickname": name}
    misread = read_backup(line.encode(encoding).decode(errors="replace"))
    assert (misread["profile"]["settings"], len(misread["problems"])) == ({}, 1)


def test_the_depth_limit_is_exact_and_ignores_brackets_in_text():
    in_text = json.dumps({"kind": "unread", "id": "a", "text": '\\"[{' * 3000})
    assert problems(f"{nested(MOST_DEPTH - 1)}\n{in_text}\n{nested(MOST_DEPTH)}") == [
        (3, "too_deep")
    ]


@pytest.mark.parametrize(
    "text", ['{"version": 7, "é": 1}', '{"vers\n', "[" * 3000, "\ud800"], ids=range(4)
)
def test_an_unreadable_record_goes_out_and_comes_back_untouched(text):
    games = [{"id": "odd", "record": text, "device": 7, "touched": NOON}]
    assert read_backup(write_backup(WHOLE | {"games": games}))["games"] == games


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"Оля: look\n{daily_code()}", "chat"),
        (spreadsheet.header(), "csv"),
        (spreadsheet.header().replace('"', "").replace(",", ";"), "csv"),
        (" \r\n", "chat"),
        ('{"name": "something else"}', "chat"),
    ],
    ids=range(5),
)
def test_other_files_are_known_by_their_start(text, kind):
    assert kind_of_text(text) == kind
