"""Grading codes together, or a summary alone, gives what each game's own review gives."""

import random

import pytest

import tests.engine.second_chance  # noqa: F401
from diceoclock import daily_game, review
from diceoclock.core.setup import Format
from diceoclock.history.summary import VERSION, summarise
from diceoclock.league import grading
from diceoclock.league.grading import replays
from diceoclock.play.bots import best_move
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing import code as codes
from diceoclock.sharing.code import SharedGame, read_code, write_code
from diceoclock.sharing.envelope import seal, unseal
from tests.games import (
    TODAY,
    daily_code,
    daily_record,
    day,
    free_record,
    played,
    sampled_variants,
    seated,
)

LENGTHS = {"attempts": (1, 10), "points": (30,), "games": (2,)}
SETUPS = [
    *((name, None) for name in sampled_variants()),
    *(
        (name, Format(kind, length))
        for name in ("top3", "top3-joker")
        for kind, lengths in LENGTHS.items()
        for length in lengths
    ),
]


def straying(game, player):
    """Player 0 never strays from best play, and each later one does so more often."""
    choices = random.Random(player)
    while not game.over:
        strays = choices.random() < player / 20 or not game.variant.strategy
        game.play(choices.choice(game.legal) if strays else best_move(game.variant, game.position))
    return game


def puzzles_score(game):
    return 15 + 15 * game.position.scores[0] if game.variant.name == "puzzles" else None


def reviewed(game):
    account = review(game).accounts[0] if game.reviewable else None
    return {
        "result": game.position.result(0),
        "skill": account and account.skill,
        "luck_score": account and account.luck_score,
        "result_score": account and account.result_score,
        "daily_score": account.daily_score if account else puzzles_score(game),
    }


def check(games, date=None):
    written = [write_code(SharedGame(game, date)) for game in games]
    expected = list(map(reviewed, games))
    assert replays(written, False) == [
        dict.fromkeys(own) | {"result": own["result"], "daily_score": puzzles_score(game)}
        for own, game in zip(expected, games, strict=True)
    ]
    assert replays(written, True) == expected


@pytest.mark.parametrize(("variant", "match"), SETUPS)
def test_challenges_and_summaries_are_graded_as_reviewed(variant, match):
    for number in range(8):
        games = [straying(seated(variant, number=number, match=match), n) for n in range(12)]
        check(games)
        for game in games[::4]:
            summary, expected = summarise(free_record("id", game)), reviewed(game)
            assert {name: summary.get(name) for name in expected} == expected


@pytest.mark.parametrize("daily", ["clock", "top3", "puzzles", "watch"])
def test_dailies_are_graded_as_reviewed(daily):
    for date in map(day, range(-10, 0)):
        check([straying(daily_game(daily, date), player) for player in range(21)], date)


@pytest.mark.parametrize("daily", ["clock", "top3"])
def test_a_code_that_is_no_whole_game_has_no_replay(daily):
    code = daily_code(daily)
    payload = unseal(code)
    broken = ["", code[:-1], code.replace("1", "2", 1), seal(payload % 2**60), seal(payload << 40)]
    assert replays([*broken, code], True) == [None] * 5 + [reviewed(read_code(code).game)]


def test_a_code_is_graded_up_to_the_most_moves(monkeypatch):
    code = daily_code()
    moves = len(read_code(code).game.moves)
    for most, whole in ((moves, True), (moves - 1, False)):
        monkeypatch.setattr(codes, "MOST_MOVES", most)
        assert (replays([code], True) != [None]) == whole


@pytest.mark.parametrize(("daily", "share"), [("clock", 0.7), ("top3", 0.25)])
def test_results_on_the_same_dice_share_their_moves_across_calls(daily, share):
    games = [straying(daily_game(daily, TODAY), player) for player in range(21)]
    grading._remembered_stretch.cache_clear()
    for game in games:
        replays([write_code(SharedGame(game, TODAY))], True)
    hits, misses, *_ = grading._remembered_stretch.cache_info()
    assert 0 < misses < share * (hits + misses)


def test_without_grading_no_solver_is_asked(monkeypatch):
    duel = played(seated("clock", ("Ann", "bot:steady")))
    records = [daily_record("clock"), daily_record("top3"), free_record("duel", duel)]
    full = list(map(summarise, records))
    grading._remembered_stretch.cache_clear()
    for variant in VARIANTS.values():
        if variant.game in ("clock", "top3"):
            for name in ("values", "worth", "yardstick"):
                monkeypatch.setattr(variant.strategy, name, None)
    solved = {"skill", "luck_score", "result_score", "daily_score", "ideas", "medal", "watchmaker"}
    assert full[0].keys() >= solved and full[0]["version"] == VERSION
    for record, summary in zip(records, full, strict=True):
        plain = {name: value for name, value in summary.items() if name not in solved}
        assert summarise(record, graded=False) == plain | {"version": 0}
    assert all(replays([daily_code("clock"), daily_code("top3")], False))
