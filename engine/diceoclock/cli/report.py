"""A game as JSON or as English."""

from diceoclock.analysis.advice import CHANCE, Advice, advice_at
from diceoclock.analysis.review import MISTAKES_SHOWN, review, watchmaker_result
from diceoclock.analysis.rounding import rounded_cost, rounded_figures
from diceoclock.core.protocol import AnyVariant, result_text
from diceoclock.dailies import daily_of
from diceoclock.league.messages import game_text
from diceoclock.play.game import Game
from diceoclock.sharing.code import SharedGame, write_code
from diceoclock.sharing.link import link


def position_json(game: Game) -> dict[str, object]:
    position = game.position
    return {
        "scores": position.scores,
        "to_move": position.to_move,
        "over": game.over,
        "winner": position.winner,
        "legal": position.legal(),
        **({"left": game.left} if game.left else {}),
        **position.report(),
    }


def label_json(shared: SharedGame) -> dict[str, object]:
    """What a code says besides its moves."""
    sender = {"player": shared.player, "nickname": shared.nickname}
    return {
        "variant": shared.game.variant.name,
        "date": shared.date,
        **{name: value for name, value in sender.items() if value},
        **dict.fromkeys(_marks(shared), True),
    }


def result_line(shared: SharedGame) -> str:
    who = shared.nickname or f"Player {shared.player:06X}"
    result = result_text(shared.game.position.result(0))
    marks = "".join(f" ({mark})" for mark in _marks(shared))
    return f"{shared.date or 'challenge'}  {shared.game.variant.name}  {result}{marks}  {who}"


def _marks(shared: SharedGame) -> list[str]:
    return [mark for mark in ("hinted", "late", "practice") if getattr(shared, mark)]


def review_json(game: Game) -> dict[str, object]:
    found = review(game)
    accounts = [vars(account) | {"accuracy": account.accuracy} for account in found.accounts]
    return {"unit": found.unit, "exact": found.exact, "accounts": accounts}


def amount_text(amount: float, unit: str) -> str:
    return f"{amount:.2%} to win" if unit == CHANCE else f"{amount:.4f} {unit}"


def advice_text(variant: AnyVariant, advice: Advice) -> str:
    lines = [f"  {move}: {amount_text(v, advice.unit)}" for move, v in advice.values.items()]
    why = f" {variant.wording.tell(advice.reason)}" if advice.reason else ""
    return "\n".join(
        [f"Best{'' if advice.exact else ' (an estimate)'}: {advice.best}.{why}", *lines]
    )


def review_text(game: Game, date: str | None, nickname: str = "") -> str:
    found = review(game)
    lines = ["Review" + ("" if found.exact else " (an estimate)")]

    unit = "%" if found.unit == CHANCE else f" {found.unit}"
    for seat, account in enumerate(found.accounts):
        costs = [found.steps[number].cost for number in found.mistakes(seat)]
        shown = rounded_figures(account, costs, found.unit, game.variant.direction(game.position))
        departure = game.departure_of(seat)
        saw_leaving = any(move.startswith("leave:") for move in game.moves[:departure])
        others = "the others' mistakes" + " and leaving" * saw_leaving
        gifts = "" if game.setup.solo else f", {others} {shown['gifts']:+}{unit}"
        # A solo game to points is not solved, so it has no expected result to show.
        known = found.exact or not game.setup.solo
        expected = f"expected {shown['start']}{unit}, " if known else ""
        lines.append(
            f"{nickname or game.name_of(seat)}: {expected}luck worth "
            f"{shown['luck']:+}{unit}, decisions cost {shown['cost']}{unit}{gifts}; "
            f"{account.best_decisions} of {account.decisions} decisions were best."
        )
        if departure is not None:
            lines.append(f"  That is until move {departure + 1}, {game.moves[departure]}.")
        if account.skill is not None:
            lines.append(f"Skill {account.skill}, luck {account.luck_score}.")
            daily = f" As an unhinted daily on its date it scores {account.daily_score}."
            lines.append(
                f"Result score {account.result_score}." + daily * (account.daily_score is not None)
            )
        for number in found.mistakes(seat)[:MISTAKES_SHOWN]:
            step = found.steps[number]
            reason = advice_at(game.variant, game.position_at(number), step.move).reason
            cost = rounded_cost(step.cost, found.unit) * (100 if found.unit == CHANCE else 1)
            lines.append(
                f"  Move {number + 1}: {step.best} beats {step.move} by {round(cost, 4)}{unit}. "
                + (game.variant.wording.tell(reason) if reason else "")
            )
    if date and (rival := watchmaker_result(game)):
        lines.append(f"The Watchmaker, on the same dice: {result_text(rival)}.")
        lines.append(f"Best possible: {result_text(daily_of(game.setup, date).par(date))}.")
    return "\n".join(lines)


def share_text(shared: SharedGame, site: str) -> str:
    game, variant = shared.game, shared.game.variant
    result = result_text(game.position.result(0))
    if shared.date and (rival := watchmaker_result(game)):
        verb = "took" if variant.lower_is_better else "scored"
        result += f"; the Watchmaker {verb} {rival[variant.measure]}"
        own = game.position.result(0)
        # Without the numbers that decided, it would read as a tie.
        if rival[variant.measure] == own[variant.measure] and rival != own:
            result += f" ({result_text({k: n for k, n in rival.items() if k != variant.measure})})"
    name = variant.name if variant.collection else variant.title or variant.game
    title = ["Dice O'Clock", name, shared.date]
    marks = ["with hints" * shared.hinted, "played late" * shared.late]
    lines = [" · ".join(filter(None, parts)) for parts in (title, [result, *marks])]
    code = write_code(shared)
    return game_text(shared, lines, link(site, [code]) if code else "")
