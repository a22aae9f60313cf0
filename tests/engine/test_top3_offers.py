"""What TOP 3's table says of each choice, against really making it."""

from itertools import combinations_with_replacement

import pytest

from diceoclock import Game, Setup
from diceoclock.core.setup import Format
from tests.games import written

FACES = range(1, 7)


def offers(moves, real=False):
    view = written(Game(Setup("top3-joker", real_dice=real)), moves).position.view()
    return {move: (offer["points"], offer["leaves"]) for move, offer in view["offers"].items()}


def test_each_choice_says_what_it_gives_and_what_it_leaves():
    two_kept = "1,2,4,4,6/3 keep1 2,3,5,6 keep2"
    assert offers(two_kept) == {}
    assert offers("1,3,4,5,6/2") == {"keep1": (1, [2, 3, 4, 5, 6]), "joker": (0, [3, 4, 5, 6])}
    assert offers(f"{two_kept} 2,4,6") == {
        "keep4": (4, [5, 6]),
        "keep6": (6, []),
        "joker": (2, [4, 5, 6]),
    }
    assert offers(f"{two_kept} 1,1,2") == {"joker": (2, [4, 5, 6]), "end": (2, [])}
    assert offers("keep1 keep2 keep3 keep4", real=True) == {
        "keep5": (12, []),
        "keep6": (13, []),
        "joker5": (11, []),
        "joker6": (12, []),
        "end": (7, []),
    }


def _moves(position):
    """Every move. Of the rolls, one for each set of faces and each second-lowest die."""
    if position.legal() != ("roll",):
        return position.legal()
    rolls = combinations_with_replacement(FACES, 5 - len(position.kept))
    kinds = {(frozenset(roll), roll[1:2]): ",".join(map(str, roll)) for roll in rolls}
    jokers = [f"/{face}" for face in FACES] if position.with_joker and not position.kept else [""]
    return [roll + joker for roll in kinds.values() for joker in jokers]


def _can_keep(position, face):
    if not position.real_dice:
        position = position.play(",".join([str(face)] * (5 - len(position.kept))))
    return f"keep{face}" in position.legal()


def _what_happens(position, move):
    after = position.play(move)
    if after.to_move is None:
        return {"points": after.scores[0], "leaves": []}
    return {"points": after.points, "leaves": [face for face in FACES if _can_keep(after, face)]}


@pytest.mark.parametrize("real", [False, True])
@pytest.mark.parametrize("variant", ["top3", "top3-joker"])
def test_every_offer_is_what_its_move_does(variant, real):
    waiting = [Game(Setup(variant, real_dice=real, format=Format("attempts", 1))).position]
    seen, happens = set(), {}
    while waiting:
        position = waiting.pop()
        if position.to_move is None or position.attempt in seen:
            continue
        seen.add(position.attempt)
        made = position.view()["offers"]
        assert set(made) == set(position.legal()) - {"roll"}
        for move, offer in made.items():
            key = position.play(move).attempt, position.play(move).scores, move
            if key not in happens:
                happens[key] = _what_happens(position, move)
            assert offer == happens[key], (position, move)
        waiting += map(position.play, _moves(position))
    assert {offer["points"] for offer in happens.values()} >= {1, 2, 3, 14, 15}
