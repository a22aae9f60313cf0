"""A watch as plain text. Its twists have other names than those of classic Clock."""

from collections.abc import Iterable
from itertools import groupby

from diceoclock.core.contract import Event
from diceoclock.games.clock import wording
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import Rules
from diceoclock.games.clock.wording import mark as mark

_SENTENCES = wording.SENTENCES | {
    "fatal_one": "Hour {face} is fatal: a bank of {lost} is lost.",
    "doubled": "Doubled: {face} counts as {worth}.",
    "half_circle": "A bonus of {bonus}.",
    "finished": "{total} finishes!",
    "jumped": "A ladder: {total} becomes {score}.",
}


def tell(event: Event) -> str:
    return _SENTENCES[str(event["type"])].format_map(event)


def picture(position: ClockPosition) -> str:
    return f"{wording.picture(position)}\nRules: {rules_text(position.rules)}."


def rules_text(rules: Rules) -> str:
    """The finish, and each twist."""
    ends = {None: f"{rules.target} or more", 0: f"exactly {rules.target}"}
    finish = ends.get(rules.window) or f"{rules.target} to {rules.target + (rules.window or 0)}"
    twists = {
        "fatal": "" if rules.fatal == {1} else _listed(rules.fatal) or "none",
        "doublers": _listed(rules.doublers),
        "bonus": ", ".join(f"{own} on roll {n}" for n, own in enumerate(rules.bonuses, 1) if own),
        "a": "spare" * rules.spare,
        "twin": str(rules.twin or ""),
        "minus": _listed(rules.minus),
        "ladders": ", ".join(f"{foot} to {top}" for foot, top in rules.ladders),
        "barred": _stretches(rules.barred),
    }
    return "; ".join([f"finish on {finish}", *(f"{a} {b}" for a, b in twists.items() if b)])


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(numbers)))


def _stretches(totals: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(totals)), lambda pair: pair[1] - pair[0])
    found = ([total for _, total in run] for _, run in runs)
    return ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in found)
