"""The rules of one Clock. Classic, the kids' version and every watch are values of this record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

SIDES = 12
FACES = range(1, SIDES + 1)
WATCH_PREFIX = "watch-"

# Where a total stands: short of the target, in the window, or past it.
Reach = Literal["free", "finish", "overshoot"]


class RulesJson(TypedDict):
    target: int
    window: int | None
    fatal: Sequence[int]
    doublers: Sequence[int]
    bonuses: Sequence[int]
    spare: bool
    twin: int
    minus: Sequence[int]
    # Each is a foot and a top.
    ladders: Sequence[Sequence[int]]
    barred: Sequence[int]


class Rules(NamedTuple):
    """docs/rules.md defines each field, under "Watches"."""

    # Of its variant.
    name: str
    target: int
    window: int | None
    fatal: frozenset[int]
    doublers: frozenset[int]
    bonuses: tuple[int, ...]
    spare: bool
    twin: int
    minus: frozenset[int]
    ladders: tuple[tuple[int, int], ...]
    barred: frozenset[int]

    def __hash__(self) -> int:
        # Every move looks its rules up in a cache, and hashing all the fields would be slow.
        return hash(self.name)

    @property
    def is_watch(self) -> bool:
        return self.name.startswith(WATCH_PREFIX)

    @property
    def last_stretch(self) -> range:
        """The scores within one roll of the target."""
        return range(max(self.target - SIDES, 0), self.target)

    def reach(self, total: int) -> Reach:
        if total < self.target:
            return "free"
        within = self.window is None or total - self.target <= self.window
        return "finish" if within else "overshoot"

    def jump(self, total: int) -> int:
        """What a ladder adds to a stop on this total."""
        for foot, top in self.ladders:
            if foot == total:
                return top - foot
        return 0

    def twin_of(self, face: int) -> int:
        """The face's own hour if there are no twins."""
        return (face + self.twin - 1) % SIDES + 1

    def dead_end(self, total: int) -> bool:
        """One short of an exact finish, which only the fatal one could reach."""
        return total == self.target - 1 and self.window == 0 and 1 in self.fatal and not self.minus

    def json(self) -> RulesJson:
        return {
            "target": self.target,
            "window": self.window,
            "fatal": sorted(self.fatal),
            "doublers": sorted(self.doublers),
            "bonuses": list(self.bonuses),
            "spare": self.spare,
            "twin": self.twin,
            "minus": sorted(self.minus),
            "ladders": [list(ladder) for ladder in self.ladders],
            "barred": sorted(self.barred),
        }


def rules_of(
    name: str,
    target: int,
    *,
    window: int | None = None,
    fatal: Iterable[int] = (1,),
    doublers: Iterable[int] = (),
    bonuses: Iterable[int] = (),
    spare: bool = False,
    twin: int = 0,
    minus: Iterable[int] = (),
    ladders: Mapping[int, int] | None = None,
    barred: Iterable[int] = (),
) -> Rules:
    """By default there is no twist, and any total from the target up finishes."""
    return Rules(
        name, target, window, frozenset(fatal), frozenset(doublers), tuple(bonuses), spare, twin,
        frozenset(minus), tuple(sorted((ladders or {}).items())), frozenset(barred),
    )  # fmt: skip


CLASSIC = rules_of(
    "clock",
    100,
    window=0,
    doublers=[12],
    bonuses=[0, 0, 0, 0, 0, 12],
    ladders={foot: foot + 5 for foot in range(13, 100, 13)},
    barred=[99],
)
KIDS = rules_of("clock-kids", 50, window=0, barred=[49])
