"""One turn of Clock: the dial, the bank, and what each face would do to them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from diceoclock.games.clock.rules import FACES, Reach, Rules

# What a face would do if it came up now. The spare turns a taken hour into a forgiven one.
Fate = Reach | Literal["taken", "forgiven"]


class Turn(NamedTuple):
    """`hours` has bit n set once a roll has taken hour n. The fatal hours are not in it."""

    hours: int = 0
    bank: int = 0
    doubling: bool = False
    # Good rolls so far.
    rolls: int = 0
    spare_used: bool = False

    def taken(self, rules: Rules, face: int) -> bool:
        return bool(self.hours >> face & 1) or face in rules.fatal

    def bonus(self, rules: Rules) -> int:
        """What the next good roll adds besides its face."""
        return rules.bonuses[self.rolls] if self.rolls < len(rules.bonuses) else 0

    def worth(self, rules: Rules, face: int) -> int:
        """What the next good roll of this face counts for."""
        return (-face if face in rules.minus else face) * (2 if self.doubling else 1)

    def new_twin(self, rules: Rules, face: int) -> int | None:
        """The other hour that a good roll of this face takes, if that is still free."""
        twin = rules.twin_of(face)
        return None if twin == face or self.taken(rules, twin) else twin

    def after(self, rules: Rules, face: int) -> "Turn":
        """After a good roll."""
        return Turn(
            self.hours | 1 << face | 1 << (self.new_twin(rules, face) or face),
            self.bank + self.worth(rules, face) + self.bonus(rules),
            face in rules.doublers,
            self.rolls + 1,
            self.spare_used,
        )


FRESH_TURN = Turn()


@lru_cache(maxsize=4096)
def advance(rules: Rules, turn: Turn, face: int) -> Turn | None:
    """The turn after a roll, or None after a bust."""
    if turn.taken(rules, face):
        forgiven = rules.spare and not turn.spare_used and face not in rules.fatal
        return turn._replace(spare_used=True) if forgiven else None
    return turn.after(rules, face)


def fate(rules: Rules, score: int, turn: Turn, face: int) -> Fate:
    after = advance(rules, turn, face)
    if after is None:
        return "taken"
    return "forgiven" if after.rolls == turn.rolls else rules.reach(score + after.bank)


def risk(rules: Rules, score: int, turn: Turn) -> int:
    """How many faces lose the bank, by a bust or an overshoot."""
    return sum(fate(rules, score, turn, face) in ("taken", "overshoot") for face in FACES)


def may_stop(rules: Rules, score: int, bank: int) -> bool:
    return bank > 0 and score + bank not in rules.barred
