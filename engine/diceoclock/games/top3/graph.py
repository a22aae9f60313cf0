"""Every position of an attempt as flat lists, valued in one pass for any prizes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from diceoclock.games.top3.attempt import FRESH_ATTEMPT, MOST_POINTS, Attempt
from diceoclock.games.top3.moves import Roll
from diceoclock.games.top3.rolls import possible_rolls

ENDINGS = MOST_POINTS + 1


class AttemptGraph:
    """Slots 0 to 15 are the points an attempt can end on. The rest are rows about to be rolled
    for, each after all that it can lead to, so the fresh attempt is the last."""

    def __init__(self, with_joker: bool) -> None:
        self._with_joker = with_joker
        self._slots: dict[Attempt, int] = {}
        # For each row: the chance of each set of slots that a roll lets the player choose from.
        self.rows: list[list[tuple[tuple[int, ...], float]]] = []
        self.slot(FRESH_ATTEMPT)

    def slot(self, attempt: Attempt, ended: bool = False) -> int:
        if ended:
            return attempt.points
        key = _simplified(attempt)
        if key not in self._slots:
            self.rows.append(self._choices_after_a_roll(key))
            self._slots[key] = ENDINGS + len(self.rows) - 1
        return self._slots[key]

    def _choices_after_a_roll(self, attempt: Attempt) -> list[tuple[tuple[int, ...], float]]:
        chances: dict[tuple[int, ...], float] = defaultdict(float)
        first = self._with_joker and not attempt.kept
        for roll, chance in _distinct_rolls(attempt.dice_left, attempt.last, first):
            rolled = Attempt(
                attempt.kept, roll.joker or attempt.joker, attempt.joker_at, roll.faces
            )
            slots = tuple(self.slot(*rolled.choose(choice)) for choice in rolled.choices())
            chances[slots or (attempt.points,)] += chance
        return list(chances.items())

    def solve(self, prizes: Sequence[float]) -> list[float]:
        """Each slot's worth under best play, when ending on n points is worth `prizes[n]`."""
        worth = list(prizes)
        at = worth.__getitem__
        for row in self.rows:
            worth.append(sum(chance * max(map(at, slots)) for slots, chance in row))
        return worth

    def endings(self, slots: Iterable[int]) -> list[int]:
        """The points that an attempt can still end on from these slots, rising."""
        reached = set(slots)
        for slot in range(max(reached), MOST_POINTS, -1):
            if slot in reached:
                reached.update(*(choices for choices, _ in self.rows[slot - ENDINGS]))
        return sorted(slot for slot in reached if slot < ENDINGS)

    def spread(self) -> list[float]:
        """The chance of each number of points for someone who plays for the most."""
        worth = self.solve(range(ENDINGS))
        reached = [0.0] * (len(worth) - 1) + [1.0]
        for slot in range(len(worth) - 1, MOST_POINTS, -1):
            for slots, chance in self.rows[slot - ENDINGS]:
                reached[max(slots, key=worth.__getitem__)] += reached[slot] * chance
        return reached[:ENDINGS]


@cache
def attempt_graph(with_joker: bool) -> AttemptGraph:
    return AttemptGraph(with_joker)


@lru_cache(maxsize=32)
def _distinct_rolls(dice: int, last: int, with_joker: bool) -> list[tuple[Roll, float]]:
    """One roll for all that offer the same choices, with their chance together.

    Of a first roll only the two lowest dice matter, and of a later one the faces above `last`.
    """
    groups: dict[tuple[object, int], tuple[Roll, float]] = {}
    for roll, chance in possible_rolls(dice, with_joker):
        offer = frozenset([face for face in roll.faces if face > last]) if last else roll.faces[:2]
        example, so_far = groups.get((offer, roll.joker), (roll, 0.0))
        groups[offer, roll.joker] = example, so_far + chance
    return list(groups.values())


def _simplified(attempt: Attempt) -> Attempt:
    """Drops what cannot affect the rest of the attempt, so that equal positions share a slot."""
    if attempt.joker_at is not None:
        return Attempt(attempt.kept, 0, 0)
    return Attempt(attempt.kept, attempt.joker if attempt.joker > attempt.last else 0)
