"""One suite of random playouts for every registered variant. A game joins by registering."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tests.engine.second_chance  # noqa: F401
from diceoclock import (
    DiceOClockError,
    IllegalMove,
    MalformedMove,
    advise,
    daily_game,
    new_game,
    review,
    simulate,
)
from diceoclock.cli import main
from diceoclock.history.stats import statistics
from diceoclock.history.summary import summarise
from diceoclock.play.bots import best_move
from diceoclock.play.record import Record, read_record, write_record
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing.code import SharedGame, read_code, write_code
from tests.games import TODAY, free_record, sampled_variants, seed, written

every_variant = pytest.mark.parametrize("variant", sampled_variants())
solved_variants = pytest.mark.parametrize(
    "variant", [n for n in sampled_variants() if VARIANTS[n].strategy]
)
NUMBERS = st.integers(0, 10**6)
PLAYERS = st.sampled_from([1, 2, 3])


def playout(variant, players, number):
    choices = random.Random(number)
    formats = [{kind: choices.randint(1, 3)} for kind in VARIANTS[variant].formats]
    game = new_game(variant, players, seed=seed(number), **choices.choice(formats or [{}]))
    while not game.over:
        game.play(choices.choice(game.legal))
    return game


@every_variant
@given(players=st.integers(1, 8), number=NUMBERS)
def test_every_position_is_consistent(variant, players, number):
    game = playout(variant, players, number)
    for before, move, after in game.steps():
        assert move in before.legal()
        assert before.to_move in range(players) and before.winner is None
        assert len(after.scores) == players and min(after.scores) >= 0
        assert json.dumps([after.view(), after.report()])
        assert all(game.variant.wording.tell(event) for event in after.events)
        assert after.events and all(event["seat"] in range(players) for event in after.events)
    end = game.position
    assert after == end and end.legal() == ()
    assert end.winner is None or end.scores[end.winner] == max(end.scores)
    assert players > 1 or end.winner == 0


@every_variant
@given(players=PLAYERS, number=NUMBERS, junk=st.text(max_size=5))
def test_only_legal_moves_are_accepted(variant, players, number, junk):
    game = playout(variant, players, number)
    decisions = {move for _, move, _ in game.steps()} - {"roll"}
    for position in [*(before for before, _, _ in game.steps()), game.position]:
        for move in decisions - set(position.legal()):
            with pytest.raises(IllegalMove):
                position.play(move)
        with pytest.raises(MalformedMove):
            position.play(f"?{junk}")
    with pytest.raises(IllegalMove):
        game.position.play(game.moves[0])


@every_variant
@given(players=PLAYERS, number=NUMBERS)
def test_a_record_gives_the_game_back(variant, players, number):
    record = free_record("id", playout(variant, players, number))
    again = read_record(write_record(record))
    assert (again.game.position, again.game.moves) == (record.game.position, record.game.moves)
    assert json.dumps(summarise(again)) == json.dumps(summarise(record))


@every_variant
@given(number=NUMBERS, player=st.integers(0, 2**24 - 1), hinted=st.booleans())
def test_a_share_code_gives_the_game_back(variant, number, player, hinted):
    game = playout(variant, 1, number)
    code = write_code(SharedGame(game, None, player, "Оля", hinted))
    shared = read_code(code)
    assert code.isascii() and code.isalnum()
    assert (shared.game.setup, shared.game.moves) == (game.setup, game.moves)
    assert (shared.player, shared.nickname, shared.hinted) == (player, "Оля", hinted)


@solved_variants
@given(players=PLAYERS, number=NUMBERS)
def test_luck_and_cost_add_up_to_the_result(variant, players, number):
    game = playout(variant, players, number)
    found, end = review(game), game.position
    for seat, account in enumerate(found.accounts):
        skill = account.luck - account.cost + account.gifts
        if players == 1:
            sign = -1 if game.variant.lower_is_better else 1
            assert account.start + sign * skill == pytest.approx(
                end.result(0)[found.unit], abs=1e-9
            )
        else:
            shares_top = end.winner is None and end.scores[seat] == max(end.scores)
            result = 0.5 if shares_top else float(end.winner == seat)
            assert account.start + skill == pytest.approx(result, abs=1e-9)
    if players == 2:
        first, second = found.accounts
        assert (first.gifts, first.luck) == pytest.approx((second.cost, -second.luck), abs=1e-9)
    # The sum alone would hold for any luck. What makes it luck is that only rolls have any.
    for step in found.steps:
        if step.move != "roll":
            assert step.luck[step.seat] == pytest.approx(0, abs=1e-9)


@solved_variants
@given(players=PLAYERS, number=NUMBERS)
def test_a_roll_is_worth_the_mean_of_its_outcomes(variant, players, number):
    game = playout(variant, players, number)
    strategy = game.variant.strategy
    rolls = [before for before, move, _ in game.steps() if move == "roll"]
    before = random.Random(number).choice(rolls)
    outcomes, seat = before.outcomes(), before.to_move
    mean = sum(p * strategy.worth(before.play(roll), game.position)[seat] for roll, p in outcomes)
    assert sum(p for _, p in outcomes) == pytest.approx(1)
    values = strategy.values(before)
    # A solo value leaves out what is already settled, so there only differences compare.
    settled = strategy.worth(before, game.position)[seat] - values[best_move(game.variant, before)]
    assert mean == pytest.approx(values["roll"] + (settled if players == 1 else 0), abs=1e-5)


@solved_variants
@given(players=PLAYERS, number=NUMBERS)
def test_following_the_advice_costs_nothing(variant, players, number):
    game = new_game(variant, players, seed=seed(number))
    while not game.over:
        advice = advise(game)
        assert tuple(advice.values) == game.legal
        assert advice.reason is None or len(game.legal) > 1
        assert advice.reason is None or game.variant.wording.tell(advice.reason)
        game.play(advice.best)
    assert all(account.cost < 1e-9 for account in review(game).accounts)


def test_a_game_may_have_a_daily_and_no_solver(add_daily, monkeypatch, capsys):
    unsolved = replace(VARIANTS["second-chance"], strategy=None)
    monkeypatch.setitem(VARIANTS, unsolved.name, unsolved)
    add_daily("second-chance", unsolved)
    game = written(daily_game("second-chance", TODAY), "roll")
    with pytest.raises(DiceOClockError, match="not solved"):
        advise(game)
    with pytest.raises(DiceOClockError, match="no bot 'watchmaker'"):
        simulate(unsolved.name, ["watchmaker"])
    game.play("keep")
    summary = summarise(Record(f"daily-second-chance-{TODAY}", game, 0, TODAY, "daily", TODAY))
    assert statistics("second-chance", [summary], TODAY)["streak"]["current"] == 1
    assert not game.reviewable and not summary.keys() & {"skill", "watchmaker"}
    assert main(["replay", unsolved.name, "roll keep", "--date", TODAY]) == 0
    assert "DoCk" in capsys.readouterr().out
