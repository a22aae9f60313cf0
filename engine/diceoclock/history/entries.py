"""What the screens need of a game in the player's history. It can always be made again."""

from typing import NotRequired, TypedDict, cast

from diceoclock.core.errors import DiceOClockError
from diceoclock.history.copies import CountedGame, as_shared, is_second_copy
from diceoclock.history.seatings import Seating, seating_of
from diceoclock.history.summary import Summary, summarise
from diceoclock.league.grading import Replay, best_replay
from diceoclock.league.results import SharedResult, replayed, result_fact
from diceoclock.play.record import PRACTICE, Record, read_record
from diceoclock.play.state import Progress, progress_of
from diceoclock.sharing.code import write_code


class HistoryEntry(TypedDict):
    """All are None for a record that cannot be read."""

    summary: Summary | None
    progress: Progress | None
    # For the friends' tables. None if the game has no code, or is a second play of its dice.
    result: SharedResult | None
    # Of a game in which somebody has a name.
    seating: NotRequired[Seating]


def entry_of(game: CountedGame, me: int, graded: bool) -> HistoryEntry:
    try:
        record = read_record(game["record"])
    except DiceOClockError:
        return {"summary": None, "progress": None, "result": None}
    entry = _entry(game, record, me, graded)
    if seating := seating_of(record):
        entry["seating"] = seating
    return entry


def _entry(game: CountedGame, record: Record, me: int, graded: bool) -> HistoryEntry:
    if not record.game.over:
        return {"summary": None, "progress": progress_of(record), "result": None}
    summary = summarise(record, graded)
    code = None if _is_second_play(record) else write_code(as_shared(game, record, me, ""))
    if code is None:
        return {"summary": summary, "progress": None, "result": None}
    replay: Replay = {
        "result": record.game.position.result(0),
        "skill": summary.get("skill"),
        "luck_score": summary.get("luck_score"),
        "result_score": summary.get("result_score"),
        "daily_score": summary.get("daily_score"),
    }
    fact = result_fact(code, record.started)
    result = cast(SharedResult, {**fact, **replayed(code, replay, graded)})
    result["source"] = "restored" if game["code"] else record.mode
    if graded and record.date and (best := best_replay(record.game)):
        result["watchmaker"] = best
    if record.series:
        result["series"] = record.series
    return {"summary": summary, "progress": None, "result": result}


def _is_second_play(record: Record) -> bool:
    return record.mode == PRACTICE or is_second_copy(record)
