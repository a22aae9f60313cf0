"""Finds share codes in text as people really paste it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from diceoclock.core.errors import Cause, CutShort, Damaged, DiceOClockError, TooLarge
from diceoclock.sharing.code import SharedGame, read_code
from diceoclock.sharing.envelope import HEADER, MARKER, stated_length
from diceoclock.sharing.message import LINK_ROUTE

MOST_CHARACTERS = 50_000_000

_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
# What wrapping puts inside a code: a line break with quote marks, in plain text, email, JSON or
# HTML. Every repeat is bounded or possessive, so no input can make the search slow.
_BREAK = r"(?:[= \t]?(?:\r\n?|\n)|(?:\\r)?\\n|<br ?/?>)"
_GAP = rf"(?:{_BREAK}(?:[>| \t\u00a0]|&gt;){{0,24}}+|[{_INVISIBLE}]|<wbr ?/?>|&shy;){{1,8}}+"
_MARKER = f"(?:{_GAP})?".join(MARKER)
_START = re.compile(_MARKER)
# Our link with something else than a code in it.
_FALSE_START = re.compile(
    f"{LINK_ROUTE}(?!(?:{_GAP})?{_MARKER})[0-9A-Za-z]{{1,64}}+(?!…|\\.\\.\\.)"
)
_PIECE = re.compile(f"({_GAP})?([0-9A-Za-z]{{1,64}})")
_LINE_END = re.compile(r"\r\n?|\n")
_ELLIPSES = ("…", "...", "&hellip;")


@dataclass(frozen=True)
class Problem:
    """A code that could not be read. The cause is `cut`, `damaged` or `newer`."""

    line: int
    cause: Cause
    message: str


@dataclass
class Findings:
    """Each result once, by its code, in order of appearance."""

    results: dict[str, SharedGame] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def find_results(text: str) -> Findings:
    """Every shared result in a text, replayed, and every damaged code with its line."""
    if len(text) > MOST_CHARACTERS:
        raise TooLarge(f"the text is over {MOST_CHARACTERS // 10**6} MB; paste a part of it")
    findings = Findings()
    failures: dict[str, tuple[int, DiceOClockError]] = {}
    shortened = set()
    cursor = 0
    while start := _START.search(text, cursor):
        code, end, unbroken = _gather(text, start.end())
        cursor = start.end()
        if code not in findings.results and code not in failures:
            try:
                findings.results[code] = read_code(code)
            except DiceOClockError as error:
                failures[code] = (start.start(), _likeliest_error(error, code, unbroken))
        if code in findings.results:
            cursor = end
        elif text.startswith(_ELLIPSES, end):
            shortened.add(code)
    for code in _shortened_links(shortened, findings):
        del failures[code]
    for link in _FALSE_START.finditer(text):
        failures.setdefault(link[0], (link.start(), Damaged("the code's start is cut or altered")))
    findings.problems = list(_with_lines(text, sorted(failures.values(), key=itemgetter(0))))
    return findings


def _gather(text: str, cursor: int) -> tuple[str, int, int]:
    """The code after a marker, where it ends, and how much of it stood before any gap."""
    code, unbroken = MARKER, 0
    wanted = HEADER
    while len(code) < wanted and (piece := _PIECE.match(text, cursor)):
        if piece[1] and not unbroken:
            unbroken = len(code)
        taken = piece[2][: wanted - len(code)]
        code += taken
        cursor = piece.start(2) + len(taken)
        if len(code) == HEADER:
            wanted = stated_length(code)
    return code, cursor, unbroken or len(code)


def _likeliest_error(error: DiceOClockError, code: str, unbroken: int) -> DiceOClockError:
    """A cut code gets filled up with the next line's text, and then looks like an altered one."""
    if isinstance(error, Damaged) and unbroken < len(code):
        return CutShort("the code is cut short, or was altered where its line wraps")
    return error


def _shortened_links(shortened: set[str], findings: Findings) -> set[str]:
    """Chat apps show the start of a link with an ellipsis, beside the whole one."""
    lengths = {len(code) for code in shortened}
    return shortened & {code[:length] for code in findings.results for length in lengths}


def _with_lines(text: str, failures: list[tuple[int, DiceOClockError]]) -> Iterator[Problem]:
    line, counted = 1, 0
    for offset, error in failures:
        line += len(_LINE_END.findall(text, counted, offset))
        counted = offset
        yield Problem(line, error.cause, str(error))
