"""Each reason's claim and numbers, against the solver and the rules' own moves."""

import random
from functools import cache
from typing import get_args

import pytest

from diceoclock import advise, new_game
from diceoclock.analysis.advice import advice_at
from diceoclock.games.clock import reasons as clock_reasons
from diceoclock.games.top3 import reasons as top3_reasons
from tests.games import seed
from web.packaging.sentences import kinds_of

FACES = range(1, 13)


def advice_in_games(variant, players, games, **match):
    """Against each other move, in games of nearly best play."""
    choices = random.Random(1)
    for number in range(games):
        game = new_game(variant, players, seed=seed(number), **match)
        while not game.over:
            best = advise(game).best
            for other in (move for move in game.legal if move != best):
                advice = advice_at(game.variant, game.position, other)
                if advice.margin > 1e-4:
                    yield game.position, advice, other
            game.play(choices.choice(game.legal) if choices.random() < 0.2 else best)


def alone(position):
    own = {"scores": (position.score,), "turns": (0,), "rolls": (0,), "to_move": 0}
    return position._replace(**own)


@cache
def turns_from(score):
    return advise(new_game("clock").position._replace(scores=(score,))).values["roll"]


def finishes(position, face):
    return position.play(str(face)).scores[position.to_move] == position.target


def can_finish(position):
    afters = [position.play(str(face)) for face in FACES]
    return any(own.to_move is None or (own.bank and can_finish(own)) for own in afters)


def only_way_to_finish(score):
    start = new_game("clock").position._replace(scores=(score,))
    afters = {face: start.play(str(face)) for face in FACES}
    return [f for f, own in afters.items() if own.to_move is None or (own.bank and can_finish(own))]


def clock_claim_holds(position, best, said):
    score = position.play("stop").scores[position.to_move]
    afters = [position.play(str(face)) for face in FACES]
    lost = [own for own in afters if not own.bank and own.scores == position.scores]
    assert (said["score"], said["bank"], said["risk"]) == (score, position.bank, len(lost))
    rivals = [own for seat, own in enumerate(position.scores) if seat != position.to_move]
    stops = best == "stop"
    match said["type"]:
        case "take_jump":
            return stops and said["jump"] == score - position.total > 0
        case "good_spot":
            return stops and all(
                turns_from(score) <= turns_from(n) + 1e-5 for n in range(score, 99)
            )
        case "bank_it":
            return stops
        case "last_chance":
            return not stops and 100 in rivals
        case "roll_to_win" | "stop_to_win":
            differs = advise(alone(position)).best != best
            return differs and said["type"].startswith(best) and said["rival"] == max(rivals)
        case "trap" | "jump_trap":
            assert said["turns"] == pytest.approx(turns_from(score), abs=0.051)
            jumps = said["type"] == "jump_trap"
            only = only_way_to_finish(score) == [said["face"]]
            return not stops and only and jumps == (score > position.total)
        case "past_best":
            told = [said["turns"], said["spot_turns"]]
            assert told == pytest.approx([turns_from(score), turns_from(said["spot"])], abs=0.051)
            return not stops and position.score <= said["spot"] < score and told[0] > told[1]
        case "give_up":
            stays = said["start"] == position.score and said["risk"] == 12
            return not stops and stays and turns_from(position.score) < turns_from(score)
        case "no_closer":
            return not stops and turns_from(score) >= turns_from(position.score) - 1e-5
        case "can_finish":
            return not stops and finishes(position, said["face"])
        case "double_next":
            return not stops and position.faces[-1] == 12
        case "worth_risk":
            return not stops


def test_clocks_reasons_hold():
    seen = set()
    for players, games in ((1, 60), (2, 25)):
        for position, advice, _ in advice_in_games("clock", players, games):
            assert clock_claim_holds(position, advice.best, advice.reason), (position, advice)
            seen.add(advice.reason["type"])
    assert seen == set(kinds_of(clock_reasons.Reason))


def top3_claim_holds(position, best, other, said):
    solo = new_game("top3-joker" if position.with_joker else "top3").position._replace(
        attempt=position.attempt
    )
    points, after = advise(solo).values, solo.play(best)
    (scored,) = [event for event in after.events if event["type"] == "scored"] or [None]
    if best != "end":
        assert said["face"] == after.events[0]["face"]
        assert said["points"] == (scored["points"] if scored else after.points)
    better = points[best] > points[other]
    keeps = best.startswith("keep") and other.startswith("keep")
    match said["type"]:
        case "to_win":
            return len(position.scores) > 1 and points[other] > points[best]
        case "joker_rescue":
            return (best, other) == ("joker", "end")
        case "joker_better":
            return best == "joker" and better
        case "spare_joker":
            return other == "joker" and better and said["face"] >= position.joker
        case "leave_room":
            return said["face"] < solo.play(other).events[0]["face"] and better
        case "cash_in":
            return keeps and said["points"] > points[other] and bool(solo.play(other).kept)
        case "aim_higher":
            return keeps and best > other and better and not scored


def test_top3s_reasons_hold_and_where_none_fits_none_is_given():
    seen = set()
    for variant, players, games in (("top3", 1, 60), ("top3-joker", 1, 100), ("top3-joker", 2, 80)):
        for position, advice, other in advice_in_games(variant, players, games, attempts=2):
            said = advice.reason
            assert not said or top3_claim_holds(position, advice.best, other, said), (
                position,
                said,
            )
            seen.add(said and said["type"])
    assert seen == {*get_args(top3_reasons.ReasonType), None}
