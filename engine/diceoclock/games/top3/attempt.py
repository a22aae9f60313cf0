"""One attempt of TOP 3: the rising row, its points and the joker."""

from functools import lru_cache
from typing import Literal, NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)
DICE = 5
JOKER_COST = 1
# Rows shorter than this score their length.
FIRST_SCORING_DIE = 3
MOST_POINTS = 15

JokerRefusal = Literal["used", "not_higher", "not_lowest"]


class Choice(NamedTuple):
    """A decision. The joker has a `face` only with real dice, where the player enters it."""

    kind: Literal["keep", "joker", "end"]
    face: int = 0

    def __str__(self) -> str:
        return f"{self.kind}{self.face or ''}"


JOKER = Choice("joker")
END = Choice("end")


@lru_cache(maxsize=SIDES)
def keep(face: int) -> Choice:
    return Choice("keep", face)


class Attempt(NamedTuple):
    kept: tuple[int, ...] = ()
    # The joker's face, or 0 while it is not in play or not yet rolled.
    joker: int = 0
    # The joker's place in `kept`, once it is used.
    joker_at: int | None = None
    # The dice just rolled, until one of them is kept.
    rolled: tuple[int, ...] = ()

    @property
    def last(self) -> int:
        return self.kept[-1] if self.kept else 0

    @property
    def dice_left(self) -> int:
        return DICE - len(self.kept)

    @property
    def higher_faces(self) -> range:
        return FACES[self.last :]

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
        """The rolled faces that may be kept, rising."""
        if not self.kept:
            return sorted(self.rolled)[:1]
        last = self.last
        return sorted({face for face in self.rolled if face > last})

    @property
    def joker_playable(self) -> bool:
        return bool(self.joker) and not self.joker_refusal()

    def joker_refusal(self) -> JokerRefusal | None:
        """Why a joker that has been rolled cannot be played now."""
        if self.joker_at is not None:
            return "used"
        if self.joker <= self.last:
            return "not_higher"
        if not self.kept and self.joker > sorted(self.rolled)[1]:
            return "not_lowest"
        return None

    def choices(self) -> tuple[Choice, ...]:
        """The moves open after a roll. With none, the attempt ends by itself."""
        keeps = tuple(map(keep, self.keepable()))
        if not self.joker_playable:
            return keeps
        return (*keeps, JOKER) if keeps else (JOKER, END)

    def choose(self, choice: Choice) -> tuple["Attempt", bool]:
        """The attempt after a choice, and whether that ends it."""
        if choice.kind == "end":
            return self, True
        if choice.kind == "keep":
            after = Attempt((*self.kept, choice.face), self.joker, self.joker_at)
        else:
            face = choice.face or self.joker
            after = Attempt((*self.kept, face), face, len(self.kept))
        return after, after.complete


FRESH_ATTEMPT = Attempt()
