"""Finds what looks like a share code in text as people really paste it. It replays nothing."""

import re
from collections import deque
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from diceoclock.sharing.envelope import HEADER, LONGEST, MARKER, MARKERS, stated_length
from diceoclock.sharing.link import LINK_ROUTE
from diceoclock.sharing.postscript import POSTSCRIPT_MARKER

_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
# What wrapping puts inside a code: a line break with quote marks, in plain text, email, JSON or
# HTML. Every repeat is bounded or possessive, so no input can make the search slow.
_BREAK = r"(?:[= \t]?(?:\r\n?|\n)|(?:\\r)?\\n|<br ?/?>)"
_GAP = rf"(?:{_BREAK}(?:[>| \t\u00a0]|&gt;){{0,24}}+|[{_INVISIBLE}]|<wbr ?/?>|&shy;){{1,8}}+"
_MARKER = "(?:{})".format("|".join(f"(?:{_GAP})?".join(own) for own in MARKERS))
_WHOLE_MARKER = re.compile("|".join(MARKERS))
# An invitation has a postscript and no code.
_OPENING = f"{_MARKER}|{POSTSCRIPT_MARKER}"
# Our link with something else than a code in it.
_FALSE_LINK = f"{LINK_ROUTE}(?!(?:{_GAP})?(?:{_OPENING}))[0-9A-Za-z]{{1,64}}+(?!…|\\.\\.\\.)"
_START = re.compile(f"{_OPENING}|{_FALSE_LINK}")
_PIECE = re.compile(f"({_GAP})?([0-9A-Za-z]{{1,1024}})")
_ELLIPSES = ("…", "...", "&hellip;")
# No pattern looks this far past its start, so the window's end never changes a match.
_MARGIN = 4096
_WINDOW = 16_384

# A unit of work is one character searched. This is the cost of one match in Python.
_MATCH_WORK = 100
_RUN_WORK = 600
# The search is slower where a character could start a match.
_FIRSTS = {own[0] for own in (*MARKERS, POSTSCRIPT_MARKER, LINK_ROUTE)}
_TRY_WORK = 15


class Sighting(NamedTuple):
    """A possible code, as long as its header says, or one of our links with no code in it.

    A postscript is sighted only right after a valid code, or at the start of a run.
    """

    text: str
    line: int
    # Whether a gap stood between the letters after the marker.
    wrapped: bool = False
    before_ellipsis: bool = False
    # Whether it stands right after a valid code, and so in the same link.
    after_code: bool = False


class Scanner:
    """Reads the text once, through a window. It does not search inside a `valid` code."""

    def __init__(self, texts: Iterable[str], valid: Container[str]) -> None:
        self._chunks = (
            text[at : at + _WINDOW] for text in texts for at in range(0, len(text), _WINDOW)
        )
        self._valid = valid
        self._window = ""
        self._at = 0
        # A match that starts here or later needs more text in the window.
        self._limit = 0
        self._dropped = 0
        self._line = 1
        self._lines_counted_to = 0

    @property
    def characters_read(self) -> int:
        return self._dropped + self._at

    def scan(self) -> Iterator[Sighting | int]:
        """The sightings in order, and between them the units of work done."""
        while self._fill():
            searched_from = self._at
            found = _START.search(self._window, searched_from)
            self._at = min(found.start(), self._limit) if found else self._limit
            tries = sum(self._window.count(first, searched_from, self._at) for first in _FIRSTS)
            yield _MATCH_WORK + self._at - searched_from + tries * _TRY_WORK
            if not found or self._at == self._limit:
                continue
            if found[0].startswith(LINK_ROUTE):
                yield Sighting(found[0], self._current_line())
                self._at += len(LINK_ROUTE)
            else:
                yield _RUN_WORK
                yield from self._scan_run()

    def _scan_run(self) -> Iterator[Sighting | int]:
        """A run is letters and digits with only gaps between them. Its markers can overlap."""
        letters, passed, line = "", 0, self._current_line()
        # The place in the run of each letter that follows a gap, with its line.
        gaps: deque[tuple[int, int]] = deque()
        ended = ellipsis = after_code = False
        while letters or not ended:
            while len(letters) <= LONGEST and not ended:
                self._fill()
                piece = _PIECE.match(self._window, self._at)
                if piece is None:
                    ended, ellipsis = True, self._window.startswith(_ELLIPSES, self._at)
                    break
                if piece[1]:
                    self._at = piece.start(2)
                    gaps.append((passed + len(letters), self._current_line()))
                letters += piece[2]
                self._at = piece.end()
                yield _MATCH_WORK + len(piece[0])
            while gaps and gaps[0][0] <= passed:
                line = gaps.popleft()[1]
            if letters.startswith(MARKERS):
                code = _code_at_start(letters)
                after_marker = range(passed + len(MARKER), passed + len(code))
                wrapped = any(place in after_marker for place, _ in islice(gaps, len(MARKER)))
                last = ellipsis and len(code) == len(letters)
                yield Sighting(code, line, wrapped, last, after_code)
                after_code = code in self._valid
                step = len(code) if after_code else len(MARKER)
            elif letters.startswith(POSTSCRIPT_MARKER) and (after_code or not passed):
                postscript = _code_at_start(letters)
                yield Sighting(postscript, line, after_code=after_code)
                after_code = False
                step = len(postscript) if postscript in self._valid else len(MARKER)
            elif after_code:
                after_code, step = False, 0
            elif marker := _WHOLE_MARKER.search(letters):
                step = marker.start()
            else:
                # The last letters may be the start of a marker.
                step = len(letters) if ended else len(letters) - len(MARKER)
            letters, passed = letters[step:], passed + step

    def _fill(self) -> bool:
        """Reads more text into the window if needed, and says whether any text is left."""
        while self._at >= self._limit:
            chunk = next(self._chunks, None)
            if chunk is None:
                self._limit = len(self._window)
                return self._at < self._limit
            self._current_line()
            self._dropped += self._at
            self._window = self._window[self._at :] + chunk
            self._at = self._lines_counted_to = 0
            self._limit = len(self._window) - _MARGIN
        return True

    def _current_line(self) -> int:
        count, start, end = self._window.count, self._lines_counted_to, self._at
        self._line += count("\n", start, end)
        if returns := count("\r", start, end):
            self._line += returns - count("\r\n", start, end + 1)
        self._lines_counted_to = end
        return self._line


def _code_at_start(letters: str) -> str:
    return letters if len(letters) < HEADER else letters[: max(HEADER, stated_length(letters))]
