"""Calendar dates as `YYYY-MM-DD`. The engine has no clock: callers say what day it is."""

import re
from datetime import date

from diceoclock.core.errors import BadSetup, quoted, wrong_type

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
LAST_DAY = date.max.toordinal()


def day_number(text: str) -> int:
    """Days counted from 0001-01-01, which is day 1 and a Monday."""
    try:
        if _ISO_DATE.fullmatch(text):
            return date.fromisoformat(text).toordinal()
    except ValueError:
        pass
    raise BadSetup(f"{quoted(text)} is not a calendar date written as YYYY-MM-DD")


def date_text(given: object) -> str:
    if isinstance(given, date):
        return day_text(given.toordinal())
    if not isinstance(given, str):
        raise wrong_type("a date", "a datetime.date, or text such as '2027-01-31'", given)
    day_number(given)
    return given


def day_text(number: int) -> str:
    if not 1 <= number <= LAST_DAY:
        raise BadSetup(f"day {number} is outside the calendar")
    return date.fromordinal(number).isoformat()


def week_of(day: str) -> list[str]:
    """Monday to Sunday around a date."""
    number = day_number(day)
    monday = number - (number - 1) % 7
    return [day_text(monday + offset) for offset in range(7)]
