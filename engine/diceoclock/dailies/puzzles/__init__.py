"""Five positions a day. A record's moves are the answers, and its result is the number right."""

from collections.abc import Mapping

from diceoclock.core.contract import Result
from diceoclock.core.errors import BadSetup
from diceoclock.core.protocol import AnyVariant, Position, Variant
from diceoclock.core.setup import Setup
from diceoclock.dailies.daily import Daily
from diceoclock.dailies.puzzles import answer_key, wording
from diceoclock.dailies.puzzles.five import COUNT, puzzle, variant_at
from diceoclock.dailies.puzzles.position import Answers

_ALL_RIGHT = {"right": COUNT}
# For finishing, and again for each right answer.
SCORE_STEP = 15


def _start(setup: Setup) -> Answers:
    seed = setup.seed or ""
    if "/" not in seed or setup != DAILY.setup(seed.rpartition("/")[2]):
        raise BadSetup("puzzles are for one player, and come from a date")
    return Answers(seed)


class _Puzzles(Daily):
    name = "puzzles"
    variant = Variant(
        name=name,
        game=name,
        title="Puzzles",
        number=0,
        sides=0,
        measure="right",
        lower_is_better=False,
        start=_start,
        strategy=None,
        wording=wording,
    )
    marker = "PuZl"
    flawless = _ALL_RIGHT

    def score(self, result: Result, graded: tuple[int, int] | None) -> int:
        return SCORE_STEP * (1 + result["right"])

    def par(self, date: str) -> Result:
        return dict(_ALL_RIGHT)

    def report(self, date: str) -> Mapping[str, object]:
        listed = [
            {
                "variant": own.setup.variant,
                "players": len(own.setup.seats),
                **({own.setup.format.kind: own.setup.format.length} if own.setup.format else {}),
                "moves": " ".join(own.moves),
                "best": own.best,
            }
            for own in (puzzle(self.seed(date), number) for number in range(COUNT))
        ]
        return {"puzzles": listed}

    def describe(self, date: str) -> str:
        """The five questions, without their answers."""
        return "\n\n".join(wording.posed(self.seed(date), number) for number in range(COUNT))

    def is_slow_to_replay(self, date: str) -> bool:
        return not answer_key.covers(date)

    def asked(self, position: Position) -> tuple[AnyVariant, Position]:
        assert isinstance(position, Answers)
        number = len(position.marks)
        return variant_at(number), puzzle(position.seed, number).position


DAILY = _Puzzles()
