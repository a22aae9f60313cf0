"""Calls for hints and reviews."""

from collections.abc import Sequence
from typing import TypedDict, final

from diceoclock.analysis import review as reviews
from diceoclock.analysis.advice import Advice, advice_at, advise
from diceoclock.analysis.remark import remarked_step
from diceoclock.analysis.rounding import Figures, rounded_cost, rounded_figures
from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.core.contract import DailyId, GameId, Reason, Result, Unit
from diceoclock.core.departures import is_departure, read_departure
from diceoclock.core.protocol import move_name
from diceoclock.dailies import daily_of
from diceoclock.play.game import Game
from diceoclock.play.record import SetupJson, setup_json
from diceoclock.play.state import GameState, Scene, scene_of
from diceoclock.sharing.code import read_code

# Two moves this close differ only by rounding.
_EQUAL = 1e-9


class AdviceJson(TypedDict):
    best: str
    margin: float
    unit: Unit
    exact: bool
    # Whether another move is just as good.
    equal: bool
    reason: Reason | None


class Hint(TypedDict):
    advice: AdviceJson
    # Marked as hinted. The page saves it before it shows the advice.
    state: GameState


@final
class OwnGame(TypedDict):
    record: str


@final
class FriendsGame(TypedDict):
    code: str


class ReviewStep(TypedDict):
    number: int
    move: str
    # Who made it, and the bot that did so if one had taken that seat.
    seat: int
    stand_in: str | None
    before: Scene
    after: Scene
    advice: AdviceJson | None
    # Rounded as it is printed.
    cost: float


class AccountJson(TypedDict):
    start: float
    result: float
    figures: Figures
    decisions: int
    best_decisions: int
    accuracy: float | None
    skill: int | None
    luck_score: int | None
    result_score: int | None
    daily_score: int | None
    verdict: reviews.MainCause
    # The step by which the seat's person departed. The account ends before it.
    departure: int | None
    # Step numbers, the costliest first.
    mistakes: Sequence[int]
    costliest: Sequence[ReviewStep]


class StepWorth(TypedDict):
    """By seat: the expected result after a move, and how much of its change was luck."""

    worth: Sequence[float]
    luck: Sequence[float]


class ReviewJson(TypedDict):
    game: GameId
    setup: SetupJson
    own_seat: int | None
    daily: DailyId | None
    date: str | None
    unit: Unit
    exact: bool
    results: Sequence[Result]
    left: Sequence[int]
    accounts: Sequence[AccountJson]
    steps: Sequence[StepWorth]
    par: Result | None
    watchmaker: Result | None
    # On a watch: the player's decision that best shows its idea. With a cost, it was a mistake.
    remark: ReviewStep | None


@call
def hint(record: str) -> Hint:
    opened = open_games.for_changing(record)
    advice = advise(opened.game)
    opened.hinted = True
    return {"advice": _advice_json(advice), "state": open_games.changed(opened)}


@call
def review(source: OwnGame | FriendsGame) -> ReviewJson:
    game, date = finished_game(source)
    found = reviews.review(game)
    daily = daily_of(game.setup, date) if date else None
    remarked = remarked_step(game, found)
    return {
        "game": game.variant.game,
        "setup": setup_json(game.setup),
        "own_seat": game.setup.own_seat,
        "daily": daily.name if daily else None,
        "date": date,
        "unit": found.unit,
        "exact": found.exact,
        "results": game.results,
        "left": game.left,
        "accounts": [_account_json(game, found, seat) for seat in range(len(found.accounts))],
        "steps": [{"worth": step.worth, "luck": step.luck} for step in found.steps],
        "par": daily.par(date) if daily and date else None,
        "watchmaker": reviews.watchmaker_result(game) if date else None,
        "remark": None if remarked is None else _step(game, remarked),
    }


@call
def review_step(source: OwnGame | FriendsGame, number: int) -> ReviewStep:
    return _step(finished_game(source)[0], number)


def _advice_json(advice: Advice) -> AdviceJson:
    return {
        "best": advice.best,
        "margin": advice.margin,
        "unit": advice.unit,
        "exact": advice.exact,
        "equal": advice.margin <= _EQUAL,
        "reason": advice.reason if advice.margin > _EQUAL else None,
    }


def _account_json(game: Game, found: reviews.Review, seat: int) -> AccountJson:
    account, mistakes = found.accounts[seat], found.mistakes(seat)
    costs, sign = [found.steps[n].cost for n in mistakes], game.variant.direction(game.position)
    return {
        "start": account.start,
        "result": account.result,
        "figures": rounded_figures(account, costs, found.unit, sign),
        "decisions": account.decisions,
        "best_decisions": account.best_decisions,
        "accuracy": account.accuracy,
        "skill": account.skill,
        "luck_score": account.luck_score,
        "result_score": account.result_score,
        "daily_score": account.daily_score,
        "verdict": account.verdict,
        "departure": game.departure_of(seat),
        "mistakes": mistakes,
        "costliest": [_step(game, number) for number in mistakes[: reviews.MISTAKES_SHOWN]],
    }


def _step(game: Game, number: int) -> ReviewStep:
    before, written = game.position_at(number), game.moves[number]
    move = move_name(before, written)
    after, mover = before.play(written), before.to_move or 0
    own = game.is_own_move(mover, number)
    departs = not own and is_departure(written)
    advice = advice_at(game.variant, before, move) if own and len(before.legal()) > 1 else None
    cost = advice.margin if advice and advice.best != move else 0.0
    return {
        "number": number,
        "move": move,
        "seat": read_departure(written).seat if departs else mover,
        "stand_in": None if own or departs else game.bots[mover],
        "before": scene_of(before),
        "after": scene_of(after),
        "advice": _advice_json(advice) if advice else None,
        "cost": rounded_cost(cost, advice.unit) if advice and cost > reviews.TOLERANCE else 0.0,
    }


def finished_game(source: OwnGame | FriendsGame) -> tuple[Game, str | None]:
    found = (
        read_code(source["code"]) if "code" in source else open_games.for_reading(source["record"])
    )
    return found.game, found.date
