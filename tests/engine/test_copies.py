"""Two copies of one game: which counts, and what is kept of the other."""

import json
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from diceoclock import daily_game
from diceoclock.api import backups
from diceoclock.history.copies import restored_record, second_copy
from diceoclock.history.merging import entry_of, merge_game
from diceoclock.history.streaks import streaks
from diceoclock.history.summary import summarise
from diceoclock.play.record import Record, read_record, write_record
from diceoclock.sharing.code import SharedGame
from tests.games import NOON, TODAY, daily_result, day, played, seated, written

ID = f"daily-clock-{TODAY}"
HOUR = 3_600_000


def daily(moves, hour=9, late=False, hinted=False):
    """`moves` names a bot for a finished game."""
    game = daily_game("clock", TODAY)
    game = written(game, moves) if moves.startswith("roll") else played(game, moves)
    started = NOON + (hour - 12 + 24 * late) * HOUR
    return Record(ID, game, started, day(int(late)), "daily", TODAY, hinted)


def from_code(bot, **marks):
    return restored_record(SharedGame(played(daily_game("clock", TODAY), bot), **marks), TODAY)


def merged(*arrivals):
    """What a device holds once these records or entries have arrived, in this order."""
    stored = {}
    waiting = [entry_of(one) if isinstance(one, Record) else one for one in arrivals]
    while waiting:
        entry = waiting.pop(0)
        merge = merge_game(entry, stored.get(entry["id"]))
        if merge["store"]:
            stored[entry["id"]] = merge["store"]["record"]
        waiting[:0] = merge["spares"]
    return stored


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
    stored = merged(better, worse)
    assert stored == merged(worse, better) == merged(better, worse, worse, better)
    assert stored.pop(ID) == write_record(better)
    kept = [(copy.mode, copy.game.moves) for copy in map(read_record, stored.values())]
    differs = worse.game.over and worse.game.moves != better.game.moves
    assert kept == [("practice", worse.game.moves)] * differs


def test_three_copies_give_the_same_games_in_any_order():
    copies = [daily("steady"), daily("beginner", late=True), from_code("watchmaker")]
    assert len({json.dumps(merged(*order), sort_keys=True) for order in permutations(copies)}) == 1


@pytest.mark.parametrize(
    ("hinted", "passes"),
    [
        (daily("roll stop", hour=8, hinted=True), True),
        (daily("roll stop", hour=10, hinted=True), False),
        (daily("steady", hour=10, hinted=True), True),
        (daily("beginner", hour=10, hinted=True), False),
        (from_code("beginner", hinted=True), False),
        (daily("roll", hinted=True), True),
    ],
    ids=["begun first", "begun later", "same moves", "other moves", "a code", "the same game"],
)
def test_a_hint_mark_passes_only_if_it_could_have_helped(hinted, passes):
    for order in permutations([hinted, daily("steady")]):
        assert read_record(merged(*order)[ID]).hinted == passes


@pytest.mark.parametrize("mode", ["challenge", "free"])
def test_the_other_copy_of_a_game_on_its_own_dice_is_free_and_sets_no_record(mode):
    first, second = (
        Record("id", played(seated("clock"), bot), NOON + n, TODAY, mode)
        for n, bot in enumerate(("beginner", "steady"))
    )
    stored = merged(second, first)
    assert stored.pop("id") == write_record(first)
    (copy,) = map(read_record, stored.values())
    assert (copy.mode, copy.game.moves) == ("free", second.game.moves)
    assert not summarise(copy)["sets_record"]


def test_a_free_game_played_on_differently_on_two_devices_keeps_both_lines():
    start, one, other = (
        Record("id", written(seated("clock", real=True), moves), NOON, TODAY)
        for moves in ("5", "5 6 7", "5 stop")
    )
    assert len(merged(start, one)) == 1
    assert len(merged(one, other)) == 2


def test_the_plan_can_name_a_displaced_game():
    merge = merge_game(entry_of(daily("steady")), write_record(daily("roll", hour=15)))
    assert merge["verdict"] == "displace"
    assert merge["displaced"].items() >= {"date": TODAY, "finished": False, "kept": False}.items()
    assert (
        merge_game(entry_of(daily("steady")), write_record(daily("roll")))["verdict"] == "advance"
    )


def test_a_damaged_record_gives_way_and_is_kept_beside():
    torn, good = {"kind": "unread", "id": ID, "record": '{"vers'}, daily("steady")
    stored = merged(torn, good)
    assert stored == merged(good, torn) == merged(good, torn, torn)
    assert (stored.pop(ID), list(stored.values())) == (write_record(good), ['{"vers'])


def test_a_newer_record_is_left_untouched_and_the_arriving_game_is_kept():
    stored = merged({"kind": "unread", "id": ID, "record": '{"version":7}'}, daily("steady"))
    assert stored.pop(ID) == '{"version":7}'
    assert [read_record(text).mode for text in stored.values()] == ["practice"]


def test_own_codes_restore_days_and_the_streak_but_late_ones_mend_nothing():
    results = [daily_result(when=day(-back), late=back == 2) for back in range(4)]
    results.append(daily_result(when=day(-9), practice=True))
    days = backups.days_from_results([{"result": result, "stored": None} for result in results])
    summaries = [summarise(read_record(text)) for text in merged(*days).values()]
    assert (len(summaries), streaks(summaries, TODAY)["current"]) == (4, 2)


def test_only_a_day_that_came_from_a_code_is_given_back():
    def given_back(*stored):
        plays = [daily_result()["play"]]
        return backups.restored_from([{"record": write_record(r), "plays": plays} for r in stored])

    assert given_back(from_code("steady"), second_copy(from_code("steady"))) == [True, True]
    assert given_back(daily("steady"), from_code("beginner")) == [False, False]


def test_a_result_that_is_already_stored_is_not_replayed():
    def days(stored, **marks):
        own = {"result": daily_result(**marks), "stored": write_record(stored)}
        return len(backups.days_from_results([own]))

    here = daily("steady")
    assert (days(here), days(here, hinted=True), days(replace(here, started_on=day(1)))) == (
        0,
        1,
        1,
    )
