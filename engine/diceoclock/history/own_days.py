"""Dailies restored from the results of the player's other devices, and giving them back."""

from collections.abc import Container

from diceoclock.core.errors import DiceOClockError
from diceoclock.core.fields import load_object, required
from diceoclock.history.backup import GameEntry
from diceoclock.history.copies import is_restored, restored_record
from diceoclock.history.merging import entry_of
from diceoclock.league.results import SharedResult, moves_checksum
from diceoclock.play.record import read_record
from diceoclock.sharing.code import read_code


def day_from(result: SharedResult, stored: str | None) -> GameEntry | None:
    """None for a result that is no daily, or that would change nothing."""
    if result["date"] is None or result["practice"] or _already_holds(stored, result):
        return None
    return entry_of(restored_record(read_code(result["code"]), result["date"]))


def restored_from(text: str, plays: Container[int]) -> bool:
    """Whether a record came from the code of one of these games, and was not played here."""
    try:
        record = read_record(text)
    except DiceOClockError:
        return False
    return is_restored(record) and moves_checksum(record.game.moves) in plays


def _already_holds(stored: str | None, result: SharedResult) -> bool:
    """Compares without replaying, since nearly every own result is of a game stored here."""
    try:
        fields = load_object(stored or "", "the record")
        same_moves = moves_checksum(required(fields, "moves", str).split()) == result["play"]
    except DiceOClockError:
        return False
    on_time = fields.get("started_on") == result["date"]
    hinted = fields.get("hinted") is True
    return same_moves and (on_time or result["late"]) and (hinted or not result["hinted"])
