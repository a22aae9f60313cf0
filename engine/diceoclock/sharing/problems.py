"""The codes of a chat that could not be read. Each is kept in a few bytes, whatever its length."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b

from diceoclock.core.errors import Cause, CutShort, Damaged, DiceOClockError
from diceoclock.sharing.envelope import HEADER, cut_short, stated_length
from diceoclock.sharing.scanner import Sighting

MOST_LISTED = 1000
_FINGERPRINT_BYTES = 8
_BUCKETS = 4096
# In the scanner's units.
_PREFIX_WORK = 100


@dataclass(frozen=True)
class Problem:
    """A code that could not be read. The cause is `cut`, `damaged` or `newer`."""

    line: int
    cause: Cause
    message: str


def fingerprint(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=_FINGERPRINT_BYTES).digest()


class _Fingerprints:
    """A set in a tenth of the memory of Python's own."""

    def __init__(self) -> None:
        self._buckets: dict[int, bytes] = {}

    def __contains__(self, mark: bytes) -> bool:
        return mark in self._buckets.get(hash(mark) % _BUCKETS, b"")

    def add(self, mark: bytes) -> None:
        bucket = hash(mark) % _BUCKETS
        self._buckets[bucket] = self._buckets.get(bucket, b"") + mark


class ProblemLog:
    """`listed` and `count` hold once `settle` has run to its end."""

    def __init__(self) -> None:
        self.listed: list[Problem] = []
        self.count = 0
        self.seen = _Fingerprints()
        self._shortened = _Fingerprints()
        self._shortened_lengths: set[int] = set()
        # A cut code may turn out to be a shortened link, so any number of them may be needed.
        # Each has a fingerprint, and four numbers: line, length, stated length, and wrapped.
        self._cut_marks = bytearray()
        self._cut_numbers = array("I")
        # The other problems, by the number of cut codes before them.
        self._certain: dict[int, list[Problem]] = {}
        self._certain_count = 0

    def add(self, sighting: Sighting, mark: bytes, error: DiceOClockError) -> None:
        self.seen.add(mark)
        self.count += 1
        if self._certain_count == MOST_LISTED:
            return
        code, line, wrapped = sighting.text, sighting.line, sighting.wrapped
        if isinstance(error, CutShort):
            stated = stated_length(code) if len(code) >= HEADER else HEADER
            self._cut_marks += mark
            self._cut_numbers.extend((line, len(code), stated, wrapped))
        else:
            cut_before = len(self._cut_marks) // _FINGERPRINT_BYTES
            self._certain.setdefault(cut_before, []).append(_problem(line, error, wrapped))
            self._certain_count += 1

    def note_ellipsis(self, code: str, mark: bytes) -> None:
        if mark not in self._shortened:
            self._shortened.add(mark)
            self._shortened_lengths.add(len(code))

    def settle(self, valid: Iterable[str]) -> Iterator[int]:
        """Drops the shortened links and makes the list. Yields the units of work done.

        Chat apps show the start of a link with an ellipsis, beside the whole one.
        """
        excused = set()
        lengths = sorted(self._shortened_lengths)
        for code in valid if lengths else ():
            for length in lengths:
                if length >= len(code):
                    break
                if (mark := fingerprint(code[:length])) in self._shortened:
                    excused.add(mark)
                yield _PREFIX_WORK + length // 4
        self.count -= len(excused)
        for problem in self._in_order(excused):
            if problem:
                self.listed.append(problem)
            if len(self.listed) == MOST_LISTED:
                break
            yield _PREFIX_WORK

    def _in_order(self, excused: set[bytes]) -> Iterator[Problem | None]:
        """None stands for a shortened link."""
        cut_codes = len(self._cut_marks) // _FINGERPRINT_BYTES
        for place in range(cut_codes):
            yield from self._certain.get(place, ())
            mark = self._cut_marks[place * _FINGERPRINT_BYTES : (place + 1) * _FINGERPRINT_BYTES]
            line, length, stated, wrapped = self._cut_numbers[4 * place : 4 * place + 4]
            if bytes(mark) in excused:
                yield None
            else:
                yield _problem(line, cut_short(length, stated), bool(wrapped))
        yield from self._certain.get(cut_codes, ())


def _problem(line: int, error: DiceOClockError, wrapped: bool) -> Problem:
    """A cut code gets filled up with the next line's text, and then looks like an altered one."""
    if wrapped and isinstance(error, Damaged):
        return Problem(line, "cut", "the code is cut short, or was altered where its line wraps")
    return Problem(line, error.cause, str(error))
