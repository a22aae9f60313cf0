"""Several copies of one game: which counts, and what is kept of the others."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock import daily_game
from diceoclock.history.copies import counted_games, restored_day
from diceoclock.history.entries import entry_of
from diceoclock.history.streaks import streaks
from diceoclock.history.summary import summarise
from diceoclock.league.results import result_fact
from diceoclock.league.statements import statement
from diceoclock.play.record import Record, read_record, write_record
from diceoclock.sharing.code import read_label
from tests.engine.friends import counted, fact, overlong, roster_of
from tests.games import NOON, TODAY, challenge_result, daily_code, day, played, seated, written

ID = f"daily-clock-{TODAY}"
HOUR = 3_600_000
AGREED = [statement("mine", 5, [7]), statement("agree", 5, [7])]


def daily(moves, hour=9, late=False, hinted=False):
    """`moves` names a bot for a finished game."""
    game = daily_game("clock", TODAY)
    game = written(game, moves) if moves.startswith("roll") else played(game, moves)
    started = NOON + (hour - 12 + 24 * late) * HOUR
    return Record(ID, game, started, day(int(late)), "daily", TODAY, hinted)


def from_code(bot, received=0, **marks):
    """A result of the player's other device."""
    return result_fact(daily_code(bot=bot, player=7, **marks), received)


def unread(text):
    return {"id": ID, "record": text, "device": None, "touched": 0}


def facts_of(copies):
    facts = [fact(own) if isinstance(own, Record) else own for own in copies]
    return [own for own in facts if "record" in own], [own for own in facts if "code" in own]


def history(*copies):
    return counted_games(*facts_of(copies), roster_of(AGREED))


def records(*copies):
    return {own["id"]: own["record"] for own in history(*copies)}


BEST_FIRST = [
    daily("watchmaker", hour=8),
    daily("steady", hour=23),
    from_code("steady"),
    daily("roll roll roll", hour=20),
    daily("roll roll", hour=1),
    daily("roll stop", hour=1),
    daily("beginner", late=True),
    from_code("watchmaker", late=True),
    daily("roll roll roll roll", late=True),
]


@pytest.mark.parametrize(("better", "worse"), list(combinations(BEST_FIRST, 2)))
def test_the_better_copy_counts_whichever_arrives_first(better, worse):
    stored = records(better, worse)
    assert stored == records(worse, better) == records(better, worse, worse, better)
    assert stored.pop(ID) == records(better)[ID]
    kept = [(copy.mode, copy.game.moves) for copy in map(read_record, stored.values())]
    good, bad = (read_record(records(own)[ID]).game for own in (better, worse))
    assert kept == [("practice", bad.moves)] * (bad.over and bad.moves != good.moves)


COPIES = [
    *BEST_FIRST,
    *(
        fact(daily("steady", hinted=hinted), device, touched)
        for hinted in (False, True)
        for device in (None, 0, 7)
        for touched in (1, 2)
    ),
    daily("roll", hour=1, hinted=True),
    from_code("steady", nickname="Ira"),
    from_code("steady", received=1),
    unread("torn"),
    unread("torn") | {"touched": 1},
    unread('{"version":7}'),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(COPIES), min_size=3, max_size=7), st.randoms(use_true_random=True))
def test_the_order_of_the_copies_changes_nothing(copies, chance):
    found = history(*copies)
    assert found == history(*copies[::-1]) == history(*chance.sample(copies, len(copies)))
    assert len({own["id"] for own in found}) == len(found)


def test_one_game_under_two_nicknames_is_restored_from_the_same_code_in_any_order():
    codes = [from_code("steady", nickname=name) for name in ("Ira", "Max")]
    assert history(*codes) == history(*codes[::-1])


def test_the_record_that_counts_is_not_rewritten():
    spaced = unread(write_record(daily("steady")).replace(",", ", "))
    assert records(spaced, daily("roll")) == {ID: spaced["record"]}


def test_of_identical_records_the_one_of_this_device_counts():
    assert history(fact(daily("steady"), 0), fact(daily("steady"), None, 1))[0]["device"] is None


@pytest.mark.parametrize(
    ("hinted", "passes"),
    [
        pytest.param(daily("roll stop", hour=8, hinted=True), True, id="begun first"),
        pytest.param(daily("roll stop", hour=10, hinted=True), False, id="begun later"),
        pytest.param(daily("steady", hour=10, hinted=True), True, id="same moves"),
        pytest.param(daily("beginner", hour=10, hinted=True), False, id="other moves"),
        pytest.param(from_code("beginner", hinted=True), False, id="a code"),
        pytest.param(daily("roll", hinted=True), True, id="the same game"),
        pytest.param(daily("roll stop", hinted=True), False, id="only the same start"),
        pytest.param(daily("roll", hour=10, hinted=True), False, id="only the same first moves"),
    ],
)
def test_a_hint_mark_passes_only_if_it_could_have_helped(hinted, passes):
    assert read_record(records(hinted, daily("steady"))[ID]).hinted == passes


@pytest.mark.parametrize("late", [False, True])
def test_a_restored_day_takes_no_hint_mark_from_a_game_begun_on_a_later_day(late):
    hinted = daily("roll stop", late=late, hinted=True)
    assert read_record(records(hinted, from_code("steady"))[ID]).hinted != late


def test_a_hint_mark_does_not_pass_to_a_second_copy():
    stored = records(daily("steady", hinted=True), daily("beginner", hour=10))
    assert [read_record(text).hinted for text in stored.values()] == [True, False]


@pytest.mark.parametrize("mode", ["challenge", "free"])
def test_the_other_copy_of_a_game_on_its_own_dice_is_free_and_sets_no_record(mode):
    first, second = (
        Record("id", played(seated("clock"), bot), NOON + n, TODAY, mode)
        for n, bot in enumerate(("beginner", "steady"))
    )
    stored = records(second, first)
    assert stored.pop("id") == write_record(first)
    (copy,) = map(read_record, stored.values())
    assert (copy.mode, copy.game.moves) == ("free", second.game.moves)
    assert not summarise(copy)["sets_record"]


def test_a_free_game_played_on_differently_on_two_devices_keeps_both_lines():
    start, one, other = (
        Record("id", written(seated("clock", real=True), moves), NOON, TODAY)
        for moves in ("5", "5 6 7", "5 stop")
    )
    assert len(history(start, one)) == 1
    assert len(history(one, other)) == 2


def test_a_copy_that_is_dropped_takes_no_later_one_with_it():
    copies = [
        daily("steady"),
        daily("steady", hour=10),
        daily("roll stop"),
        daily("beginner", late=True),
    ]
    assert len(history(*copies)) == 2


def test_a_second_copy_has_the_id_that_earlier_releases_stored():
    found = history(daily("watchmaker", hour=1), daily("steady"))
    assert [(own["id"], own["of"]) for own in found] == [
        (ID, ID),
        ("copy-3c7e8cd83cbcc027aa03521d", ID),
    ]


def test_a_damaged_record_gives_way_and_is_kept_beside():
    stored = records(unread('{"vers\ud800'), daily("steady"), unread('{"vers\ud800'))
    assert (stored.pop(ID), list(stored.values())) == (
        write_record(daily("steady")),
        ['{"vers\ud800'],
    )
    assert list(records(unread("a"), unread("b")).values()) == ["a", "b"]


def test_a_newer_record_is_left_untouched_and_the_other_game_is_kept():
    stored = records(unread('{"version":7}'), daily("steady"))
    assert stored.pop(ID) == '{"version":7}'
    assert [read_record(text).mode for text in stored.values()] == ["practice"]


def test_own_codes_restore_days_and_the_streak_but_late_ones_mend_nothing():
    results = [from_code("steady", when=day(-back), late=back == 2) for back in range(4)]
    summaries = [summarise(read_record(text)) for text in records(*results).values()]
    assert (len(summaries), streaks(summaries, TODAY)["current"]) == (4, 2)


def test_only_a_whole_daily_that_the_player_agreed_to_is_restored():
    unfinished = overlong(daily_code(player=7))
    others = [from_code("steady", practice=True), challenge_result(0, player=7), unfinished]
    assert history(*others, from_code("steady", received=6)) == []


def test_a_day_from_a_code_begins_at_noon_and_a_late_one_on_the_next_day():
    on_time, late = (restored_day(from_code("steady", 3, late=own)) for own in (False, True))
    assert (on_time["device"], on_time["touched"]) == (7, 3)
    assert read_record(on_time["record"]).started == NOON
    assert read_record(late["record"]).started_on == day(1)


def test_a_finished_game_has_a_summary_and_a_result_and_an_open_one_its_progress():
    finished, begun = (entry_of(counted(daily(own)), 1, True) for own in ("steady", "roll"))
    assert (
        finished["summary"]["result"] == finished["result"]["result"] == {"turns": 10, "rolls": 24}
    )
    assert [finished["result"][name] for name in ("skill", "luck_score", "graded")] == [
        97,
        76,
        True,
    ]
    assert (finished["progress"], begun["summary"], begun["result"]) == (None, None, None)
    assert begun["progress"]["date"] == TODAY
    assert not any(entry_of(history(unread("torn"))[0], 1, True).values())


def test_a_result_keeps_the_id_of_the_device_that_played_it():
    def signed(copy):
        result = entry_of(history(copy)[0], 1, False)["result"]
        return result["device"], read_label(result["code"]).nickname, result["source"]

    assert signed(daily("steady")) == (1, "", "daily")
    assert signed(fact(daily("steady"), 5)) == (5, "", "daily")
    assert signed(from_code("steady", nickname="Ira")) == (7, "Ira", "restored")


def test_a_second_play_of_the_same_dice_has_no_result():
    first = Record("id", played(seated("clock")), NOON, TODAY, "challenge")
    first.series = {"first": "0" * 8, "number": 1, "players": [1]}
    second = replace(first, game=played(seated("clock"), "beginner"), started=NOON + 1)
    games = [*history(first, second), counted(replace(daily("steady"), id="p", mode="practice"))]
    entries = [entry_of(own, 1, False) for own in games]
    assert [own["result"] and own["result"]["series"] for own in entries] == [
        first.series,
        None,
        None,
    ]
    assert all(own["summary"] for own in entries)
