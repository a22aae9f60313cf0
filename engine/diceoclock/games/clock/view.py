"""A Clock position as a front end needs it."""

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest
from typing import Literal, TypedDict

from diceoclock.games.clock.hopes import losing_faces, only_face
from diceoclock.games.clock.rules import FACES, Rules
from diceoclock.games.clock.turn import FRESH_TURN, Fate, Turn, fate

StopRefusal = Literal["sudden_death", "empty_bank", "in_debt", "dead_end", "barred"]

# The seat, its turn's number, the good faces, the face that ended the turn (0 for a stop), the
# score afterwards, and whether the bank was lost. A plain tuple, since every turn makes one.
PastTurn = tuple[int, int, tuple[int, ...], int, int, bool]
# One pass of sudden death: its seats, and the faces rolled so far.
Pass = tuple[tuple[int, ...], tuple[int, ...]]

_MISSES_SHOWN = 4


class BankPart(TypedDict):
    face: int
    doubled: bool
    minus: bool
    bonus: int
    # The other hour that this roll took.
    twin: int | None


class Odds(TypedDict):
    """About `times` in `of`."""

    times: int
    of: int


class Miss(TypedDict):
    """A turn in the last stretch that lost its bank."""

    turn: int
    # Where it stood at its bust, or where its overshoot landed.
    total: int
    # From the nearest total that finishes. It is negative if the turn fell short.
    off: int


class Stretch(TypedDict):
    # To finish in a turn that never stops.
    odds: Odds
    # The mover's latest, the earliest first.
    misses: Sequence[Miss]


class StopView(TypedDict):
    refusal: StopRefusal | None
    jump: int
    score: int
    # The one face that finishes from that score, if nothing else does.
    only_face: int | None
    # To finish in a turn from that score, if it is in the last stretch.
    odds: Odds | None


class TurnView(TypedDict):
    # The page looks up a watch's rules and its look by this.
    variant: str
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
    # On a watch, the faces that would bring the total to a ladder's foot, with a bank to stop on.
    ladder_faces: Sequence[int]
    doubling: bool
    bonus: int
    spare: Literal["ready", "used"] | None
    stop: StopView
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
    # By seat: whether it can roll for the finish from its score.
    seats_near_finish: Sequence[bool]
    # If the mover's turn began in the last stretch.
    stretch: Stretch | None
    # The latest ones, the earliest first.
    past_turns: Sequence[PastTurnView]
    # Each pass so far. It stays once the game is over.
    sudden_death: Sequence[Sequence[DuelRoll]]


def turn_view(
    rules: Rules,
    score: int,
    turn: Turn,
    faces: Sequence[int],
    *,
    playing: bool,
    refusal: StopRefusal | None,
    last_round: bool,
) -> TurnView:
    """`faces` are the turn's good rolls. `playing` is false in sudden death and at the end."""
    hours: list[Fate] = [fate(rules, score, turn, face) if playing else "free" for face in FACES]
    risk = hours.count("taken") + hours.count("overshoot")
    return {
        "variant": rules.name,
        "target": rules.target,
        "score": score,
        "bank": turn.bank,
        "total": score + turn.bank,
        "need": rules.target - score - turn.bank,
        "parts": _parts(rules, faces),
        "hours": hours,
        "risk": risk,
        "losing": losing_faces(rules, score, turn, last_round) if playing else [],
        "ladder_faces": _ladder_faces(rules, score, turn) if playing and not last_round else [],
        "doubling": turn.doubling,
        "bonus": turn.bonus(rules),
        "spare": ("used" if turn.spare_used else "ready") if rules.spare else None,
        "stop": _stop_view(rules, score + turn.bank, refusal),
        "last_round": last_round and playing,
    }


def may_roll_for_finish(rules: Rules, score: int, players: int) -> bool:
    """A watch offers it in all of its stretch or in none, so that the offer gives no advice.

    Far ahead of a rival on a watch, a stop can be best even where alone it never is.
    """
    if score not in rules.last_stretch or (rules.is_watch and players > 1):
        return False
    from diceoclock.games.clock.odds import rolling_is_best  # start-up needs no solution

    return rolling_is_best(rules)


def stretch_view(rules: Rules, seat: int, score: int, past: Sequence[PastTurn]) -> Stretch | None:
    odds = _odds(rules, score)
    if not odds:
        return None
    misses = [
        _miss(rules, number, stayed_on, faces, last_face)
        for whose, number, faces, last_face, stayed_on, lost in past
        if whose == seat and lost and stayed_on in rules.last_stretch
    ]
    return {"odds": odds, "misses": misses[-_MISSES_SHOWN:]}


def past_turn_view(rules: Rules, past: PastTurn) -> PastTurnView:
    seat, number, faces, last_face, score, lost = past
    parts = _parts(rules, (*faces, last_face) if last_face and not lost else faces)
    lost_on = last_face if lost else None
    return {"seat": seat, "number": number, "parts": parts, "lost_on": lost_on, "score": score}


def pass_view(duel: Pass) -> list[DuelRoll]:
    seats, faces = duel
    top = max(faces) if len(faces) == len(seats) else 0
    return [
        {"seat": seat, "face": face, "highest": face == top}
        for seat, face in zip_longest(seats, faces)
    ]


def _parts(rules: Rules, faces: Sequence[int]) -> list[BankPart]:
    parts: list[BankPart] = []
    turn = FRESH_TURN
    for face in faces:
        parts.append(
            {
                "face": face,
                "doubled": turn.doubling,
                "minus": face in rules.minus,
                "bonus": turn.bonus(rules),
                "twin": turn.new_twin(rules, face),
            }
        )
        turn = turn.after(rules, face)
    return parts


def _odds(rules: Rules, score: int) -> Odds | None:
    if score not in rules.last_stretch:
        return None
    from diceoclock.games.clock.odds import to_finish  # start-up needs no solution

    odds = to_finish(rules, score)
    return {"times": odds[0], "of": odds[1]} if odds else None


def _miss(rules: Rules, number: int, score: int, faces: Sequence[int], last_face: int) -> Miss:
    """`faces` are the turn's good rolls, and `last_face` lost its bank."""
    turn = reduce(lambda own, face: own.after(rules, face), faces, FRESH_TURN)
    if turn.taken(rules, last_face):
        total = score + turn.bank
        return {"turn": number, "total": total, "off": total - rules.target}
    total = score + turn.after(rules, last_face).bank
    return {"turn": number, "total": total, "off": total - rules.target - (rules.window or 0)}


def _ladder_faces(rules: Rules, score: int, turn: Turn) -> list[int]:
    if not (rules.is_watch and rules.ladders):
        return []
    free = (face for face in FACES if not turn.taken(rules, face))
    banks = {face: turn.after(rules, face).bank for face in free}
    return [face for face, bank in banks.items() if bank > 0 and rules.jump(score + bank)]


def _stop_view(rules: Rules, total: int, refusal: StopRefusal | None) -> StopView:
    jump = 0 if refusal else rules.jump(total)
    face = None if refusal else only_face(rules, total + jump)
    odds = None if refusal else _odds(rules, total + jump)
    return {
        "refusal": refusal,
        "jump": jump,
        "score": total + jump,
        "only_face": face,
        "odds": odds,
    }
