"""The page's door: one JSON request in, one JSON answer out.

The page and the wheel ship together, so these calls are not part of the public API.
"""

import json
from collections.abc import Callable

from diceoclock.api import coaching, keeping, league, table
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.fields import dump

CALLS: dict[str, Callable[..., object]] = {
    "ping": lambda: True,
    **table.CALLS,
    **coaching.CALLS,
    **league.CALLS,
    **keeping.CALLS,
}


def handle(request: str) -> str:
    """`{"call", "args"}` gives `{"value"}`, or `{"error"}` with its cause."""
    asked = json.loads(request)
    try:
        return dump({"value": CALLS[asked["call"]](**asked["args"])})
    except DiceOClockError as error:
        line = getattr(error, "line", None)
        return dump({"error": {"cause": error.cause, "message": str(error), "line": line}})
