"""One attempt of TOP 3: the rising row, its points and the joker."""

from typing import NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)
DICE = 5
JOKER_COST = 1
# Rows shorter than this score their length.
FIRST_SCORING_DIE = 3
MOST_POINTS = 15

JOKER = "joker"
END = "end"


def keep(face: int) -> str:
    return f"keep{face}"


class Attempt(NamedTuple):
    kept: tuple[int, ...] = ()
    # The joker's face, or 0 while it is not in play or not yet rolled.
    joker: int = 0
    # The joker's place in `kept`, once it is used.
    joker_at: int | None = None
    # The dice on the table, until one of them is kept.
    rolled: tuple[int, ...] = ()

    @property
    def last(self) -> int:
        return self.kept[-1] if self.kept else 0

    @property
    def dice_left(self) -> int:
        return DICE - len(self.kept)

    @property
    def complete(self) -> bool:
        """Nothing can follow: no die is left, or none could be higher."""
        return not self.dice_left or self.last == SIDES

    @property
    def scoring(self) -> tuple[int, ...]:
        """The numbers that add up to the row's points."""
        return self.kept[FIRST_SCORING_DIE - 1 :] or (len(self.kept),)

    @property
    def cost(self) -> int:
        return 0 if self.joker_at is None else JOKER_COST

    @property
    def points(self) -> int:
        return sum(self.scoring) - self.cost

    def keepable(self) -> list[int]:
        """The faces on the table that may be kept, rising."""
        if not self.kept:
            return sorted(self.rolled)[:1]
        return sorted({face for face in self.rolled if face > self.last})

    def joker_refusal(self) -> str | None:
        if not self.joker:
            return "not_in_play"
        if self.joker_at is not None:
            return "used"
        if self.joker <= self.last:
            return "not_higher"
        if not self.kept and self.joker > sorted(self.rolled)[1]:
            return "not_lowest"
        return None

    def choices(self) -> tuple[str, ...]:
        """The moves open with dice on the table. With none, the attempt ends by itself."""
        keeps = tuple(keep(face) for face in self.keepable())
        if self.joker_refusal():
            return keeps
        return (*keeps, JOKER) if keeps else (JOKER, END)

    def keeping(self, face: int) -> "Attempt":
        return Attempt((*self.kept, face), self.joker, self.joker_at)

    def keeping_joker(self, face: int) -> "Attempt":
        return Attempt((*self.kept, face), face, len(self.kept))

    def choose(self, choice: str) -> tuple["Attempt", bool]:
        """The attempt after one of its `choices`, and whether that ends it."""
        if choice == END:
            return self, True
        after = self.keeping_joker(self.joker) if choice == JOKER else self.keeping(int(choice[-1]))
        return after, after.complete


FRESH_ATTEMPT = Attempt()
