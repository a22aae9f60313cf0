"""Calls for hints and reviews."""

from dataclasses import asdict
from functools import lru_cache

from diceoclock.analysis import review as reviews
from diceoclock.analysis.advice import advice_at, advise
from diceoclock.api import open_games
from diceoclock.api.table import moment_of, table_of
from diceoclock.core.fields import Json
from diceoclock.core.protocol import ROLL
from diceoclock.play.daily import par
from diceoclock.play.game import Game
from diceoclock.play.record import setup_json
from diceoclock.sharing.code import read_code

_MISTAKES_SHOWN = 3


def hint(record: str) -> Json:
    """The advice, with the table marked as hinted, which is saved before the advice is shown."""
    opened = open_games.take(record)
    advice = advise(opened.game)
    opened.hinted = True
    return {"advice": asdict(advice), "table": table_of(opened)}


def review(source: Json) -> Json:
    """`source` holds a `record`, or a friend's `code`."""
    game, date = _finished_game(source)
    found = reviews.review(game)
    accounts: list[Json] = [
        asdict(account)
        | {
            "accuracy": account.accuracy,
            "verdict": account.verdict,
            "mistakes": found.mistakes(seat),
        }
        for seat, account in enumerate(found.accounts)
    ]
    for account in accounts:
        account["costliest"] = [_step(game, n) for n in account["mistakes"][:_MISTAKES_SHOWN]]
    return {
        "game": game.variant.game,
        "setup": setup_json(game.setup),
        "date": date,
        "unit": found.unit,
        "exact": found.exact,
        "results": [game.position.result(seat) for seat in range(len(accounts))],
        "accounts": accounts,
        "steps": [{"worth": step.worth, "luck": step.luck} for step in found.steps],
        "par": par(game.variant.game, date) if date else None,
        "watchmaker": reviews.watchmaker_result(game) if date else None,
    }


def review_step(source: Json, number: int) -> Json:
    return _step(_finished_game(source)[0], number)


@lru_cache(maxsize=512)
def luck_and_cost(code: str) -> Json:
    account = reviews.review(read_code(code).game).accounts[0]
    return {"luck": account.luck, "cost": account.cost}


def _step(game: Game, number: int) -> Json:
    before = game.position_at(number)
    written = game.moves[number]
    move = written if written in before.legal() else ROLL
    advice = advice_at(game.variant, before, move) if len(before.legal()) > 1 else None
    cost = advice.margin if advice and advice.best != move else 0.0
    return {
        "number": number,
        "move": move,
        "before": moment_of(before),
        "after": moment_of(before.play(written)),
        "advice": advice and asdict(advice),
        "cost": cost if cost > reviews.TOLERANCE else 0.0,
    }


def _finished_game(source: Json) -> tuple[Game, str | None]:
    found = read_code(source["code"]) if "code" in source else open_games.borrow(source["record"])
    return found.game, found.date
