"""Calls for finding the results in a chat. The work is done in slices, between other calls."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import Cause, DiceOClockError
from diceoclock.league.hearsay import Mention, mentions, series_marks
from diceoclock.league.results import SharedResult, shared_result
from diceoclock.play.record import SeriesMark
from diceoclock.sharing.chat import ChatReader

_PROBLEMS_SHOWN = 50
# About 25 ms in Pyodide.
_SLICE_WORK = 650_000


class ChatProblem(TypedDict):
    line: int
    cause: Cause


class ChatSlice(TypedDict):
    # The results found in this slice. The page fills in `received`.
    results: Sequence[SharedResult]
    # The share of the chat that has been read, from 0 to 1.
    done: float
    finished: bool
    # Once finished: the first problems, and how many there are.
    problems: Sequence[ChatProblem]
    problem_count: int
    # Once finished: what the links' postscripts say. The marks are by the start of the seed.
    mentions: Sequence[Mention]
    marks: dict[str, SeriesMark]


_chats: dict[str, ChatReader] = {}


@call
def add_text(chat: str, text: str) -> None:
    """Appends to the chat with this name, which starts out empty."""
    _chats.setdefault(chat, ChatReader()).add(text)


@call
def read_slice(chat: str, pieces: int) -> ChatSlice:
    """Reads on. `pieces` is the number of texts added, which shows a restarted engine."""
    reader = _chats.get(chat) or ChatReader()
    if reader.pieces != pieces:
        raise DiceOClockError("the engine was restarted while it read the chat")
    results = [shared_result(code, shared, 0) for code, shared in reader.read(_SLICE_WORK)]
    postscripts = reader.postscripts.values() if reader.finished else ()
    return {
        "results": results,
        "done": reader.done,
        "finished": reader.finished,
        "problems": [{"line": p.line, "cause": p.cause} for p in reader.problems[:_PROBLEMS_SHOWN]],
        "problem_count": reader.problem_count,
        "mentions": [mention for own in postscripts for mention in mentions(own)],
        "marks": {seed: m for own in postscripts for seed, m in series_marks(own).items()},
    }


@call
def forget(chat: str) -> None:
    _chats.pop(chat, None)
