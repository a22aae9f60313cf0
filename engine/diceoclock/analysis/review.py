"""Tells luck from skill: what the rolls changed, and what the decisions gave away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from diceoclock.analysis import grades
from diceoclock.analysis.advice import unit_of
from diceoclock.core.contract import Result
from diceoclock.core.departures import is_departure, leavers_of, read_departure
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
    """One move. `worth` is each seat's expected result.

    `best` is None if it was forced, a departure, or the move of a bot that took the seat.
    """

    seat: int
    move: str
    best: str | None
    cost: float
    luck: tuple[float, ...]
    worth: tuple[float, ...]


@dataclass(frozen=True)
class Account:
    """One seat's game: result = start + luck - cost + gifts, or start - luck + cost in turns.

    `gifts` is what the other players' decisions gave this seat, their leaving included. A person
    who departs has their chance at that moment as the `result`. Only a solo game can have `skill`,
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
    seats = range(len(start))
    # By seat. Each stops changing once the seat's person has departed.
    gifts, results = [0.0] * len(start), list(start)
    departed: set[int] = set()
    steps = []
    for before, move, after in game.steps():
        seat, legal = before.to_move or 0, before.legal()
        following = strategy.worth(after, game.position)
        changes = [sign * (new - old) for new, old in zip(following, worth, strict=True)]
        best, cost = None, 0.0
        if is_departure(move) and move not in legal:
            seat, given = read_departure(move).seat, changes
            departed.add(seat)
        else:
            if len(legal) > 1:
                _, best, cost = weigh(variant, before, legal, move)
            given = _given(before, cost, worth)
        if seat in departed:
            best, cost = None, 0.0
        for own in seats:
            if own not in departed:
                gifts[own] += given[own] if own != seat else 0.0
                results[own] = following[own]
        luck = tuple(0.0 if own in departed else changes[own] - given[own] for own in seats)
        steps.append(Step(seat, move, best, cost, luck, following))
        worth = following
    accounts = [_account(own, start[own], results[own], gifts[own], steps) for own in seats]
    costs = [step.cost for step in steps]
    if found := grades_of(variant, first, game.position, costs):
        score = daily_score(game.setup, game.position.result(0), found)
        accounts = [replace(accounts[0], **found._asdict(), daily_score=score)]
    return Review(unit_of(variant, first), strategy.exact(first), tuple(accounts), tuple(steps))


def _given(position: Position, cost: float, worth: Sequence[float]) -> list[float]:
    """By seat, what the mover's decision changed: its cost goes to the others who have not left."""
    seat = position.to_move or 0
    if len(worth) == 1:
        return [-cost]
    given = share_among_others(cost, seat, worth, leavers_of(position))
    given[seat] = -cost
    return given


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


def _account(seat: int, start: float, result: float, gifts: float, steps: list[Step]) -> Account:
    costs = [step.cost for step in steps if step.seat == seat and step.best]
    return Account(
        start=start,
        result=result,
        luck=sum(step.luck[seat] for step in steps),
        cost=sum(costs),
        gifts=gifts,
        decisions=len(costs),
        best_decisions=sum(cost <= TOLERANCE for cost in costs),
    )
