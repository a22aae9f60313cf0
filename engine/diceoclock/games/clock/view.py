"""A Clock position as a front end needs it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, TypedDict

from diceoclock.games.clock.turn import FACES, FRESH_TURN, SIDES, Rules, Turn

# What a face would do if it came up now.
Fate = Literal["free", "taken", "overshoot", "finish"]
StopRefusal = Literal["sudden_death", "empty_bank", "dead_end"]

# The seat, its turn's number, the good faces, the face that ended the turn (0 for a stop), the
# score afterwards, and whether the bank was lost. A plain tuple, since every turn makes one.
PastTurn = tuple[int, int, tuple[int, ...], int, int, bool]
# One pass of sudden death: its seats, and the faces rolled so far.
Pass = tuple[tuple[int, ...], tuple[int, ...]]

# With this many losing faces or more, the page may ask a child whether to stop.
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
    # From the total to the target.
    need: int
    # The bank as a sum.
    parts: Sequence[BankPart]
    hours: Sequence[Fate]
    # How many faces would lose the bank.
    risk: int
    # Those faces, and any after which the turn must be lost: in the last round, by not finishing.
    losing: Sequence[int]
    doubling: bool
    bonus: int
    stop: StopView
    risky: bool
    last_round: bool


class PastTurnView(TypedDict):
    seat: int
    number: int
    parts: Sequence[BankPart]
    # The face that lost the bank, if one did.
    lost_on: int | None
    score: int


class DuelRoll(TypedDict):
    seat: int
    # None until it is rolled.
    face: int | None
    # Whether the pass is complete and no face in it is higher.
    highest: bool


class ClockView(TurnView):
    round: int
    # By seat: whether one roll can finish from its score, not counting the bank.
    seats_near_finish: Sequence[bool]
    # The latest ones, the earliest first.
    past_turns: Sequence[PastTurnView]
    # Each pass so far. It stays once the game is over.
    sudden_death: Sequence[Sequence[DuelRoll]]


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
    parts, turn = _parts(rules, faces)
    hours: list[Fate] = [fate(rules, score, turn, face) if playing else "free" for face in FACES]
    risk = hours.count("taken") + hours.count("overshoot")
    return {
        "target": rules.target,
        "score": score,
        "bank": turn.bank,
        "total": score + turn.bank,
        "need": rules.target - score - turn.bank,
        "parts": parts,
        "hours": hours,
        "risk": risk,
        "losing": _losing(rules, score, turn, hours, last_round) if playing else [],
        "doubling": turn.doubling,
        "bonus": turn.bonus(rules),
        "stop": _stop_view(rules, score + turn.bank, refusal),
        "risky": risk >= _RISKY and not refusal and not last_round,
        "last_round": last_round and playing,
    }


def is_near_finish(rules: Rules, score: int) -> bool:
    """Whether one roll can finish from this score. Alone, it is then never best to stop."""
    return 0 < rules.target - score <= SIDES


def past_turn_view(rules: Rules, past: PastTurn) -> PastTurnView:
    seat, number, faces, last_face, score, lost = past
    parts, _ = _parts(rules, (*faces, last_face) if last_face and not lost else faces)
    lost_on = last_face if lost else None
    return {"seat": seat, "number": number, "parts": parts, "lost_on": lost_on, "score": score}


def pass_view(duel: Pass) -> list[DuelRoll]:
    seats, faces = duel
    top = max(faces) if len(faces) == len(seats) else 0
    return [
        {"seat": seat, "face": face, "highest": face == top}
        for seat, face in zip_longest(seats, faces)
    ]


def _parts(rules: Rules, faces: Sequence[int]) -> tuple[list[BankPart], Turn]:
    parts: list[BankPart] = []
    turn = FRESH_TURN
    for face in faces:
        parts.append({"face": face, "doubled": turn.doubling, "bonus": turn.bonus(rules)})
        turn = turn.after(rules, face)
    return parts, turn


def fate(rules: Rules, score: int, turn: Turn, face: int) -> Fate:
    if turn.taken(face):
        return "taken"
    beyond = score + turn.after(rules, face).bank - rules.target
    return "overshoot" if beyond > 0 else "finish" if beyond == 0 else "free"


def _losing(
    rules: Rules, score: int, turn: Turn, hours: Sequence[Fate], last_round: bool
) -> list[int]:
    def hopeless(face: int) -> bool:
        after = turn.after(rules, face)
        return (
            not _can_finish(rules, score, after)
            if last_round
            else rules.dead_end(score + after.bank)
        )

    return [
        face
        for face, own in zip(FACES, hours, strict=True)
        if own != "finish" and (own != "free" or hopeless(face))
    ]


@lru_cache(maxsize=4096)
def _can_finish(rules: Rules, score: int, turn: Turn) -> bool:
    """Whether some run of good rolls still ends exactly on the target."""
    if score + turn.bank >= rules.target:
        return score + turn.bank == rules.target
    free = (face for face in reversed(FACES) if not turn.taken(face))
    return any(_can_finish(rules, score, turn.after(rules, face)) for face in free)


def _stop_view(rules: Rules, total: int, refusal: StopRefusal | None) -> StopView:
    jump = 0 if refusal else rules.jump(total)
    gap = rules.target - total - jump
    shortest_run = FRESH_TURN.after(rules, 2).after(rules, 3).bank
    only_face = gap if gap < shortest_run and not refusal else None
    return {"refusal": refusal, "jump": jump, "score": total + jump, "only_face": only_face}
