"""A Clock position as a front end needs it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.games.clock.turn import FACES, FRESH_TURN, Rules, Turn

# What a face would do if it came up now.
Fate = Literal["free", "taken", "overshoot", "finish"]
StopRefusal = Literal["sudden_death", "empty_bank", "dead_end"]

# From this many losing faces on, a child is asked whether to stop.
_RISKY = 5


class BankPart(TypedDict):
    face: int
    doubled: bool
    bonus: int


class StopView(TypedDict):
    refusal: StopRefusal | None
    jump: int
    score: int
    # The one face that finishes from that score, if nothing else does.
    only_face: int | None


class TurnView(TypedDict):
    target: int
    score: int
    bank: int
    total: int
    # The bank as a sum.
    parts: Sequence[BankPart]
    hours: Sequence[Fate]
    # How many faces would lose the bank.
    risk: int
    doubling: bool
    bonus: int
    stop: StopView
    risky: bool
    last_round: bool
    # Near the target most rolls end the turn, with nothing to decide in between.
    dragging: bool


class ClockView(TurnView):
    round: int
    contenders: Sequence[int]
    contender_faces: Sequence[int]


def turn_view(
    rules: Rules,
    score: int,
    faces: Sequence[int],
    *,
    playing: bool,
    refusal: StopRefusal | None,
    last_round: bool,
) -> TurnView:
    """The turn in which these faces came up. `playing` is false in sudden death and at the end."""
    parts: list[BankPart] = []
    turn = FRESH_TURN
    for face in faces:
        parts.append({"face": face, "doubled": turn.doubling, "bonus": turn.bonus(rules)})
        turn = turn.after(rules, face)
    hours: list[Fate] = [_fate(rules, score, turn, face) if playing else "free" for face in FACES]
    risk = hours.count("taken") + hours.count("overshoot")
    return {
        "target": rules.target,
        "score": score,
        "bank": turn.bank,
        "total": score + turn.bank,
        "parts": parts,
        "hours": hours,
        "risk": risk,
        "doubling": turn.doubling,
        "bonus": turn.bonus(rules),
        "stop": _stop_view(rules, score + turn.bank, refusal),
        "risky": risk >= _RISKY and not refusal and not last_round,
        "last_round": last_round and playing,
        "dragging": playing and bool(refusal) and (risk > 1 or hours[-1] == "finish"),
    }


def _fate(rules: Rules, score: int, turn: Turn, face: int) -> Fate:
    if turn.taken(face):
        return "taken"
    beyond = score + turn.after(rules, face).bank - rules.target
    return "overshoot" if beyond > 0 else "finish" if beyond == 0 else "free"


def _stop_view(rules: Rules, total: int, refusal: StopRefusal | None) -> StopView:
    jump = 0 if refusal else rules.jump(total)
    gap = rules.target - total - jump
    shortest_run = FRESH_TURN.after(rules, 2).after(rules, 3).bank
    only_face = gap if gap < shortest_run and not refusal else None
    return {"refusal": refusal, "jump": jump, "score": total + jump, "only_face": only_face}
