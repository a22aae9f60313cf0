"""The texts that a player posts. The caller gives the words, in the player's language.

Names in those words are `marked`, and come out plain.
Lengths are in code points. To fit a limit the grid or the table is shortened, and never a code.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from diceoclock.analysis.review import solo_account
from diceoclock.sharing import grid
from diceoclock.sharing.code import SharedGame
from diceoclock.sharing.plain import plain_line

GAME_LIMIT = 280
# By the number of dailies played. The last holds for any more.
DAY_LIMITS = (GAME_LIMIT, 500, 500, 600)
TABLE_LIMIT = 2000
_LEFT_OUT_LIMIT = 300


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


def day_text(title: str, streak: int, games: Sequence[DayPart], link: str) -> str:
    """Each game has its line, its skill and luck, and as many rows of its grid as fit."""
    limit = DAY_LIMITS[min(len(games), len(DAY_LIMITS)) - 1]
    heading = f"{title} 🔥{streak}" if streak else title
    parts = [(own, grades_text(own.shared), grid.marks_of(own.shared.game)) for own in games]
    for rows in range(grid.MOST_ROWS, -1, -1):
        blocks = (
            "\n".join(filter(None, [own.line, grades, *(grid.grid(marks, rows) if rows else ())]))
            for own, grades, marks in parts
        )
        text = "\n\n".join([heading, *blocks]) + f"\n{link}"
        if len(text) <= limit:
            return text
    short = (
        f"{own.short_line} {'💡' * own.shared.hinted}{grades}{'⌛' * own.shared.late}".rstrip()
        for own, grades, _ in parts
    )
    return "\n".join([heading, *short, link])


def table_text(
    title: str, rows: Sequence[tuple[str, str]], left_out: str, link: Callable[[int], str]
) -> str:
    """`rows` are lines with their names. `link` gives the link for the first so many of them."""
    rows = [(plain_line(line), plain_line(name)) for line, name in rows]
    # No row with its code is shorter than this, so a huge table needs few tries.
    for shown in range(min(len(rows), TABLE_LIMIT // 30), -1, -1):
        names = [name for _, name in rows[shown:]]
        note = [f"{left_out} {_listed(names)}"] if names else []
        text = "\n".join([title, *(line for line, _ in rows[:shown]), *note, link(shown)])
        if len(text) <= TABLE_LIMIT:
            break
    return text


def _listed(names: Sequence[str]) -> str:
    named = len(names)
    while len(text := ", ".join(names[:named])) > _LEFT_OUT_LIMIT:
        named -= 1
    return text if named == len(names) else f"{text} +{len(names) - named}"
