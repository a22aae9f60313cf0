"""Calls for finding the results in a chat. The work is done in slices, between other calls."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import Cause, DiceOClockError
from diceoclock.league.results import SharedResult, shared_result
from diceoclock.sharing.chat import find_results

_PROBLEMS_SHOWN = 50


class ChatProblem(TypedDict):
    line: int
    cause: Cause


class ChatSlice(TypedDict):
    # The results found in this slice. Each has its place in the whole chat as `received`.
    results: Sequence[SharedResult]
    # The share of the chat that has been read, from 0 to 1.
    done: float
    finished: bool
    # Once finished: the first problems, and how many there are.
    problems: Sequence[ChatProblem]
    problem_count: int


_chats: dict[str, list[str]] = {}


@call
def add_text(chat: str, text: str) -> None:
    """Appends to the chat with this name, which starts out empty."""
    _chats.setdefault(chat, []).append(text)


@call
def read_slice(chat: str, pieces: int) -> ChatSlice:
    """Reads on. `pieces` is the number of texts added, which shows a restarted engine."""
    if len(_chats.get(chat, [])) != pieces:
        raise DiceOClockError("the engine was restarted while it read the chat")
    findings = find_results("".join(_chats[chat]))
    found = enumerate(findings.results.items())
    return {
        "results": [shared_result(code, shared, place) for place, (code, shared) in found],
        "done": 1,
        "finished": True,
        "problems": [
            {"line": p.line, "cause": p.cause} for p in findings.problems[:_PROBLEMS_SHOWN]
        ],
        "problem_count": len(findings.problems),
    }


@call
def forget(chat: str) -> None:
    _chats.pop(chat, None)
