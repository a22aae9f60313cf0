"""The page's way into the engine: one JSON request in, one JSON answer out.

The page and the wheel ship together, so these calls are not part of the public API.
"""

import json
from importlib import import_module
from typing import TypedDict

# What a move needs is loaded at start-up, and each other module at its first call.
from diceoclock.api import play  # noqa: F401
from diceoclock.api.registry import CALLS
from diceoclock.core.errors import Cause, DiceOClockError
from diceoclock.core.fields import dump


class Refusal(TypedDict):
    cause: Cause
    message: str
    line: int | None


def handle(request: str) -> str:
    """`{"call", "args"}` gives `{"value"}`, or `{"error"}` with a `Refusal`."""
    asked = json.loads(request)
    if asked["call"] not in CALLS:
        import_module(f"{__name__}.{asked['call'].partition('.')[0]}")
    try:
        return dump({"value": CALLS[asked["call"]](**asked["args"])})
    except DiceOClockError as error:
        refusal: Refusal = {"cause": error.cause, "message": str(error), "line": error.line}
        return dump({"error": refusal})


def handle_to_bytes(request: str) -> bytes:
    """Pyodide builds a JavaScript string letter by letter, which takes 30 bytes for each."""
    return handle(request).encode()
