"""The page's door: one JSON request in, one JSON answer out.

The page and the wheel ship together, so these calls are not part of the public API.
"""

import json
from importlib import import_module

# What a move needs is loaded at start-up, and every other module when it is first called.
from diceoclock.api import table  # noqa: F401
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.fields import dump

_CALLS_BY_MODULE = {
    "api": "ping",
    "api.table": "new_game new_daily new_practice rematch open_game move undo",
    "api.coaching": "hint review review_step luck_and_cost",
    "api.league": "share share_table scan new_challenge standings week_table head_to_head "
    "friends own_devices edit_roster",
    "api.keeping": "wrap_up export_backup plan_import restore_days",
    "history.stats": "digest statistics",
    "history.fairness": "fairness",
    "history.spreadsheet": "history_csv",
}
CALLS = {call: module for module, calls in _CALLS_BY_MODULE.items() for call in calls.split()}


def ping() -> bool:
    return True


def handle(request: str) -> str:
    """`{"call", "args"}` gives `{"value"}`, or `{"error"}` with its cause."""
    asked = json.loads(request)
    call = getattr(import_module(f"diceoclock.{CALLS[asked['call']]}"), asked["call"])
    try:
        return dump({"value": call(**asked["args"])})
    except DiceOClockError as error:
        line = getattr(error, "line", None)
        return dump({"error": {"cause": error.cause, "message": str(error), "line": line}})
