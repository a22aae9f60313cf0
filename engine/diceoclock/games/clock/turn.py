"""One turn of Clock: the dial, the bank and the four twists."""

from functools import lru_cache
from typing import NamedTuple

SIDES = 12
FACES = range(1, SIDES + 1)
HALF_CIRCLE_ROLL = 6
HALF_CIRCLE_BONUS = 12
JUMP_EVERY = 13
JUMP_BONUS = 5
_ONE_TAKEN = 1 << 1


class Rules(NamedTuple):
    name: str
    target: int
    twists: bool

    def jump(self, total: int) -> int:
        """The bonus for stopping on a total."""
        return JUMP_BONUS if self.twists and total % JUMP_EVERY == 0 else 0

    def dead_end(self, total: int) -> bool:
        """One short of the target, which only the fatal one could reach."""
        return total == self.target - 1


CLASSIC = Rules("clock", 100, twists=True)
KIDS = Rules("clock-kids", 50, twists=False)


class Turn(NamedTuple):
    """`hours` has bit n set while hour n is taken."""

    hours: int = _ONE_TAKEN
    bank: int = 0
    doubling: bool = False

    def taken(self, face: int) -> bool:
        return bool(self.hours >> face & 1)

    @property
    def rolls(self) -> int:
        """Successful rolls so far."""
        return self.hours.bit_count() - 1

    def bonus(self, rules: Rules) -> int:
        """The half circle, if the next successful roll earns it."""
        earned = rules.twists and self.rolls + 1 == HALF_CIRCLE_ROLL
        return HALF_CIRCLE_BONUS if earned else 0

    def after(self, rules: Rules, face: int) -> "Turn":
        """The turn once a free hour has come up."""
        gain = (2 * face if self.doubling else face) + self.bonus(rules)
        return Turn(self.hours | 1 << face, self.bank + gain, rules.twists and face == SIDES)


FRESH_TURN = Turn()


@lru_cache(maxsize=4096)
def advance(rules: Rules, turn: Turn, face: int) -> tuple[Turn, int] | None:
    """The turn after a roll and the bonus that it earned, or None if the hour is taken."""
    return None if turn.taken(face) else (turn.after(rules, face), turn.bonus(rules))
