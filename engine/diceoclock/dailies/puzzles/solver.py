"""Adds the days up to `LAST_DAY` to the answer key. It is not in the wheel."""

from pathlib import Path

from diceoclock.core.dates import day_number, day_text
from diceoclock.core.fields import dump
from diceoclock.dailies.puzzles import DAILY
from diceoclock.dailies.puzzles.answer_key import FILE, FIRST_DAY, searched, shipped
from diceoclock.dailies.puzzles.five import COUNT

LAST_DAY = day_number("2040-12-31")


def extended_key(last_day: int) -> bytes:
    """A date's puzzles never change, so the days that the file has are not searched again."""
    choices, places = list(shipped()[0]), bytearray(shipped()[1])
    for day in range(FIRST_DAY + len(places) // COUNT, last_day + 1):
        for number in range(COUNT):
            choice = searched(DAILY.seed(day_text(day)), number)
            if choice not in choices:
                choices.append(choice)
            places.append(choices.index(choice))
    return dump(choices).encode() + b"\n" + places


def write_key() -> int:
    return Path(__file__).with_name(FILE).write_bytes(extended_key(LAST_DAY))
