"""The faces that the table warns of, in every position, against the rules' own moves."""

from functools import lru_cache

import pytest

from diceoclock import new_game
from tests.games import played, seated, written
from tests.marks import long

FACES = range(1, 13)


def positions(variant, last_round):
    """Every dial on every score. A view reads the faces, so each dial has one order of them."""
    start = new_game(variant, 2).position
    for score in range(start.target - 1):
        scores = (start.target if last_round else 0, score)
        waiting, seen = [start._replace(scores=scores, to_move=1)], set()
        while waiting:
            position = waiting.pop()
            if position.turn not in seen:
                seen.add(position.turn)
                afters = [position.play(str(face)) for face in FACES]
                waiting += [after for after in afters if after.bank]
                yield position, afters


@lru_cache(maxsize=20_000)
def can_be_saved(position):
    """Whether the second seat's turn can still end well: in the last round, only by a finish."""
    if not position.bank:
        return position.scores[1] == position.target
    if "stop" in position.legal() and not position.last_round:
        return True
    return any(can_be_saved(plain(position.play(str(face)))) for face in FACES)


def plain(position):
    return position._replace(faces=(), events=(), past_turns=(), rolls=(0, 0), drawn=0)


def test_on_42_after_a_3_a_child_is_not_told_to_hope_for_the_4_that_makes_49():
    view = written(new_game("clock-kids"), "12 11 10 9 stop 3").position.view()
    assert set(FACES) - set(view["losing"]) == {2, 5}


@pytest.mark.parametrize(
    ("variant", "last_round"), [("clock-kids", False), ("clock-kids", True), long("clock", False)]
)
@pytest.mark.long
def test_a_face_is_losing_exactly_if_the_turn_cannot_end_well_after_it(variant, last_round):
    for position, afters in positions(variant, last_round):
        lost = [face for face in FACES if not can_be_saved(plain(afters[face - 1]))]
        assert position.view()["losing"] == lost, position


@pytest.mark.parametrize("variant", ["watch-seesaw", "watch-rocket", "watch-tourbillon"])
def test_a_face_leads_to_a_ladder_if_a_stop_after_it_would_climb(variant):
    marked = 0
    for number in range(10):
        for before, _, _ in played(seated(variant, number=number)).steps():
            afters = {face: before.play(str(face)) for face in FACES}
            climbing = [f for f, own in afters.items() if own.faces != before.faces and own.jump]
            assert before.view()["ladder_faces"] == climbing
            marked += len(climbing)
    assert marked
