"""Records and share codes. The sample files are frozen: every later release must open them."""

import json
import re
from dataclasses import replace
from hashlib import sha256

import pytest

from diceoclock import daily_game
from diceoclock.cli.report import share_text
from diceoclock.core.errors import BadSetup, CutShort, Damaged, TooNew
from diceoclock.games.clock import WATCHES, variant_of
from diceoclock.games.clock.rules import rules_of
from diceoclock.history.summary import summarise
from diceoclock.play.record import read_record, write_record
from diceoclock.play.variants import VARIANTS, register
from diceoclock.sharing.code import KINDS, SharedGame, read_code, write_code
from diceoclock.sharing.envelope import DIGITS, seal, unseal
from tests.games import TODAY, daily_code, daily_record, day, played, seated, shared_result, written
from web.packaging.paths import ROOT

SAMPLES = ROOT / "tests" / "samples"


def samples(name):
    return [json.loads(line) for line in (SAMPLES / name).read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    "sample",
    samples("records-1.jsonl") + samples("records-2.jsonl"),
    ids=lambda s: s["record"]["id"],
)
def test_released_records_open(sample):
    record = read_record(json.dumps(sample["record"]))
    position = record.game.position
    assert [list(position.scores), position.to_move, position.winner] == sample["position"]
    assert json.loads(write_record(record)) == sample["record"]


@pytest.mark.parametrize("sample", samples("codes-1.jsonl") + samples("codes-2.jsonl"))
def test_released_codes_open(sample):
    shared = read_code(sample["code"])
    result = shared.game.position.result(0)
    # A result may gain fields.
    released = result and {name: result[name] for name in sample["holds"]["game"]["result"]}
    game = {"variant": shared.game.setup.variant, "result": released}
    assert vars(shared) | {"game": game} == sample["holds"]
    assert write_code(shared) == sample["code"]


def test_what_the_first_release_derived_is_derived_alike():
    stores = json.loads((SAMPLES / "profile-1.json").read_text("utf-8"))["indexedDB"]
    records = {game["id"]: read_record(game["record"]) for game in stores["games"]}
    for row in stores["summaries"]:
        summary = summarise(records[row["id"]])
        bots = sorted({against["bot"] for against in summary.get("against", ())})
        dropped = {name: row.get(name) for name in ("luck", "cost", "decisions", "best_decisions")}
        assert row.items() <= (summary | dropped | {"version": 1, "bots": bots}).items()
    for row in stores["results"]:
        found = shared_result(row["code"], row["received"])
        # The checksum of the moves is never shared, and has changed.
        assert row.items() <= (found | {"player": found["device"], "play": row["play"]}).items()


def test_the_first_releases_template_game_is_unchanged():
    """test_every_game.py runs it, which shows that a game written for that release still works."""
    source = (ROOT / "tests" / "engine" / "second_chance.py").read_text("utf-8")
    assert sha256(source.encode()).hexdigest().startswith("a6caf7384c2bf1ae")


@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        ({"version": 3}, TooNew, "version 3"),
        ({"moves": "12 3 2"}, Damaged, "the seed does not give that roll"),
        ({"moves": "stop"}, Damaged, "the bank is empty"),
        ({"date": "2027-01-02"}, Damaged, "not the daily challenge of 2027-01-02"),
        ({"id": "second-try"}, Damaged, "id is made of its game and date"),
        ({"hinted": 0}, Damaged, "'hinted' must be of type bool"),
        ({"started_on": "soon"}, Damaged, "not a calendar date"),
        ({"started": 10**30}, Damaged, "start time"),
    ],
)
def test_a_bad_record_names_its_cause(change, error, cause):
    with pytest.raises(error, match=cause):
        read_record(json.dumps(json.loads(write_record(daily_record("clock"))) | change))


@pytest.mark.parametrize("daily", ["clock", "watch"])
def test_no_single_change_to_a_code_goes_unnoticed(daily):
    code = daily_code(daily, player=77, nickname="Ira")
    for place in range(len(code)):
        for digit in DIGITS.replace(code[place], ""):
            with pytest.raises(Damaged):
                read_code(code[:place] + digit + code[place + 1 :])
    for length in range(4, len(code)):
        with pytest.raises(CutShort):
            read_code(code[:length])


def test_a_newer_code_is_told_from_a_damaged_one():
    with pytest.raises(TooNew, match="version 3"):
        read_code(seal(12345, version=3))


def test_version_2_leaves_room_for_more_kinds_more_watches_and_a_later_rota():
    payload = unseal(daily_code("watch"))
    for added, cause in ((2, "kind"), (24 * KINDS, "a game that"), (KINDS, "watch-lifebuoy on")):
        with pytest.raises(TooNew, match=cause):
            read_code(seal(payload + added, version=2))
    with pytest.raises(TooNew, match="reads up to 1"):
        read_code(seal(payload, 2, "PuZl"))


@pytest.mark.parametrize("watch", WATCHES, ids=lambda watch: watch.name)
def test_a_challenge_on_any_watch_has_a_code_of_version_2(watch):
    game = played(seated(watch.name))
    code = write_code(SharedGame(game, player=7, nickname="Іра"))
    shared = read_code(code)
    assert code.startswith("DoCk2")
    assert (shared.game.setup, shared.game.moves, shared.player) == (game.setup, game.moves, 7)


def test_a_watch_outside_the_catalogue_has_no_code(monkeypatch):
    monkeypatch.setitem(VARIANTS, "watch-mine", variant_of(rules_of("watch-mine", 30)))
    assert write_code(SharedGame(played(seated("watch-mine")))) is None
    with pytest.raises(BadSetup, match="already registered"):
        register(replace(WATCHES[0], name="watch-copy"))


def test_a_code_with_a_good_checksum_must_still_be_a_whole_game():
    payload = unseal(daily_code())
    with pytest.raises(Damaged, match="ends before"):
        read_code(seal(payload % 2**62 + 2**62))
    with pytest.raises(Damaged, match="goes on after"):
        read_code(seal(payload + (payload << 4000)))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Олександрина-Вікторія", "Олександрина"),
        ("🎲" * 7, "🎲" * 6),
        ("a" + "я" * 12, "a" + "я" * 11),
        ("<b>\u202e\x1b[2J x\ny", "<b>[2J x y"),
    ],
)
def test_a_nickname_is_cut_between_characters_and_stays_text(typed, kept):
    assert read_code(daily_code(nickname=typed)).nickname == kept


def test_only_a_finished_solo_game_with_the_apps_dice_has_a_code():
    real = written(seated("clock-kids", real=True), "12 11 10 9 8")
    for game in (real, seated("clock"), played(seated("clock", ("a", "b")))):
        assert write_code(SharedGame(game)) is None


@pytest.mark.parametrize("game", ["clock", "top3", "watch"])
@pytest.mark.parametrize("bot", ["beginner", "watchmaker"])
def test_the_share_text_fits_a_short_message(game, bot):
    site = "https://example.org/".ljust(49, "x") + "/"
    for offset in range(24 if game == "watch" else 150):
        when = day(offset)
        shared = SharedGame(played(daily_game(game, when), bot), when, 2**24 - 1, "я" * 12, True)
        text = share_text(shared, site)
        assert len(text) <= 280
        assert text.endswith(f"{site}#/r/{write_code(shared)}")


def test_the_share_text_collapses_runs_and_shows_no_face():
    text = share_text(SharedGame(played(daily_game("clock", TODAY)), TODAY), "")
    title, result, emoji, code = text.split("\n")
    assert title == "Dice O'Clock · Clock · 2027-01-01"
    assert result == "10 turns, 24 rolls; the Watchmaker took 11"
    assert emoji == "💥×4🟨×4💥🎯"
    assert re.fullmatch(r"DoCk\w+", code)
