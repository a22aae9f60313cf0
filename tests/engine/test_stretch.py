"""The last stretch: its odds, its misses, and where rolling for the finish is offered."""

from fractions import Fraction
from itertools import product

import pytest

from diceoclock import new_game
from diceoclock.games.clock import strategy
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.odds import simple_odds
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import CLASSIC, FACES, KIDS
from tests.games import written

TO_76 = "8 12 10 stop 8 6 12 5 stop"
TO_88 = f"{TO_76} 12 stop"


def on(rules, score):
    return ClockPosition(rules, (score,), (0,), (0,))


def starts(rules):
    return [on(rules, score) for score in rules.last_stretch if score not in rules.barred]


def view_after(moves, variant="clock", players=1):
    return written(new_game(variant, players), moves).position.view()


def chance_by_playing(position):
    if position.turns[0]:
        return Fraction(position.to_move is None)
    return sum(chance_by_playing(position.play(str(face))) for face in FACES) / len(FACES)


def a_stop_is_better(start):
    for turn in turn_graph(start.rules).turns:
        position = start._replace(turn=turn)
        if position.total < start.target and "stop" in position.legal():
            values = strategy.values(position)
            if values["stop"] < values["roll"] - 1e-4:
                return True
    return False


@pytest.mark.parametrize("rules", [CLASSIC, KIDS, *CATALOGUE], ids=lambda rules: rules.name)
def test_rolling_for_the_finish_is_offered_where_no_stop_in_the_stretch_is_better(rules):
    offered = {start.view()["seats_near_finish"][0] for start in starts(rules)}
    assert offered <= {not any(map(a_stop_is_better, starts(rules)))}
    assert on(rules, rules.target - 13).view()["seats_near_finish"] == [False]


def test_some_watches_offer_it_and_some_do_not():
    offered = {r.name: on(r, r.target - 2).view()["seats_near_finish"][0] for r in CATALOGUE}
    assert offered["watch-belfry"] and not offered["watch-sniper"]


def test_against_a_rival_it_is_offered_only_where_no_stop_wins_more_often():
    def gain_of_stopping(rules, scores, bank):
        position = ClockPosition(rules, scores, (0, 0), (0, 0), 1).play(str(bank))
        values = strategy.values(position)
        return values["stop"] - values["roll"], position.view()["seats_near_finish"][1]

    for rival, score, bank in product((0, 50, 88, 98), range(88, 97), (2, 3, 4)):
        if score + bank < 99:
            gain, offered = gain_of_stopping(CLASSIC, (rival, score), bank)
            assert gain <= 0 and offered
    ruin = next(rules for rules in CATALOGUE if rules.name == "watch-ruin")
    gain, offered = gain_of_stopping(ruin, (30, 48), 10)
    assert gain > 0 and not offered


@pytest.mark.parametrize("rules", [CLASSIC, CATALOGUE[6]], ids=lambda rules: rules.name)
def test_the_odds_are_those_of_a_turn_that_never_stops(rules):
    for start in starts(rules):
        odds = start.view()["stretch"]["odds"]
        assert (odds["times"], odds["of"]) == simple_odds(float(chance_by_playing(start)))


@pytest.mark.parametrize(
    ("chance", "times", "of"),
    [(1 / 6.7, 1, 7), (1 / 12, 1, 12), (1 / 43.6, 1, 44), (0.5, 1, 2), (0.79, 4, 5), (0.99, 9, 10)],
)
def test_a_chance_is_said_in_small_numbers_and_never_as_certain(chance, times, of):
    assert simple_odds(chance) == (times, of)


def test_the_stretch_begins_with_a_turn_within_twelve_and_ends_with_the_game():
    games = (f"{TO_76} 11 stop", f"{TO_76} 11 stop 5", TO_88, f"{TO_88} 5", f"{TO_88} 12")
    assert [view_after(moves)["stretch"] is not None for moves in games] == [0, 0, 1, 1, 0]


def test_a_stop_near_the_target_says_what_it_leaves():
    stops = [view_after(f"{TO_76} {faces}")["stop"] for faces in ("11", "11 2", "11 10", "8 7")]
    assert [(own["score"], own["odds"], own["only_face"]) for own in stops] == [
        (87, None, None),
        (89, {"times": 1, "of": 7}, None),
        (97, {"times": 1, "of": 12}, 3),
        (96, {"times": 1, "of": 12}, 4),
    ]


def test_each_miss_says_how_near_it_was():
    misses = view_after(f"1 {TO_88} 1 5 5 5 4 6 2 stop 11")["stretch"]["misses"]
    assert [(miss["turn"], miss["total"], miss["off"]) for miss in misses] == [
        (5, 88, -12),
        (6, 93, -7),
        (7, 103, 3),
        (9, 101, 1),
    ]


def test_an_overshoot_is_counted_from_the_end_of_the_finish_zone():
    misses = view_after("12 11 10 stop 12", "watch-porcelain")["stretch"]["misses"]
    assert misses == [{"turn": 2, "total": 45, "off": 2}]


def test_only_the_movers_latest_misses_are_shown():
    both_on_42 = "12 11 10 9 stop " * 2
    misses = view_after(both_on_42 + "9 12 " * 7, "clock-kids", 2)["stretch"]["misses"]
    assert [(miss["turn"], miss["total"]) for miss in misses] == [(n, 51) for n in range(5, 9)]
