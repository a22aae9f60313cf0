"""Every reader of outside text gives a result or a named error, and nothing else."""

import json
from contextlib import suppress
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock import DiceOClockError
from diceoclock.api import league, messages, teaching
from diceoclock.api.people import everyone, refusals
from diceoclock.api.play import open_game
from diceoclock.core.errors import TooNew
from diceoclock.core.fields import LAST_TIMESTAMP
from diceoclock.core.setup import Format
from diceoclock.history.changes import changes_of
from diceoclock.history.copies import counted_games
from diceoclock.history.entries import entry_of
from diceoclock.league.roster import Roster
from diceoclock.league.series import all_series
from diceoclock.league.statements import statement
from diceoclock.play.record import PLAYER_IDS, read_record, write_record
from diceoclock.sharing.chat import find_results
from diceoclock.sharing.code import SharedGame, read_code, write_code
from diceoclock.sharing.envelope import seal, unseal
from diceoclock.sharing.pack import packed
from tests.engine.friends import read_backup, roster_json, sample, signing, write_backup
from tests.engine.tables import places
from tests.games import TODAY, daily_code, daily_record, day, free_record, played, seated

MANY = settings(max_examples=400)
CODES = [
    daily_code(nickname="Оля"),
    daily_code("top3"),
    write_code(SharedGame(played(seated("top3")))),
]
PACKED = [code for own in places(2, [day(-1), TODAY]) for code in own["codes"]]
[PACK] = packed(PACKED)
RECORDS = [
    daily_record("clock"),
    free_record("match", played(seated("top3-joker", ("a", "bot:steady"), 1, Format("points", 9)))),
]
BACKUPS = [sample(f"backup-{version}.jsonl").splitlines() for version in (1, 2)]
# Values at a limit, and values that mean something in another place.
NUMBERS = [-1, 0, 1, 2, 7, PLAYER_IDS, LAST_TIMESTAMP, 10**400]
WORDS = ["", "0", "id", "undo", "heard", "leg", "split", "same", "mine", "unread", "challenge"]
TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 4)
    | st.integers()
    | st.floats()
    | TEXT
    | st.sampled_from([*NUMBERS, *WORDS]),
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


def check_pack(payload):
    """It gives whole games with codes of their own, or says why not."""
    findings = find_results(seal(payload, 2))
    assert all(read_code(code).game.over for code in findings.results)
    assert findings.results or findings.problem_count == 1
    assert not (findings.results and any(own.cause != "newer" for own in findings.problems))


@MANY
@given(st.integers(4, unseal(PACK).bit_length()), st.integers(1, 2**12))
def test_packs_with_a_good_checksum(shift, noise):
    check_pack(unseal(PACK) ^ noise << shift)


@MANY
@given(st.integers(4, 400), st.binary(max_size=200), st.sampled_from([1, 14]))
def test_packs_that_go_on_as_noise(kept, noise, repeats):
    check_pack(unseal(PACK) % 2**kept + (int.from_bytes(noise * repeats) << kept))


@MANY
@given(
    st.lists(st.sampled_from([*CODES, PACK, "DoCk", "\n> ", "#/r/"]).flatmap(spliced), max_size=5)
)
def test_chats(pieces):
    text = "".join(pieces)
    findings = find_results(text)
    assert set(findings.results) <= {*CODES, *PACKED}
    assert all(1 <= problem.line <= len(text) for problem in findings.problems)


@MANY
@given(st.sampled_from([write_record(record) for record in RECORDS]), st.data())
def test_records(text, data):
    for spoilt in (data.draw(spliced(text)), json.dumps(mutated(json.loads(text), data))):
        with suppress(DiceOClockError):
            assert json.dumps(open_game(spoilt), allow_nan=False)


def in_the_page(value):
    """A number that JavaScript cannot hold would come back as another."""

    def number(digits):
        assert abs(int(digits)) <= 2**53
        return int(digits)

    return json.loads(json.dumps(value, allow_nan=False), parse_int=number)


def use_backup(text):
    """Reads a backup, derives from it all that the page would, and writes it out again."""
    try:
        backup = in_the_page(read_backup(text))
    except TooNew:
        return
    me, games, results = backup["profile"]["me"] or 1, backup["games"], backup["results"]
    latest = roster_json(backup["statements"], results, me)["latest"]
    said = [*backup["statements"], statement("split", latest + 1, [99])]
    known = roster_json(said, results, me)
    roster, empty = Roster(known), {"games": [], "results": [], "roster": roster_json()}
    changes_of(empty, {"games": games, "results": results, "roster": known}, TODAY)
    everyone(known), refusals(said)
    entries = (entry_of(own, me, False) for own in counted_games(games, results, roster))
    replays = zip(results, league.replay([own["code"] for own in results], False), strict=True)
    rows = [own["result"] for own in entries if own["result"]]
    rows += [fact | replay for fact, replay in replays if replay]
    for series in all_series([own for own in rows if not own["date"]], said, roster):
        messages.series([""], [[] for _ in series["legs"]], series, signing(known))
    for missed in backup["missed"]:
        teaching.pose(missed["puzzle"])
    assert read_backup(write_backup(backup | {"statements": said}, me))["problems"] == []


@settings(max_examples=150)
@given(st.sampled_from(BACKUPS), st.data())
def test_backups(backup, data):
    lines = list(backup)
    for place in data.draw(st.sets(st.sampled_from(range(len(lines))), min_size=1, max_size=6)):
        if data.draw(st.integers(0, 3)):
            lines[place] = json.dumps(mutated(json.loads(lines[place]), data))
        else:
            lines[place] = data.draw(spliced(lines[place]))
    use_backup("\n".join(lines))


def with_each_field_replaced(value):
    for key in value if type(value) is dict else range(len(value)) if type(value) is list else ():
        others = {int: NUMBERS, str: WORDS}.get(type(value[key]), [[], {}])
        for other in [None, *others, *with_each_field_replaced(value[key])]:
            changed = value.copy()
            changed[key] = other
            yield changed


@pytest.mark.parametrize("backup", BACKUPS, ids=[1, 2])
def test_backups_with_every_field_at_its_limits(backup):
    """Round N has the Nth change of every line, so that few rounds try them all."""
    changes = [with_each_field_replaced(json.loads(line)) for line in backup[1:]]
    for entries in zip_longest(*changes):
        lines = zip(entries, backup[1:], strict=True)
        use_backup("\n".join([backup[0], *(json.dumps(new) if new else old for new, old in lines)]))


def test_deep_nesting_and_huge_numbers_are_named_errors():
    for text in ("[" * 100_000, '{"version":' + "9" * 10_000 + "}"):
        with suppress(DiceOClockError):
            raise AssertionError(read_record(text))
