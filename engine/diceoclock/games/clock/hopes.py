"""Which rolls still leave a way to finish.

The kids' table names the faces to hope for, or those to avoid. A face that makes 49 is one to
avoid, and in the last round so is any after which 50 is out of reach.
"""

from functools import lru_cache

from diceoclock.games.clock.rules import FACES, Rules
from diceoclock.games.clock.turn import FRESH_TURN, Turn, advance


def losing_faces(rules: Rules, score: int, turn: Turn, last_round: bool) -> list[int]:
    """Those after which the bank is lost, or must be. In the last round only a finish saves it."""

    def loses(after: Turn | None) -> bool:
        if after is None or rules.reach(score + after.bank) == "overshoot":
            return True
        if last_round:
            return not can_finish(rules, score, after)
        return rules.dead_end(score + after.bank)

    return [face for face in FACES if loses(advance(rules, turn, face))]


@lru_cache(maxsize=256)
def only_face(rules: Rules, score: int) -> int | None:
    """The face that finishes from a score, if no other face or run of faces does."""
    firsts = {face: FRESH_TURN.after(rules, face) for face in FACES if face not in rules.fatal}
    finishing = [face for face, own in firsts.items() if rules.reach(score + own.bank) == "finish"]
    if len(finishing) != 1:
        return None
    others = (own for face, own in firsts.items() if face not in finishing)
    return None if any(can_finish(rules, score, own) for own in others) else finishing[0]


@lru_cache(maxsize=1024)
def can_finish(rules: Rules, score: int, turn: Turn) -> bool:
    """Whether some run of good rolls still finishes in this turn."""
    seen, waiting = {turn}, [turn]
    while waiting:
        here = waiting.pop()
        reach = rules.reach(score + here.bank)
        if reach == "finish":
            return True
        free = [face for face in FACES if not here.taken(rules, face)]
        if reach == "free" and score + here.bank + _most(rules, here, free) >= rules.target:
            following = [own for face in free if (own := here.after(rules, face)) not in seen]
            seen.update(following)
            waiting += following
    return False


def _most(rules: Rules, turn: Turn, free: list[int]) -> int:
    """No run of rolls adds more than this."""
    adding = [face for face in reversed(free) if face not in rules.minus]
    doubled = turn.doubling + len(rules.doublers.intersection(free))
    return sum(adding) + sum(adding[:doubled]) + sum(rules.bonuses[turn.rolls :])
