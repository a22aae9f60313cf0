"""The shortcuts that make replays and reviews fast: how much they do, and that they are unseen."""

import json
import pickle
from copy import copy
from itertools import count
from math import prod

import pytest

import tests.engine.second_chance  # noqa: F401
from diceoclock import IllegalMove, new_game
from diceoclock.api.history import warm_up
from diceoclock.games.clock import values as clock_values
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.top3 import prospects
from diceoclock.games.top3 import values as top3_values
from diceoclock.games.top3.graph import attempt_graph
from diceoclock.history.summary import summarise
from diceoclock.sharing import code as codes
from tests.games import daily_code, daily_record, written


def spoil(value):
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, dict | list | tuple):
            spoil(part)
    if not isinstance(value, tuple):
        value.clear()


@pytest.mark.parametrize("game", ["clock", "top3"])
def test_changing_events_and_views_changes_no_other_game(game):
    def shown():
        steps = codes.read_code(daily_code(game)).game.steps()
        return [(after.events, after.view(), after.report()) for _, _, after in steps]

    expected = json.dumps(shown())
    spoil(shown())
    assert json.dumps(shown()) == expected


@pytest.mark.parametrize("game", ["clock", "top3"])
def test_a_replay_asks_for_the_legal_moves_once_a_move(game, monkeypatch):
    code, asked = daily_code(game), []
    kind = type(codes.read_code(code).game.position)
    legal = kind.legal
    monkeypatch.setattr(kind, "legal", lambda position: asked.append(1) or legal(position))
    moves = codes.read_code(code).game.moves
    assert len(asked) <= len(moves) + 2


def test_a_code_is_replayed_up_to_the_most_moves(monkeypatch):
    code = daily_code()
    moves = len(codes.read_code(code).game.moves)
    monkeypatch.setattr(codes, "MOST_MOVES", moves)
    assert codes.read_code(code).game.over
    monkeypatch.setattr(codes, "MOST_MOVES", moves - 1)
    with pytest.raises(ValueError, match="a game of over"):
        codes.read_code(code)


def undo_all(game):
    while game.moves:
        game.undo()


def undo_all_in_copies(game):
    """As the page does, which never changes a game that it has cached."""
    while game.moves:
        game = copy(game)
        game.undo()


def try_moves_and_undo(game):
    for move in game.moves[:1] * len(game.moves):
        game.play(move)
        game.undo()


@pytest.mark.parametrize("work", [undo_all, undo_all_in_copies, try_moves_and_undo])
@pytest.mark.parametrize(
    ("variant", "match", "moves"),
    [("clock", {}, "1 " * 200), ("top3", {"attempts": 100}, "6,6,6,6,6 keep6 " * 99)],
    ids=["clock", "top3"],
)
def test_undoing_replays_a_move_or_two_for_each(variant, match, moves, work, monkeypatch):
    game, replayed = written(new_game(variant, **match), moves), []
    kind, made = type(game.position), len(game.moves)
    play = kind.play
    monkeypatch.setattr(kind, "play", lambda at, move: replayed.append(move) or play(at, move))
    work(game)
    assert len(replayed) <= 3 * made


def test_an_undo_follows_the_moves_of_its_own_game():
    game = written(new_game("clock"), "2 3 4 5")
    game.undo()
    for twin in (copy(game), pickle.loads(pickle.dumps(game)), game):
        twin.undo()
        twin.undo()
        written(twin, "7 8 9").undo()
        assert (twin.moves, twin.position.bank) == (["2", "7", "8"], 17)


def test_only_a_seeded_game_plays_on():
    with pytest.raises(IllegalMove, match="no seed"):
        new_game("clock").play_on(lambda _, legal: legal[0])


@pytest.mark.parametrize("with_joker", [False, True])
def test_a_long_match_sums_no_more_totals_than_a_short_one(with_joker):
    sizes = [len(prospects._samples(attempts, with_joker)[0]) for attempts in range(101)]
    assert max(sizes[12:]) <= sizes[7]


@pytest.mark.parametrize("with_joker", [False, True])
@pytest.mark.parametrize("scores", [(0, 0, 0), (0,) * 8, (20, *[0] * 7), (0, 9, 31, 2)])
@pytest.mark.parametrize("left", [1, 11, 12, 16, 17, 25, 36, 100])
def test_skipping_totals_leaves_the_chance_as_it_is(with_joker, scores, left):
    cumulative = prospects._cumulative(left, with_joker)

    def all_at_most(total):
        gaps = [min(total - score, len(cumulative) - 1) for score in scores[1:]]
        return prod(cumulative[gap] if gap >= 0 else 0 for gap in gaps)

    full = sum(
        chance * (all_at_most(total - 1) + all_at_most(total)) / 2
        for total, chance in enumerate(prospects.total_chances(left, with_joker), scores[0])
    )
    found = prospects._outscoring(scores, [left] * len(scores), with_joker, 0)
    assert found == pytest.approx(full, abs=1e-7)


@pytest.mark.parametrize(
    ("game", "cached"), [("clock", clock_values.solve_turn), ("top3", attempt_graph)]
)
def test_after_the_warm_up_a_summary_solves_nothing(game, cached):
    # An attempt that another test has solved would need no graph.
    top3_values._solve_attempt.cache_clear()
    cached.cache_clear()
    next(step for step in count() if not warm_up(game, step))
    misses = cached.cache_info().misses
    summarise(daily_record(game))
    assert cached.cache_info().misses == misses > 0


def test_a_watch_is_warmed_by_its_own_name_and_not_with_its_game():
    def graphs_built(name):
        turn_graph.cache_clear()
        next(step for step in count() if not warm_up(name, step))
        return turn_graph.cache_info().misses

    assert (graphs_built("clock"), graphs_built("watch-ruin")) == (2, 1)


def test_there_is_no_warm_up_without_grading_or_past_the_end():
    assert not any([warm_up("second-chance", 0), warm_up("chess", 0), warm_up("clock", 1000)])
