"""The shipped solutions against the published figures, the solver and the rules themselves."""

import gzip
from functools import cache
from importlib import import_module

import pytest

from diceoclock import Game, Setup, advise, new_game
from diceoclock.analysis.advice import advice_at
from diceoclock.analysis.review import Account
from diceoclock.core import solutions
from diceoclock.core.setup import Seat
from diceoclock.games.clock import prospects, solved
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import CLASSIC, KIDS
from diceoclock.games.top3.prospects import win_chance
from tests.games import written
from tests.marks import long
from web.packaging.paths import ROOT


def near(value):
    return pytest.approx(value, abs=2e-6)


def values(variant, moves="", players=1, **match):
    return advise(written(new_game(variant, players, **match), moves)).values


def between_turns(rules, scores, seat=0):
    return ClockPosition(rules, scores, (0,) * len(scores), (0,) * len(scores), seat)


@pytest.mark.parametrize(
    ("variant", "players", "value"),
    [
        ("clock", 1, 15.202103),
        ("clock-kids", 1, 11.371970),
        ("clock", 2, 0.497685),
        ("clock-kids", 2, 0.497791),
        ("top3", 1, 2683956742099 / 470184984576),
        ("top3-joker", 1, 4622147289019 / 705277476864),
        ("top3", 2, 0.492575),
        ("top3-joker", 2, 0.489328),
    ],
)
def test_opening_values(variant, players, value):
    assert values(variant, players=players) == {"roll": near(value)}
    assert advise(new_game(variant, players)).exact


def test_the_other_published_figures():
    assert len(turn_graph(CLASSIC).turns) == 7168
    left = [solved.turns_left(CLASSIC, score) for score in (40, 76, 88, 96)]
    assert left == pytest.approx([12.2024, 9.3429, 6.6977, 12], abs=5e-5)
    example = values("clock", "8 12 10 stop 8 6 12 5")
    assert example == {"roll": near(11.423738), "stop": near(10.342873)}
    assert prospects.win_chance(between_turns(CLASSIC, (40, 76)), 0) == near(0.357724)
    holding = values("top3", "1,1,1,1,1 keep1 2,2,2,2 keep2 3,3,3 keep3 4,6")
    assert holding == {"keep4": near(53 / 6), "keep6": near(9)}


def best_of_turn(start, ended):
    """Searches one turn through the rules engine, with no help from the strategy's graph."""
    seat = start.to_move
    choose = min if len(start.scores) == 1 else max
    known = {}

    def worth(position):
        if position.turns != start.turns:
            return ended(position)
        if position.turn not in known:
            options = [sum(p * worth(position.play(face)) for face, p in position.outcomes())]
            if "stop" in position.legal():
                options.append(worth(position.play("stop")))
            assert position.to_move == seat
            known[position.turn] = choose(options)
        return known[position.turn]

    return worth(start)


@pytest.mark.parametrize("rules", [CLASSIC, KIDS], ids=lambda rules: rules.name)
def test_the_solo_solution_is_a_fixed_point_of_the_rules(rules):
    def ended(position):
        return 1 + solved.turns_left(rules, position.scores[0])

    for score in [*range(0, rules.target - 30, 7), *range(rules.target - 30, rules.target - 1)]:
        start = between_turns(rules, (score,))
        assert best_of_turn(start, ended) == near(solved.turns_left(rules, score))


@pytest.mark.parametrize("rules", [CLASSIC, KIDS], ids=lambda rules: rules.name)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_duel_solution_is_a_fixed_point_of_the_rules(rules, seat):
    gaps = [(2, 2), (4, 12), (12, 4), (9, 30), (22, 13), (45, 3), (50, 50), (0, 12), (0, 33)]
    for gap in gaps if seat else gaps[:-2]:
        start = between_turns(rules, tuple(rules.target - own for own in gap), seat)
        searched = best_of_turn(start, lambda position: prospects.win_chance(position, seat))
        assert searched == near(prospects.win_chance(start, seat))


@pytest.mark.parametrize("variant", ["top3", "top3-joker"])
@pytest.mark.parametrize(
    ("attempts", "made"), [(1, []), (1, [10]), (5, [3, 12, 1]), (100, [15, 1])]
)
def test_the_top3_solution_is_a_fixed_point_of_the_rules(variant, attempts, made):
    start = new_game(variant, 2, attempts=attempts).position
    for points in made:
        start = start._replace(match=start.match.scored(points)[0])
    seat = start.to_move

    @cache
    def worth(attempt):
        position = start._replace(attempt=attempt)
        if attempt.rolled:
            return max(after(position.play(move)) for move in position.legal())
        return sum(p * after(position.play(roll)) for roll, p in position.outcomes())

    def after(position):
        if position.match == start.match:
            return worth(position.attempt)
        return win_chance(position.match, position.with_joker, seat)

    assert worth(start.attempt) == near(win_chance(start.match, start.with_joker, seat))


@pytest.mark.parametrize("game", [long("clock"), "top3"])
def test_the_shipped_solutions_are_what_the_solver_writes(game):
    package = f"diceoclock.games.{game}"
    for name, values in import_module(f"{package}.solver").solutions().items():
        assert abs(values.ravel() - solutions.load(package, name)).max() < 1e-6


def test_the_solutions_are_small():
    files = list((ROOT / "engine").rglob("solutions/*.bin"))
    assert len(files) == 8 + len(CATALOGUE)
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 150_000


def test_a_player_who_needs_eleven_gambles():
    ten = "1,1,1,1,1 keep1 2,2,2,2 keep2 4,4,4 keep4 6,6 keep6"
    holding = "1,1,1,1,1 keep1 2,2,2,2 keep2 3,3,3 keep3 4,6"
    advice = advise(written(new_game("top3", 2, attempts=1), f"{ten} {holding}"))
    assert advice.values == {"keep4": near(1 / 3), "keep6": 0}
    assert advice.reason == {"type": "to_reach", "need": 11}


def test_the_hint_names_the_trap_of_96():
    advice = advise(written(new_game("clock"), "8 12 10 stop 8 6 12 5 stop 12 stop 3"))
    assert advice.best == "roll"
    assert (
        advice.reason.items() >= {"type": "jump_trap", "score": 96, "face": 4, "turns": 12}.items()
    )


@pytest.mark.parametrize(
    ("score", "rolls", "reason"),
    [
        (80, "4 10", {"type": "past_best", "score": 94, "spot": 88, "spot_turns": 6.7}),
        (82, "4", {"type": "no_closer", "score": 86}),
    ],
)
def test_the_hint_says_when_a_higher_score_is_a_worse_place(score, rolls, reason):
    position = between_turns(CLASSIC, (score,))
    for face in rolls.split():
        position = position.play(face)
    assert advice_at(new_game("clock").variant, position).reason.items() >= reason.items()


@pytest.mark.parametrize(
    ("result", "luck", "cost", "gifts", "verdict"),
    [
        (1, 0.0, 0.7, 1.2, "gifts"),
        (1, 0.4, 0.1, 0.2, "lucky"),
        (0, -0.55, 0.6, 0.65, "skill"),
        (0, -0.4, 0.1, 0.0, "unlucky"),
        (0, -0.5, 0.0, 0.0, "unlucky_flawless"),
    ],
)
def test_the_verdict_names_what_weighed_most(result, luck, cost, gifts, verdict):
    account = Account(0.5, result, luck, cost, gifts, 9, 5 if cost else 9)
    assert account.verdict == verdict


def test_sudden_death_is_exact_for_any_number():
    finish = "12 11 10 9 8 " * 3
    advice = advise(written(new_game("clock-kids", 3), finish + "12 12"))
    assert (advice.values, advice.exact) == ({"roll": near(1 / 36)}, True)


@pytest.mark.parametrize(
    ("variant", "players", "match"),
    [("clock", 3, {}), ("top3", 3, {}), ("top3", 2, {"points": 30}), ("top3", 2, {"games": 2})],
)
def test_other_games_are_called_an_estimate(variant, players, match):
    advice = advise(new_game(variant, players, **match))
    assert not advice.exact
    assert advice.values["roll"] == pytest.approx(1 / players, abs=0.03)


def test_a_head_start_is_a_starting_score():
    game = Game(Setup("clock", (Seat(head_start=40), Seat())))
    assert game.position.scores == (40, 0)
    assert advise(game).values["roll"] == near(prospects.win_chance(game.position, 0))


@pytest.mark.parametrize(("played", "reason"), [("keep6", "leave_room"), ("joker", "leave_room")])
def test_a_reason_answers_the_move_that_was_played(played, reason):
    game = written(new_game("top3-joker"), "1,2,3,4,5/3 keep1 2,6,6,6")
    advice = advice_at(game.variant, game.position, played)
    assert (advice.best, advice.reason["type"]) == ("keep2", reason)
