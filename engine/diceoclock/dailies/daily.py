"""What a daily is: for each date one solo game, the same for everyone, with one record.

The puzzles show what a daily without a game's table adds: a variant whose moves are answers, a
marker for its codes, a `page.py`, and a screen in the page's `app/daily-screens.ts`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from diceoclock.core.contract import Result
from diceoclock.core.dates import day_number
from diceoclock.core.protocol import AnyVariant, Position, result_text
from diceoclock.core.setup import Format, Setup

# The day that is posted as number 1. Earlier days go by their date.
FIRST_NUMBERED_DAY = "2026-12-25"


class Rota(NamedTuple):
    """Variants that take turns, one a day. The first of them falls on `since`."""

    since: str
    variants: Sequence[AnyVariant]


class Daily(ABC):
    # Its module's name. It is part of seeds, ids and addresses, so it never changes.
    name: str
    # Its results are ranked by these rules. Without a rota it is also played by them.
    variant: AnyVariant
    # By rising date. Each holds until the next, and the first for all earlier dates too.
    rotas: Sequence[Rota] = ()
    format: Format | None = None
    # Four letters that start its share codes instead of `DoCk`, if `variant` is not a game's.
    marker: str | None = None
    # The result that counts as flawless, in a daily that gives no skill.
    flawless: Result | None = None

    def seed(self, date: str) -> str:
        day_number(date)
        return f"diceoclock/1/{self.name}/{date}"

    @property
    def variants(self) -> list[AnyVariant]:
        """All that it is ever played by."""
        return [variant for rota in self.rotas for variant in rota.variants] or [self.variant]

    def variant_on(self, date: str) -> AnyVariant:
        if not self.rotas:
            return self.variant
        day = day_number(date)
        begun = [rota for rota in self.rotas if rota.since <= date]
        since, variants = begun[-1] if begun else self.rotas[0]
        return variants[(day - day_number(since)) % len(variants)]

    def setup(self, date: str) -> Setup:
        return Setup(self.variant_on(date).name, format=self.format, seed=self.seed(date))

    def record_id(self, date: str) -> str:
        """The same on every device, so a day can be stored only once."""
        return f"daily-{self.name}-{date}"

    def score(self, result: Result, graded: tuple[int, int] | None) -> int | None:
        """Out of 100: the mean of `graded`, the skill and the result score, rounded half up."""
        return (sum(graded) + 1) // 2 if graded else None

    @property
    def top_score(self) -> int:
        """The most that it can score, on any dice."""
        return (self.flawless and self.score(self.flawless, None)) or 100

    @abstractmethod
    def par(self, date: str) -> Result:
        """The best result for someone who knew the day's dice."""

    @abstractmethod
    def report(self, date: str) -> Mapping[str, object]:
        """Its own fields of `diceoclock daily --json`."""

    @abstractmethod
    def describe(self, date: str) -> str:
        """What `diceoclock daily` prints."""

    def is_slow_to_replay(self, date: str) -> bool:
        """Whether the first replay of that date takes a search."""
        return False

    def asked(self, position: Position) -> tuple[AnyVariant, Position] | None:
        """In a daily of questions, the position that is asked about next. Otherwise None."""
        return None


class DiceDaily(Daily):
    """A game on the day's dice."""

    @abstractmethod
    def dice(self, date: str) -> Sequence[object]: ...

    @abstractmethod
    def dice_text(self, date: str) -> str: ...

    def report(self, date: str) -> Mapping[str, object]:
        changing = {"variant": self.variant_on(date).name} if self.rotas else {}
        return {**changing, "dice": self.dice(date), "par": self.par(date)}

    def describe(self, date: str) -> str:
        best = result_text(self.par(date))
        changing = f"Variant: {self.variant_on(date).name}\n" if self.rotas else ""
        return f"{changing}Seed: {self.seed(date)}\nBest possible: {best}\n{self.dice_text(date)}"
