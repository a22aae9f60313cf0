"""The terms of catalogue.py on all 24 watches, and the solver against figures from elsewhere."""

import json
from collections import Counter
from functools import partial
from math import inf

import pytest

from catalogue_table import NUMBERS, PAGE, extra_turns, table
from diceoclock import new_game, simulate
from diceoclock.cli import main
from diceoclock.games.clock import bots, prospects, solo, solved
from diceoclock.games.clock.catalogue import CATALOGUE, SHELVES
from diceoclock.games.clock.checks import check_rules, reachable_scores
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.rules import CLASSIC, rules_of
from diceoclock.games.clock.values import values
from tests.engine.test_solver import best_of_turn, between_turns, near
from web.packaging.paths import ROOT

every_watch = pytest.mark.parametrize("rules", CATALOGUE, ids=lambda rules: rules.name)
PLAIN = rules_of("plain", 0)
IDEAS = ("fatal", "doublers", "bonuses", "spare", "twin", "minus", "ladders", "barred")


def ideas_of(rules):
    return [field for field in IDEAS if getattr(rules, field) != getattr(PLAIN, field)]


def ladders(rise, every, last):
    return {foot: foot + rise for foot in range(every, last + 1, every)}


@pytest.mark.parametrize(
    ("target", "changes", "turns", "at_20"),
    [
        (120, {"ladders": ladders(25, 13, 91)}, 8.207969, 16),
        (140, {"spare": True}, 7.534610, 21),
        (100, {"barred": range(35, 65)}, 9.644280, 12),
        (80, {"twin": 6, "ladders": ladders(10, 7, 63)}, 7.304810, 25),
        (60, {"window": 2, "minus": [3, 5, 7]}, 9.256477, 16),
        (70, {"fatal": [1, 11, 12], "doublers": [], "ladders": ladders(9, 6, 60)}, 9.987628, 62),
    ],
)
def test_the_trials(target, changes, turns, at_20):
    twists = {"doublers": CLASSIC.doublers, "bonuses": CLASSIC.bonuses}
    rules = rules_of("watch-trial", target, **twists | changes)
    assert solo.best_play(rules).turns_left[0] == near(turns)
    stopping = solo.expected_turns(rules, lambda _, turn: turn.bank >= 20)
    assert round(100 * (stopping / turns - 1)) == at_20


@every_watch
def test_each_watch_meets_the_terms(rules):
    assert 6 <= solved.turns_left(rules, 0) <= 12
    assert extra_turns(rules, 20) >= 0.1
    assert len(turn_graph(rules).banks) <= 16_000
    head_starts = range(new_game(rules.name).variant.max_head_start + 1)
    assert rules.barred.isdisjoint(head_starts)
    scores = [*reachable_scores(rules), *head_starts]
    assert [score for score in scores if solved.turns_left(rules, score) == inf] == []


@every_watch
def test_the_shipped_solution_is_a_fixed_point(rules):
    for score in range(0, rules.target, 7):
        start = between_turns(rules, (score,))
        assert values(start)["roll"] == pytest.approx(solved.turns_left(rules, score), abs=1e-5)
    lengths = solved.solution(rules).lengths
    mean = sum(turns * chance for turns, chance in enumerate(lengths, 1))
    assert mean == pytest.approx(solved.turns_left(rules, 0), abs=2e-3)


@pytest.mark.parametrize("name", ["tourbillon", "eclipse", "chimera", "labyrinth"])
def test_a_search_through_the_moves_themselves_finds_the_same_values(name):
    rules = new_game(f"watch-{name}").position.rules
    for score in range(0, rules.target, 11):
        searched = best_of_turn(
            between_turns(rules, (score,)), lambda end: 1 + solved.turns_left(rules, end.score)
        )
        assert searched == near(solved.turns_left(rules, score))


def test_the_catalogue_as_a_whole_and_its_table_in_the_docs():
    assert [len(shelf) for shelf in SHELVES] == [8, 8, 8]
    assert sorted(idea for rules in SHELVES[0] for idea in ideas_of(rules)) == sorted(IDEAS)
    assert {len(ideas_of(rules)) for rules in SHELVES[0]} == {1}
    assert {len(ideas_of(rules)) for rules in SHELVES[1]} == {2}
    assert sum(min(extra_turns(rules, n) for n in NUMBERS) >= 0.08 for rules in CATALOGUE) >= 14
    assert sum(rules.window == 0 for rules in CATALOGUE) <= 2
    classic = CLASSIC.json()
    differing = Counter(
        f for rules in CATALOGUE for f, v in rules.json().items() if v != classic[f]
    )
    assert differing.keys() == classic.keys() and min(differing.values()) >= 2
    assert table() in PAGE.read_text("utf-8"), "run: python3 build.py solve"


def test_a_released_watch_never_changes(capsys):
    assert main(["watches", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["watches"]
    lines = (ROOT / "tests" / "samples" / "watches-1.jsonl").read_text("utf-8").splitlines()
    assert listed[: len(lines)] == list(map(json.loads, lines))


@every_watch
@pytest.mark.long
def test_a_watch_would_be_accepted_from_a_programmer(rules):
    check_rules(rules)


@every_watch
def test_best_play_agrees_with_simulation(rules):
    (simulated,) = simulate(rules.name, ["watchmaker"], 300)
    # Among 24 watches one would often fall outside a single margin by chance.
    assert abs(simulated.mean - solved.turns_left(rules, 0)) < 1.6 * simulated.margin < 1.5


@every_watch
@pytest.mark.long
def test_steady_is_near_best_play(rules):
    best = solved.turns_left(rules, 0)
    steady = solo.expected_turns(rules, partial(bots.look_one_roll_ahead, rules))
    assert best < steady < best * (1.3 if rules.window == 0 else 1.1)


@every_watch
def test_steady_and_beginner_play_sensibly(rules):
    best = solved.turns_left(rules, 0)
    (steady,), (beginner,) = (simulate(rules.name, [bot], 60) for bot in ("steady", "beginner"))
    assert steady.low < 1.3 * best and beginner.low < 3 * best


@pytest.mark.parametrize("name", ["canyon", "sniper", "rocket"])
def test_the_estimated_chances_are_near_the_solved_ones(name):
    rules = new_game(f"watch-{name}").position.rules
    for score in reachable_scores(rules)[::9]:
        estimated = prospects._estimated_finish_chances(rules, score)
        solved = solo.finish_chances(rules, score)
        assert sum(abs(a - b) for a, b in zip(estimated, solved, strict=False)) / 2 < 0.2
