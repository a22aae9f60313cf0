"""A tiny third game, built on the public API alone: roll a d6, then keep it or roll once more."""

from functools import cache
from typing import NamedTuple

from diceoclock import IllegalMove, MalformedMove, Variant, face_at, register

FACES = ("1", "2", "3", "4", "5", "6")


class SecondChance(NamedTuple):
    scores: tuple[int, ...]
    to_move: int | None = 0
    held: int = 0
    drawn: int = 0
    events: tuple = ()

    @property
    def winner(self):
        alone = self.to_move is None and self.scores.count(max(self.scores)) == 1
        return self.scores.index(max(self.scores)) if alone else None

    def legal(self):
        return () if self.to_move is None else ("roll", "keep") if self.held else ("roll",)

    def play(self, move):
        if move not in (*FACES, "keep"):
            raise MalformedMove(move, "a move is a face from 1 to 6, or keep")
        if ("keep" if move == "keep" else "roll") not in self.legal():
            raise IllegalMove(move, "there is no die to roll or keep")
        seat, rolled = self.to_move, move != "keep"
        face = int(move) if rolled else self.held
        events = ({"type": "rolled" if rolled else "kept", "seat": seat, "faces": [face]},)
        if not self.held:
            return SecondChance(self.scores, seat, face, self.drawn + 1, events)
        scores = (*self.scores[:seat], face, *self.scores[seat + 1 :])
        following = seat + 1 if seat + 1 < len(scores) else None
        return SecondChance(scores, following, 0, self.drawn + rolled, events)

    def outcomes(self):
        return [(face, 1 / 6) for face in FACES]

    def draw(self, seed):
        return str(face_at(seed, 6, self.drawn))

    def result(self, seat):
        return {"points": self.scores[seat]}

    def report(self):
        return {"held": self.held}

    view = report


@cache
def outlook(position):
    """The game is small enough to search to its end."""
    scores = position.scores
    if position.to_move is not None:
        return max(by_move(position).values(), key=lambda worth: worth[position.to_move])
    if len(scores) == 1:
        return scores
    return tuple((score == max(scores)) / (2 if position.winner is None else 1) for score in scores)


def by_move(position):
    def after(move):
        return outlook(position.play(move)._replace(drawn=0, events=()))

    rolling = tuple(sum(seat) / 6 for seat in zip(*map(after, FACES), strict=True))
    return {move: rolling if move == "roll" else after(move) for move in position.legal()}


class Strategy:
    def values(self, position):
        if position.to_move is None:
            return {}
        return {move: worth[position.to_move] for move, worth in by_move(position).items()}

    def worth(self, position, end):
        return outlook(position._replace(drawn=0, events=()))

    def exact(self, position):
        return True

    def reason(self, position, best, other):
        return {"type": "odds"}


class Wording:
    def picture(self, position):
        return f"holding {position.held}"

    def tell(self, event):
        return f"{event['type'].title()}."

    def mark(self, position):
        return "" if position.held else "🎲"


register(
    Variant(
        name="second-chance",
        game="second-chance",
        number=63,
        sides=6,
        measure="points",
        lower_is_better=False,
        start=lambda setup: SecondChance((0,) * len(setup.seats)),
        strategy=Strategy(),
        wording=Wording(),
    )
)
