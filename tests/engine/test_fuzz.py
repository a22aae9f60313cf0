"""Every reader of outside text gives a result or a named error, and nothing else."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock import DiceOClockError
from diceoclock.api.play import open_game
from diceoclock.core.setup import Format
from diceoclock.play.record import read_record, write_record
from diceoclock.sharing.chat import find_results
from diceoclock.sharing.code import SharedGame, read_code, write_code
from diceoclock.sharing.envelope import seal, unseal
from tests.games import (
    backup_of,
    daily_code,
    daily_record,
    daily_result,
    free_record,
    played,
    read_backup,
    seated,
)

MANY = settings(max_examples=400)
CODES = [
    daily_code(nickname="Оля"),
    daily_code("top3"),
    write_code(SharedGame(played(seated("top3")))),
]
RECORDS = [
    daily_record("clock"),
    free_record("match", played(seated("top3-joker", ("a", "bot:steady"), 1, Format("points", 9)))),
]
BACKUP = backup_of(RECORDS, [daily_result(player=2), daily_result(player=3)])
TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 4) | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(TEXT) + text[start + draw(st.integers(0, 8)) :]


def mutated(value, data):
    """The JSON value with one part of it, at any depth, replaced."""
    keys = (
        list(value) if isinstance(value, dict) else range(len(value)) if type(value) is list else []
    )
    if not keys or data.draw(st.integers(0, 9)) == 5:
        return data.draw(VALUES)
    key = data.draw(st.sampled_from(keys))
    value[key] = mutated(value[key], data)
    return value


@MANY
@given(st.sampled_from(CODES), st.integers(0, 260), st.integers(1, 2**12))
def test_codes_with_a_good_checksum(code, shift, noise):
    with suppress(DiceOClockError):
        assert read_code(seal(unseal(code) ^ noise << shift)).game.over


@MANY
@given(st.lists(st.sampled_from([*CODES, "DoCk", "\n> ", "#/r/"]).flatmap(spliced), max_size=5))
def test_chats(pieces):
    text = "".join(pieces)
    findings = find_results(text)
    assert set(findings.results) <= set(CODES)
    assert all(1 <= problem.line <= len(text) for problem in findings.problems)


@MANY
@given(st.sampled_from([write_record(record) for record in RECORDS]), st.data())
def test_records(text, data):
    for spoilt in (data.draw(spliced(text)), json.dumps(mutated(json.loads(text), data))):
        with suppress(DiceOClockError):
            assert json.dumps(open_game(spoilt), allow_nan=False)


@MANY
@given(st.data())
def test_backups(data):
    lines = BACKUP.splitlines()
    place = data.draw(st.integers(0, len(lines) - 1))
    lines[place] = json.dumps(mutated(json.loads(lines[place]), data))
    for spoilt in (data.draw(spliced(BACKUP)), "\n".join(lines)):
        with suppress(DiceOClockError):
            assert json.dumps(read_backup(spoilt), allow_nan=False)


def test_deep_nesting_and_huge_numbers_are_named_errors():
    for text in ("[" * 100_000, '{"version":' + "9" * 10_000 + "}"):
        with suppress(DiceOClockError):
            raise AssertionError(read_record(text))
