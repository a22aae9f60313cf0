"""Each reason's claim and numbers, against the solver and the rules' own moves."""

import random
from functools import cache

import pytest

from diceoclock import advise, new_game
from diceoclock.analysis.advice import advice_at
from diceoclock.games.clock import reasons as clock_reasons
from diceoclock.games.clock.twists import TwistReason
from diceoclock.games.top3 import reasons as top3_reasons
from tests.games import seed, written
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


def at_the_start(position):
    """The same turn on the lowest score from which stopping gives no jump."""
    return alone(position)._replace(scores=(int(position.bank % 13 == 0),))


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
            decides = advise(alone(position)).values["roll"] < 1 + turns_from(position.total)
            return stops and decides and said["jump"] == score - position.total > 0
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
        case "roll_from_here" | "stop_from_here":
            differs = advise(at_the_start(position)).best != best
            return differs and said["type"].startswith(best) and said["start"] == position.score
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
    assert seen == set(kinds_of(clock_reasons.Reason)) - {"faces_finish", *kinds_of(TwistReason)}


def top3_claim_holds(position, best, other, said):
    solo = new_game("top3-joker" if position.with_joker else "top3").position._replace(
        attempt=position.attempt
    )
    points, after = advise(solo).values, solo.play(best)
    (scored,) = [event for event in after.events if event["type"] == "scored"] or [None]
    if "face" in said and best != "end":
        assert said["face"] == after.events[0]["face"]
        assert said["points"] == (scored["points"] if scored else after.points)
    better = points[best] > points[other]
    keeps = best.startswith("keep") and other.startswith("keep")
    rival = position.scores[position.to_move - 1]
    last = position.view()["attempts_to_come"] == [0, 0]
    no_better = points[best] < points[other] + 1e-9
    match said["type"]:
        case "to_win":
            named = (said["score"], said["rival"]) == (position.score, rival)
            return named and no_better and not last
        case "to_reach":
            return last and no_better and position.score + said["need"] == rival + 1
        case "enough":
            wins = advise(position).values[best] == pytest.approx(1)
            return wins and said["points"] >= said["need"] == rival + 1 - position.score > 0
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


def test_top3s_reasons_hold_and_name_the_score_where_it_decides():
    seen = set()
    for variant, players, games in (("top3", 1, 60), ("top3-joker", 1, 100), ("top3-joker", 2, 80)):
        for position, advice, other in advice_in_games(variant, players, games, attempts=2):
            said = advice.reason
            assert said and top3_claim_holds(position, advice.best, other, said), (
                position,
                said,
            )
            seen.add(said["type"])
    assert seen == set(kinds_of(top3_reasons.Reason))


def test_a_reason_of_bank_and_risk_alone_holds_at_the_start_of_a_game_too():
    """Otherwise it is the score that decides, and the reason must name that."""
    for position, advice, _ in advice_in_games("clock", 1, 60):
        plain = advice.reason["type"] in ("bank_it", "worth_risk", "double_next")
        if plain and "overshoot" not in position.view()["hours"]:
            assert advise(at_the_start(position)).best == advice.best, (position, advice)


def test_a_die_that_wins_the_match_is_told_so():
    scores_4 = "1,2,4,4,6 keep1 2,3,5,6 keep2 4,1,1 keep4 1,1"
    moves = f"{scores_4} 1,2,3,3,6 keep1 2,3,5,6 keep2 3,5,1"
    said = advise(written(new_game("top3", 2, attempts=1), moves)).reason
    assert said == {"type": "enough", "face": 5, "points": 5, "need": 5}
