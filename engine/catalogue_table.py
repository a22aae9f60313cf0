"""The catalogue's table in docs/rules.md."""

import re
from functools import cache
from pathlib import Path

from diceoclock.games.clock.catalogue import SHELVES
from diceoclock.games.clock.rules import WATCH_PREFIX, Rules
from diceoclock.games.clock.solo import expected_turns
from diceoclock.games.clock.solved import turns_left
from diceoclock.games.clock.watch_wording import rules_text

PAGE = Path(__file__).parent.parent / "docs" / "rules.md"
NUMBERS = (10, 15, 20, 25, 30, 40)
_HEADER = "| shelf | NAME | rules | turns | stop at 20 | best number |\n|---|---|---|---|---|---|\n"


@cache
def extra_turns(rules: Rules, enough: int) -> float:
    """How much longer than best play it takes to stop at this bank, as a share."""
    return expected_turns(rules, lambda _, turn: turn.bank >= enough) / turns_left(rules, 0) - 1


def table() -> str:
    rows = (
        f"| {number} | {rules.name.removeprefix(WATCH_PREFIX)} | {rules_text(rules)} "
        f"| {turns_left(rules, 0):.1f} | {extra_turns(rules, 20):+.0%} "
        f"| {min(extra_turns(rules, enough) for enough in NUMBERS):+.0%} |\n"
        for number, shelf in enumerate(SHELVES, 1)
        for rules in shelf
    )
    return _HEADER + "".join(rows)


def write_table() -> None:
    page = re.sub(rf"{re.escape(_HEADER)}(\|.*\n)*", table(), PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")
