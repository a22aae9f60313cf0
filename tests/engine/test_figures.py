"""Rounded figures that stand together must still add up."""

import re

import pytest

from diceoclock.api import coaching, teaching
from diceoclock.cli.report import review_text
from diceoclock.games.clock.page import PAGE as CLOCK
from diceoclock.games.top3.page import PAGE as TOP3
from diceoclock.play.record import write_record
from tests.games import free_record, played, seated

GAMES = [("clock", "a"), ("top3-joker", "a"), ("clock-kids", "ab")]


def reviews(variant, names):
    for number in range(12):
        game = played(seated(variant, names, number), ("steady", "beginner")[number % 2])
        source = {"record": write_record(free_record("a", game))}
        yield source, coaching.review(source)


def as_printed(value):
    """As the page rounds an amount."""
    return round(value, 2 if value < 0.1 else 1)


@pytest.mark.parametrize("page", [CLOCK, TOP3])
def test_the_strategy_page_subtracts_the_figures_that_it_prints(page):
    lessons = page.lessons()
    best = lessons["best"]
    for mean in lessons["thumbs"].values():
        assert round(mean - best, 2) == pytest.approx(round(mean, 2) - round(best, 2))


@pytest.mark.parametrize(("variant", "names"), GAMES)
def test_the_mistakes_listed_add_up_to_what_the_decisions_cost(variant, names):
    for _, found in reviews(variant, names):
        scale = 100 if found["unit"] == "chance" else 1
        for account in found["accounts"]:
            listed = sum(as_printed(step["cost"] * scale) for step in account["costliest"])
            unlisted = account["figures"]["cost"] - listed
            if len(account["mistakes"]) == len(account["costliest"]):
                assert unlisted == pytest.approx(0)
            assert unlisted > -1e-9


def test_a_second_trys_chances_differ_by_what_the_review_says_the_mistake_cost():
    for source, found in reviews("clock-kids", "ab"):
        for step in found["accounts"][0]["costliest"]:
            puzzle = teaching.second_try(source, step["number"])["puzzle"]
            best, other = (own["value"] for own in teaching.solve(puzzle, step["move"])["values"])
            assert best - other == pytest.approx(as_printed(step["cost"] * 100))


@pytest.mark.parametrize("number", range(12))
def test_the_terminals_review_adds_up_to_the_result(number):
    game = played(seated("clock", number=number), "beginner")
    line = review_text(game, None).splitlines()[1]
    start, luck, cost = map(float, re.findall(r"(\S+) turns", line))
    assert start - luck + cost == pytest.approx(game.position.turns[0])


def test_the_rules_name_the_banks_from_which_best_play_always_stops():
    tips = CLOCK.lessons()["tips"]
    assert (tips["alone"], tips["rival_behind"], tips["rival_near_finish"]) == (16, 16, 22)
