"""A Clock position as a front end needs it."""

from typing import TYPE_CHECKING

from diceoclock.clock.turn import FACES, FRESH_TURN, Rules
from diceoclock.core.fields import Json

if TYPE_CHECKING:
    from diceoclock.clock.position import ClockPosition

# From this many losing faces on, a child is asked whether to stop.
_RISKY = 5


def view_of(position: "ClockPosition") -> Json:
    rules, turn = position.rules, position.turn
    playing = position.to_move is not None and not position.contenders
    hours = [position.fate(face) if playing else "free" for face in FACES]
    risk = hours.count("taken") + hours.count("overshoot")
    stop = _stop(position)
    return {
        "target": rules.target,
        "round": min(position.turns) + playing,
        "score": position.scores[position.seat],
        "bank": turn.bank,
        "total": position.total,
        "parts": _parts(position),
        "hours": hours,
        "risk": risk,
        "doubling": turn.doubling,
        "bonus": turn.bonus(rules),
        "stop": stop,
        "risky": risk >= _RISKY and not stop["refusal"] and not position.last_round,
        "last_round": position.last_round and playing,
        # Near the target most rolls end the turn, with nothing to decide in between.
        "dragging": playing and bool(stop["refusal"]) and (risk > 1 or hours[-1] == "finish"),
        "contenders": position.contenders,
        "contender_faces": position.contender_faces,
    }


def finishing_face(rules: Rules, score: int) -> int | None:
    """The only roll that finishes from a score, when no run of several rolls does."""
    gap = rules.target - score
    shortest_run = FRESH_TURN.after(rules, 2).after(rules, 3).bank
    return gap if gap < shortest_run else None


def _stop(position: "ClockPosition") -> Json:
    refusal = position.stop_refusal()
    jump = 0 if refusal else position.rules.jump(position.total)
    score = position.total + jump
    only = None if refusal else finishing_face(position.rules, score)
    return {"refusal": refusal, "jump": jump, "score": score, "only_face": only}


def _parts(position: "ClockPosition") -> list[Json]:
    """The bank as a sum."""
    parts: list[Json] = []
    turn = FRESH_TURN
    for face in position.faces:
        parts.append({"face": face, "doubled": turn.doubling, "bonus": turn.bonus(position.rules)})
        turn = turn.after(position.rules, face)
    return parts
