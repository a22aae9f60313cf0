"""Tells luck from skill: what the rolls changed, and what the decisions gave away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from diceoclock.analysis import grades
from diceoclock.analysis.advice import unit_of
from diceoclock.core.contract import Result
from diceoclock.core.errors import DiceOClockError, wrong_type
from diceoclock.core.protocol import AnyVariant, Position
from diceoclock.core.seats import share_among_others
from diceoclock.core.setup import Setup
from diceoclock.dailies import daily_with
from diceoclock.play.bots import best_of
from diceoclock.play.game import Game

# A decision this near the best counts as best.
TOLERANCE = 1e-4
MISTAKES_SHOWN = 3

MainCause = Literal["gifts", "skill", "lucky", "unlucky", "lucky_flawless", "unlucky_flawless"]


class Weighed(NamedTuple):
    """A decision: what each move is worth, the best of them, and what the one made gave away."""

    values: dict[str, float]
    best: str
    cost: float


@dataclass(frozen=True)
class Step:
    """One move. `best` is None if it was forced. `worth` is each seat's expected result."""

    seat: int
    move: str
    best: str | None
    cost: float
    luck: tuple[float, ...]
    worth: tuple[float, ...]


@dataclass(frozen=True)
class Account:
    """One seat's game: result = start + luck - cost + gifts, or start - luck + cost in turns.

    `gifts` is what the other players' decisions gave this seat. Only a solo game can have `skill`,
    `luck_score` and `result_score`, and only one on a daily's dice has a `daily_score`.
    """

    start: float
    result: float
    luck: float
    cost: float
    gifts: float
    decisions: int
    best_decisions: int
    skill: int | None = None
    luck_score: int | None = None
    result_score: int | None = None
    daily_score: int | None = None

    @property
    def accuracy(self) -> float | None:
        """The share of unforced decisions that were best, if there were any."""
        return self.best_decisions / self.decisions if self.decisions else None

    @property
    def verdict(self) -> MainCause:
        """What had the largest effect on the result."""
        if self.result > self.start and self.gifts > max(self.cost, abs(self.luck)):
            return "gifts"
        lucky = self.luck >= 0
        if self.best_decisions == self.decisions:
            return "lucky_flawless" if lucky else "unlucky_flawless"
        return "skill" if self.cost > abs(self.luck) else "lucky" if lucky else "unlucky"


@dataclass(frozen=True)
class Review:
    unit: str
    exact: bool
    accounts: tuple[Account, ...]
    steps: tuple[Step, ...]

    def mistakes(self, seat: int) -> list[int]:
        """The step numbers of a seat's mistakes, the costliest first."""
        own = [n for n, step in enumerate(self.steps) if step.seat == seat]
        wrong = [n for n in own if self.steps[n].cost > TOLERANCE]
        return sorted(wrong, key=lambda n: -self.steps[n].cost)


def review(game: Game) -> Review:
    """The luck and the cost of a finished game, for every seat."""
    if not isinstance(game, Game):
        raise wrong_type("what to review", "a whole finished game", game)
    variant, strategy = game.variant, game.variant.solved
    if not game.reviewable:
        unseen = "real-dice entries leave out the rolls, so there is no review"
        raise DiceOClockError(unseen if game.over else "only a finished game has a review")
    first = game.position_at(0)
    sign = variant.direction(first)
    start = worth = strategy.worth(first, game.position)
    gifts = [0.0] * len(start)
    steps = []
    for before, move, after in game.steps():
        seat, legal = before.to_move or 0, before.legal()
        best, cost = None, 0.0
        if len(legal) > 1:
            _, best, cost = weigh(variant, before, legal, move)
        following = strategy.worth(after, game.position)
        if len(start) == 1:
            luck: tuple[float, ...] = (sign * (following[0] - worth[0]) + cost,)
        else:
            given = share_among_others(cost, seat, worth)
            gifts = [total + gift for total, gift in zip(gifts, given, strict=True)]
            given[seat] = -cost
            changes = zip(following, worth, given, strict=True)
            luck = tuple(sign * (new - old) - decided for new, old, decided in changes)
        steps.append(Step(seat, move, best, cost, luck, following))
        worth = following
    accounts = [_account(seat, start[seat], gifts[seat], steps) for seat in range(len(start))]
    costs = [step.cost for step in steps]
    if found := grades_of(variant, first, game.position, costs):
        score = daily_score(game.setup, game.position.result(0), found)
        accounts = [replace(accounts[0], **found._asdict(), daily_score=score)]
    return Review(unit_of(variant, first), strategy.exact(first), tuple(accounts), tuple(steps))


def weigh(variant: AnyVariant, position: Position, legal: tuple[str, ...], move: str) -> Weighed:
    values = variant.solved.values(position)
    best = best_of(legal, values, variant.direction(position))
    return Weighed(values, best, abs(values[best] - values[move]))


def grades_of(
    variant: AnyVariant, start: Position, end: Position, costs: Sequence[float], forgotten: int = 0
) -> grades.Grades | None:
    """None unless the game gives them. `end` lacks `forgotten` of the result."""
    grading = variant.grading if len(start.scores) == 1 else None
    yardstick = grading.yardstick(start, end) if grading else None
    if yardstick is None:
        return None
    cost, sign = sum(costs), variant.direction(start)
    flawless = max(costs, default=0.0) <= TOLERANCE
    result = variant.solved.worth(end, end)[0] + forgotten
    return grades.Grades(
        grades.FLAWLESS if flawless else grades.skill(cost, yardstick.halving_cost),
        grades.luck_score(result + sign * cost, yardstick.chances, sign),
        grades.result_score(round(result), yardstick.chances, sign),
    )


def daily_score(setup: Setup, result: Result, found: grades.Grades | None) -> int | None:
    """What a game would score as an unhinted daily on its date. None if it is no daily's."""
    daily = daily_with(setup)
    return (
        daily.score(result, (found.skill, found.result_score) if found else None) if daily else None
    )


def solo_account(game: Game) -> Account | None:
    """None unless the game is solo and has a review."""
    return review(game).accounts[0] if game.setup.solo and game.reviewable else None


def watchmaker_result(game: Game) -> Result | None:
    end = watchmaker_end(game)
    return end.result(0) if end else None


def watchmaker_end(game: Game) -> Position | None:
    """Where best play ends on a solo game's dice, not knowing them. None if it is not solved."""
    strategy = game.variant.strategy
    if strategy is None:
        return None
    rival = Game(game.setup)
    sign = game.variant.direction(rival.position)
    rival.play_on(lambda position, legal: best_of(legal, strategy.values(position), sign))
    return rival.position


def _account(seat: int, start: float, gifts: float, steps: list[Step]) -> Account:
    costs = [step.cost for step in steps if step.seat == seat and step.best]
    return Account(
        start=start,
        result=steps[-1].worth[seat],
        luck=sum(step.luck[seat] for step in steps),
        cost=sum(costs),
        gifts=gifts,
        decisions=len(costs),
        best_decisions=sum(cost <= TOLERANCE for cost in costs),
    )
