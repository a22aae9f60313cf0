"""Seeded simulations, so each figure is the same on every run."""

from functools import partial

import pytest

from diceoclock import BadSetup, advise, new_game, simulate
from diceoclock.games.clock import bots
from diceoclock.games.clock.rules import CLASSIC
from diceoclock.games.clock.solo import expected_turns
from tests.marks import long


@pytest.mark.parametrize("variant", ["clock", "clock-kids", "top3", "top3-joker"])
def test_best_play_agrees_with_the_solved_value(variant):
    (simulated,) = simulate(variant, ["watchmaker"], 2000)
    solved = advise(new_game(variant)).values["roll"] * (5 if "top3" in variant else 1)
    assert abs(simulated.mean - solved) < simulated.margin < 0.4


def test_a_rule_of_thumb_agrees_with_its_exact_cost():
    (simulated,) = simulate("clock", ["steady"], 2000)
    exact = expected_turns(CLASSIC, partial(bots.THUMBS["park"], CLASSIC))
    assert abs(simulated.mean - exact) < simulated.margin


@pytest.mark.parametrize(
    ("variant", "better", "worse", "runs"),
    [
        ("clock", "steady", "beginner", 1000),
        long("clock-kids", "watchmaker", "steady", 12000),
        ("top3-joker", "steady", "beginner", 1000),
        long("top3-joker", "watchmaker", "steady", 4000),
    ],
)
def test_each_level_beats_the_one_below(variant, better, worse, runs):
    winner, loser = simulate(variant, [better, worse], runs)
    assert winner.mean - winner.margin > 0.5
    assert winner.mean + loser.mean == pytest.approx(1)


@pytest.mark.parametrize(
    ("variant", "rivals", "match"),
    [
        ("clock-kids", ["stop-at-20"] * 2, {}),
        ("top3-joker", ["lowest"] * 2, {}),
        ("top3-joker", ["lowest"], {"points": 30}),
        ("top3-joker", ["lowest"], {"games": 2}),
    ],
)
@pytest.mark.long
def test_the_estimate_beats_a_simple_rule(variant, rivals, match):
    best, *_ = simulate(variant, ["watchmaker", *rivals], 500, **match)
    assert best.mean - best.margin > 1 / (1 + len(rivals))


def test_a_bot_may_be_any_function_of_the_position():
    def last_move(position):
        return position.legal()[-1]

    assert simulate("clock", [last_move], 50) == simulate("clock", ["stop-after-1"], 50)


@pytest.mark.parametrize("name", ["nobody", "stop-at-0", "stop-at-900", "lowest"])
def test_an_unknown_bot(name):
    with pytest.raises(BadSetup, match="has no bot"):
        simulate("clock", [name])
