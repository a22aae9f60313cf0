"""Replays and grades share codes."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.review import solo_account
from diceoclock.core.contract import Result
from diceoclock.core.errors import DiceOClockError
from diceoclock.sharing.code import read_code


class Replay(TypedDict):
    """What only playing a code's game can tell."""

    result: Result
    # None in a game that gives no skill, and until it is graded.
    skill: int | None
    luck_score: int | None


def replays(codes: Sequence[str], graded: bool) -> Sequence[Replay | None]:
    """None for a code that is no whole game. Grading takes the solver, so it is optional."""
    return [_replay(code, graded) for code in codes]


def _replay(code: str, graded: bool) -> Replay | None:
    try:
        game = read_code(code).game
    except DiceOClockError:
        return None
    account = solo_account(game) if graded else None
    return {
        "result": game.position.result(0),
        "skill": account.skill if account else None,
        "luck_score": account.luck_score if account else None,
    }
