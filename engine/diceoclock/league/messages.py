"""The texts that a player posts. The caller gives the words, in the player's language.

Names in those words are `marked`, and come out plain.
To fit a limit a grid is shortened or a table is split. A code is never cut.

The day's limits hold in every language for games of up to 100 turns, a nickname of 24 bytes, six
own devices and a site address of 50 characters. They are in code points, and those of tables and
series in UTF-16 units. A month and all time are posted with the site's plain address, and no codes.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict, TypeVar

from diceoclock.analysis.review import solo_account
from diceoclock.league.scoring import counted_score
from diceoclock.sharing import grid
from diceoclock.sharing.code import SharedGame
from diceoclock.sharing.plain import plain_line

GAME_LIMIT = 280
# By the number of dailies played. The last holds for any more.
DAY_LIMITS = (GAME_LIMIT, 500, 500, 600)
# What every chat app takes, and what Telegram does.
MESSAGE_LIMIT = 2000
WEEK_LIMIT = 4096
# Enough for an answer and a revenge, also when two revenges have crossed.
_LEGS_TOLD = 3
# Some apps count in UTF-16, in which most emoji take two units.
_COUNTED_TWICE = re.compile("[\U00010000-\U0010ffff]")

_Item = TypeVar("_Item")


def grades_text(shared: SharedGame) -> str:
    """Skill and luck, or nothing for a hinted game and for practice."""
    aided = shared.hinted or shared.practice
    account = None if aided else solo_account(shared.game)
    if account is None or account.skill is None:
        return ""
    return f"🧠{account.skill} 🍀{account.luck_score}"


def lines_text(lines: Sequence[str], link: str) -> str:
    return "\n".join([*map(plain_line, lines), link])


def game_text(shared: SharedGame, lines: Sequence[str], link: str) -> str:
    """The lines, then the emoji line and the link."""
    text = list(map(plain_line, lines))
    ending = [link] if link else []
    if shared.game.setup.solo:
        room = GAME_LIMIT - len("\n".join([*text, "", *ending]))
        text.append(grid.line(grid.marks_of(shared.game), room))
    return "\n".join(text + ending)


class DayPart(NamedTuple):
    shared: SharedGame
    line: str
    # Only the name, and the number that ranks the result.
    short_line: str


def _score(shared: SharedGame) -> int | None:
    return counted_score(
        shared.game, practice=shared.practice, hinted=shared.hinted, late=shared.late
    )


def day_text(title: str, streak: int, score_label: str, games: Sequence[DayPart], link: str) -> str:
    """Under the day's score each game has its line, its grades, and as much of its grid as fits."""
    limit = DAY_LIMITS[min(len(games), len(DAY_LIMITS)) - 1]
    heading = brief_heading = f"{title} 🔥{streak}" if streak else title
    if scores := [score for own in games if (score := _score(own.shared)) is not None]:
        heading += f"\n🏅 {score_label}: {max(scores)}/100"
        brief_heading += f" 🏅{max(scores)}/100"
    parts = [(own, grades_text(own.shared), grid.marks_of(own.shared.game)) for own in games]
    # The score gives up its words before a grid is down to one row.
    layouts = [(heading, rows) for rows in range(grid.MOST_ROWS, 1, -1)]
    for top, rows in [*layouts, *((brief_heading, rows) for rows in (2, 1, 0))]:
        blocks = (
            "\n".join(filter(None, [own.line, grades, *(grid.grid(marks, rows) if rows else ())]))
            for own, grades, marks in parts
        )
        text = "\n\n".join([top, *blocks]) + f"\n{link}"
        if len(text) <= limit:
            return text
    short = (
        f"{own.short_line} {'💡' * own.shared.hinted}{grades}{'⌛' * own.shared.late}".rstrip()
        for own, grades, _ in parts
    )
    return "\n".join([brief_heading, *short, link])


class Message(TypedDict):
    """One part of a post. It stands alone."""

    # It ends with the link.
    text: str
    link: str


class Entry(NamedTuple):
    """Lines, and the results that go into the same message."""

    lines: Sequence[str]
    codes: Sequence[str] = ()


def split(
    heading: Sequence[str],
    entries: Sequence[Entry],
    link: Callable[[Sequence[str]], str],
    limit: int = MESSAGE_LIMIT,
) -> list[Message]:
    """All entries in order, in as few messages as fit. Each has the heading and its own link."""
    title, *subtitles = map(plain_line, heading)
    entries = [Entry([*map(plain_line, own.lines)], own.codes) for own in entries]

    def message(part: Sequence[Entry], number: str = "") -> Message:
        address = link([code for own in part for code in own.codes])
        lines = [title + number, *subtitles, *(line for own in part for line in own.lines)]
        return {"text": "\n".join([*lines, address]), "link": address}

    def fits(part: Sequence[Entry], number: str) -> bool:
        text = message(part, number)["text"]
        return len(text) + len(_COUNTED_TWICE.findall(text)) <= limit

    if sum(len(own.codes) for own in entries) <= limit and fits(entries, ""):
        return [message(entries)]
    widest = " · {0}/{0}".format(sum(len(own.codes) or 1 for own in entries))
    parts: list[Sequence[Entry]] = []
    for run in _runs(entries, lambda part: fits(part, widest)):
        lines, codes = run[0]
        if len(run) > 1 or len(codes) < 2 or fits(run, widest):
            parts.append(run)
        else:
            parts += _spread(lines, codes, lambda part: fits(part, widest))
    if len(parts) < 2:
        return [message(entries)]
    return [message(part, f" · {n}/{len(parts)}") for n, part in enumerate(parts, 1)]


def series_messages(
    heading: Sequence[str], legs: Sequence[Entry], link: Callable[[Sequence[str]], str]
) -> list[Message]:
    """One message tells only the latest legs. Of several, each tells those that it carries."""
    brief = [*(Entry([], own.codes) for own in legs[:-_LEGS_TOLD]), *legs[-_LEGS_TOLD:]]
    messages = split(heading, brief, link)
    return messages if len(messages) == 1 else split(heading, legs, link)


def _spread(
    lines: Sequence[str], codes: Sequence[str], fits: Callable[[Sequence[Entry]], bool]
) -> list[Sequence[Entry]]:
    """An entry that is too long for any message stands in several, each with some of its codes."""
    return [[Entry(lines, run)] for run in _runs(codes, lambda run: fits([Entry(lines, run)]))]


def _runs(items: Sequence[_Item], fits: Callable[[Sequence[_Item]], bool]) -> list[Sequence[_Item]]:
    """The items in runs that fit, each as long as it can be and of at least one."""
    runs, start, guess = [], 0, 1
    while start < len(items):
        guess = _longest(items, start, guess, fits)
        runs.append(items[start : start + guess])
        start += guess
    return runs


def _longest(
    items: Sequence[_Item], start: int, guess: int, fits: Callable[[Sequence[_Item]], bool]
) -> int:
    """Searches up from `guess`, so the time follows the run's length and not the table's."""
    left, known, step = len(items) - start, 1, 1
    tried = min(guess, left)
    while fits(items[start : start + tried]):
        if tried == left:
            return left
        known, tried, step = tried, min(tried + step, left), step * 2
    between = range(known + 1, tried)
    return known + bisect_left(between, True, key=lambda n: not fits(items[start : start + n]))
