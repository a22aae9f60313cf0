"""What a daily is: for each date one solo game, the same for everyone, with one record."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from diceoclock.core.contract import Result
from diceoclock.core.dates import day_number
from diceoclock.core.protocol import AnyVariant, Position, result_text
from diceoclock.core.setup import Format, Setup

# The day that is posted as number 1. Earlier days go by their date.
FIRST_NUMBERED_DAY = "2026-12-25"


class Daily(ABC):
    # Its module's name. It is part of seeds, ids and addresses, so it never changes.
    name: str
    # Its record is replayed, and its results are ranked, by these rules.
    variant: AnyVariant
    format: Format | None = None
    # Four letters that start its share codes instead of `DoCk`, if `variant` is not a game's.
    marker: str | None = None
    # The result that counts as flawless, in a daily that gives no skill.
    flawless: Result | None = None

    def seed(self, date: str) -> str:
        day_number(date)
        return f"diceoclock/1/{self.name}/{date}"

    def setup(self, date: str) -> Setup:
        return Setup(self.variant.name, format=self.format, seed=self.seed(date))

    def record_id(self, date: str) -> str:
        """The same on every device, so a day can be stored only once."""
        return f"daily-{self.name}-{date}"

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
        return {"dice": self.dice(date), "par": self.par(date)}

    def describe(self, date: str) -> str:
        best = result_text(self.par(date))
        return f"Seed: {self.seed(date)}\nBest possible: {best}\n{self.dice_text(date)}"
