"""Calls for finding the results in a chat. The work is done in slices, between other calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import Cause, DiceOClockError
from diceoclock.league.results import SharedResult, shared_result
from diceoclock.sharing.chat import ChatReader

_PROBLEMS_SHOWN = 50
# About 25 ms in Pyodide.
_SLICE_WORK = 650_000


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


@dataclass
class _Chat:
    reader: ChatReader = field(default_factory=ChatReader)
    pieces: int = 0
    results_given: int = 0


_chats: dict[str, _Chat] = {}


@call
def add_text(chat: str, text: str) -> None:
    """Appends to the chat with this name, which starts out empty."""
    state = _chats.setdefault(chat, _Chat())
    state.reader.add(text)
    state.pieces += 1


@call
def read_slice(chat: str, pieces: int) -> ChatSlice:
    """Reads on. `pieces` is the number of texts added, which shows a restarted engine."""
    state = _chats.get(chat) or _Chat()
    if state.pieces != pieces:
        raise DiceOClockError("the engine was restarted while it read the chat")
    reader = state.reader
    found = enumerate(reader.read(_SLICE_WORK), state.results_given)
    results = [shared_result(code, shared, place) for place, (code, shared) in found]
    state.results_given += len(results)
    return {
        "results": results,
        "done": reader.done,
        "finished": reader.finished,
        "problems": [{"line": p.line, "cause": p.cause} for p in reader.problems[:_PROBLEMS_SHOWN]],
        "problem_count": reader.problem_count,
    }


@call
def forget(chat: str) -> None:
    _chats.pop(chat, None)
