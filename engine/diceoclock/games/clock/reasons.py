"""Why one move of Clock beats the other."""

from functools import partial
from typing import Literal, TypedDict

from diceoclock.games.clock import twists
from diceoclock.games.clock.bots import parking
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import SIDES
from diceoclock.games.clock.solved import turns_left
from diceoclock.games.clock.values import depends_on_own_score, jump_decides, plays_to_the_score
from diceoclock.games.clock.view import ClockView

_TURNS_WORTH_MENTIONING = 1


class Stakes(TypedDict):
    risk: int
    bank: int
    # The score that stopping gives.
    score: int


class PlainReason(Stakes):
    type: Literal["good_spot", "bank_it", "last_chance", "no_closer", "double_next", "worth_risk"]


class TakeJump(Stakes):
    type: Literal["take_jump"]
    jump: int


class Trap(Stakes):
    type: Literal["trap", "jump_trap"]
    face: int
    turns: float


class PastBest(Stakes):
    type: Literal["past_best"]
    spot: int
    turns: float
    spot_turns: float


class GiveUp(Stakes):
    type: Literal["give_up"]
    # The score that stays when the bank is lost.
    start: int


class CanFinish(Stakes):
    type: Literal["can_finish"]
    face: int


class FromHere(Stakes):
    """The player's own score decides: at the start of a game the other move would be best."""

    type: Literal["roll_from_here", "stop_from_here"]
    start: int


class ToTheScore(Stakes):
    """The rival's score decides: in a solo game the other move would be best."""

    type: Literal["roll_to_win", "stop_to_win"]
    # The highest of the other scores.
    rival: int


class FacesFinish(Stakes):
    type: Literal["faces_finish"]
    n: int


Reason = (
    PlainReason | TakeJump | Trap | PastBest | GiveUp | CanFinish | FacesFinish | FromHere
    | ToTheScore | twists.TwistReason
)  # fmt: skip


def reason(position: ClockPosition, best: str, other: str) -> Reason:
    view = position.view()
    stop = view["stop"]
    stakes: Stakes = {"risk": view["risk"], "bank": view["bank"], "score": stop["score"]}
    if position.last_round:
        return {"type": "last_chance", **stakes}
    if plays_to_the_score(position, best):
        rival = max(position.rival_scores)
        return {"type": "stop_to_win" if best == STOP else "roll_to_win", "rival": rival, **stakes}
    if position.rules.is_watch:
        return _on_a_watch(position, best, view, stakes)
    if best == STOP:
        if stop["jump"] and jump_decides(position):
            return {"type": "take_jump", "jump": stop["jump"], **stakes}
        if not stop["jump"] and _is_good_spot(position):
            return {"type": "good_spot", **stakes}
        return _from_here(position, best, stakes) or {"type": "bank_it", **stakes}
    plain: PlainReason = {"type": "double_next" if view["doubling"] else "worth_risk", **stakes}
    return _for_the_finish(position, view, stakes) or _from_here(position, best, stakes) or plain


def _on_a_watch(position: ClockPosition, best: str, view: ClockView, stakes: Stakes) -> Reason:
    if best == STOP:
        twist = next(twists.for_stopping(position), None)
        near = "overshoot" in view["hours"] or view["need"] <= SIDES
        if near and not position.jump and _is_good_spot(position):
            return {"type": "good_spot", **stakes}
        return twist or {"type": "bank_it", **stakes}
    twist = next(twists.for_rolling(position), None)
    return _for_the_finish(position, view, stakes) or twist or {"type": "worth_risk", **stakes}


def _for_the_finish(position: ClockPosition, view: ClockView, stakes: Stakes) -> Reason | None:
    """Why to roll, if stopping leaves a poor place to finish from, or a roll can finish."""
    rules, stop = position.rules, view["stop"]
    left = partial(turns_left, rules)
    if view["risk"] == SIDES and left(view["score"]) < left(stop["score"]):
        return {"type": "give_up", "start": view["score"], **stakes}
    turns = round(left(stop["score"]), 1)
    if face := stop["only_face"]:
        trap: Trap = {"type": "trap", "face": face, "turns": turns, **stakes}
        return {**trap, "type": "jump_trap"} if stop["jump"] else trap
    passed = (own for own in range(view["score"] + 1, stop["score"]) if own not in rules.barred)
    spot = min([view["score"], *passed], key=left)
    if left(stop["score"]) - left(spot) >= _TURNS_WORTH_MENTIONING:
        from_spot = round(left(spot), 1)
        return {
            "type": "past_best",
            "spot": spot,
            "turns": turns,
            "spot_turns": from_spot,
            **stakes,
        }
    if left(stop["score"]) >= left(view["score"]):
        return {"type": "no_closer", **stakes}
    if (finishing := view["hours"].count("finish")) > 1:
        return {"type": "faces_finish", "n": finishing, **stakes}
    if finishing:
        return {"type": "can_finish", "face": view["hours"].index("finish") + 1, **stakes}
    return None


def _from_here(position: ClockPosition, best: str, stakes: Stakes) -> FromHere | None:
    # Where faces overshoot, the risk already shows what the score does.
    if position.risk > len(position.taken) or not depends_on_own_score(position, best):
        return None
    return {
        "type": "stop_from_here" if best == STOP else "roll_from_here",
        "start": position.score,
        **stakes,
    }


def _is_good_spot(position: ClockPosition) -> bool:
    """Whether no higher score needs fewer turns, and the total is not too near the target."""
    rules, total = position.rules, position.total
    later = (score for score in range(total, rules.target) if score not in rules.barred)
    near_enough = rules.is_watch or total < parking(rules).stop
    return near_enough and turns_left(rules, total) <= min(turns_left(rules, own) for own in later)
