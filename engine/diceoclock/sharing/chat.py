"""Replays the share codes of a chat, all at once or a slice at a time."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from diceoclock.core.errors import Damaged, DiceOClockError, TooLarge, TooNew
from diceoclock.dailies import daily_of
from diceoclock.sharing.code import DailyCode, Label, SharedGame, read_label, replay_label
from diceoclock.sharing.envelope import MARKERS
from diceoclock.sharing.pack import pack_payload, unpack
from diceoclock.sharing.postscript import POSTSCRIPT_MARKER, Postscript, read_postscript
from diceoclock.sharing.problems import Problem, ProblemLog, fingerprint
from diceoclock.sharing.scanner import Scanner, Sighting

MOST_CHARACTERS = 50_000_000
# The most entries in zips and mailboxes. The code that opens the files enforces it.
MOST_ENTRIES = 20_000

# The engine has no clock, so work is counted. A unit is one character searched.
_SIGHTING_WORK = 600
_GAME_WORK = 2000
_FOUND_WORK = 1000
_MOVE_WORK = 250
_POSTSCRIPT_WORK = 20
_PACK_WORK = 100
_UNPACKED_WORK = 1000
# The first game on a seed finds nothing in the caches.
_FIRST_MOVE_WORK = 600
_SEARCH_WORK = 1_500_000
# A replay that fails does not tell how far it came. This is a generous guess.
_MOVES_PER_CHARACTER = 8

Found = tuple[str, SharedGame]


class Sender(NamedTuple):
    player: int
    nickname: str
    date: str | None


class Link(NamedTuple):
    """Codes that follow each other, and the postscript after them. An invitation has no codes."""

    codes: tuple[str, ...]
    postscript: Postscript | None


class ChatReader:
    """Takes a chat in any pieces, and then gives each result once, in order of appearance."""

    def __init__(self, text: str = "") -> None:
        self.finished = False
        # The number of texts added.
        self.pieces = 0
        # By code.
        self.senders: dict[str, Sender] = {}
        # By their codes and their postscript's text, the latest last.
        self._links: dict[tuple[str, ...], Link] = {}
        self._codes_in_link: dict[str, None] = {}
        self._size = 0
        self._texts: deque[str] = deque()
        self._valid: set[str] = set()
        # By valid pack: its single codes.
        self._packs: dict[str, tuple[str, ...]] = {}
        # Their characters count as text, or a chat of packs could hold ten times the results.
        self._unpacked = 0
        self._recent_seeds: deque[str | None] = deque(maxlen=4)
        self._log = ProblemLog()
        self._scanner = Scanner(_drained(self._texts), self._valid)
        self._steps: Iterator[Found | int] | None = None
        if text:
            self.add(text)

    def add(self, text: str) -> None:
        if self._steps is not None:
            raise DiceOClockError("the chat is already being read")
        self.pieces += 1
        self._size += len(text)
        if self._size <= MOST_CHARACTERS:
            # UTF-16 that was read as UTF-8 has a NUL beside each letter of a code.
            self._texts.append(text.replace("\0", ""))

    def read(self, budget: float = float("inf")) -> Iterator[Found]:
        """Reads on to the end, or until so many units of work are done."""
        self._check_size()
        self._steps = self._steps or self._work()
        for step in self._steps:
            if not isinstance(step, int):
                yield step
            elif (budget := budget - step) <= 0:
                return
        self.finished = True

    @property
    def done(self) -> float:
        """The share that has been read. It is 1 only once the reader has finished."""
        return 1 if self.finished else self._scanner.characters_read / (self._size + 1)

    @property
    def links(self) -> list[Link]:
        """Each once, in the order of their last appearance."""
        return list(self._links.values())

    @property
    def has_packs(self) -> bool:
        return bool(self._packs)

    @property
    def problems(self) -> list[Problem]:
        """The first problems, once the reader has finished."""
        return self._log.listed if self.finished else []

    @property
    def problem_count(self) -> int:
        return self._log.count if self.finished else 0

    def _check_size(self) -> None:
        if self._size + self._unpacked > MOST_CHARACTERS:
            how = " once its tables are unpacked" if self._unpacked else ""
            raise TooLarge(
                f"the text is over {MOST_CHARACTERS // 10**6} MB{how}; paste a part of it"
            )

    def _work(self) -> Iterator[Found | int]:
        for step in self._scanner.scan():
            if isinstance(step, int):
                yield step
                continue
            if not step.after_code:
                self._end_link()
            if step.text.startswith(POSTSCRIPT_MARKER):
                self._end_link(step.text)
                yield len(step.text) * _POSTSCRIPT_WORK
            else:
                if step.text not in self._valid:
                    yield from self._judge(step)
                if step.text in self._valid:
                    self._codes_in_link |= dict.fromkeys(self._packs.get(step.text, [step.text]))
            yield _SIGHTING_WORK + len(step.text) // 4
        self._end_link()
        yield from self._log.settle(self._valid)

    def _end_link(self, text: str = "") -> None:
        """A cut or altered postscript is ignored, since the results before it are whole."""
        codes, self._codes_in_link = tuple(self._codes_in_link), {}
        if not (codes or text):
            return
        link = self._links.pop((*codes, text), Link(codes, None))
        with suppress(DiceOClockError):
            if text and not link.postscript:
                link = Link(codes, read_postscript(text))
                self._valid.add(text)
        # Any other postscript without codes has lost them.
        if codes or (link.postscript and link.postscript.inviter is not None):
            self._links[*codes, text if link.postscript else ""] = link

    def _judge(self, sighting: Sighting) -> Iterator[Found | int]:
        code, mark = sighting.text, fingerprint(sighting.text)
        if mark not in self._log.seen:
            games: dict[str, SharedGame] = {}
            try:
                yield from self._open(code, games)
            except DiceOClockError as error:
                self._log.add(sighting, mark, error)
            self._check_size()
            if code in self._valid:
                for own, shared in games.items():
                    self._valid.add(own)
                    self.senders[own] = Sender(shared.player, shared.nickname, shared.date)
                    yield own, shared
                    yield _FOUND_WORK
                return
        if sighting.before_ellipsis:
            self._log.note_ellipsis(code, mark)

    def _open(self, code: str, games: dict[str, SharedGame]) -> Iterator[int]:
        """Replays what is new into `games`, and marks the code as valid if they may be taken."""
        payload = pack_payload(code)
        if payload is None:
            games[code] = yield from self._replay(code)
            self._valid.add(code)
        else:
            yield len(code) * _PACK_WORK
            yield from self._open_pack(code, unpack(payload), games)

    def _open_pack(
        self, pack: str, dailies: list[DailyCode], games: dict[str, SharedGame]
    ) -> Iterator[int]:
        """One false result spoils the pack. One of a later release leaves the others readable."""
        codes, newer = [], None
        for daily in dailies:
            yield _UNPACKED_WORK
            try:
                code = daily.code()
                if code not in self._valid and code not in games:
                    self._unpacked += len(code)
                    games[code] = yield from self._replay(code)
                codes.append(code)
            except TooNew as error:
                newer = error
        self._packs[pack] = tuple(codes)
        self._valid.add(pack)
        if newer:
            raise newer

    def _replay(self, code: str) -> Generator[int, None, SharedGame]:
        label = _label(code)
        try:
            shared = replay_label(label)
        except DiceOClockError:
            yield len(code) * _MOVES_PER_CHARACTER * _MOVE_WORK
            raise
        yield self._replay_work(shared)
        return shared

    def _replay_work(self, shared: SharedGame) -> int:
        game, date = shared.game, shared.date
        if game.setup.seed in self._recent_seeds:
            return _GAME_WORK + len(game.moves) * _MOVE_WORK
        self._recent_seeds.append(game.setup.seed)
        if date and daily_of(game.setup, date).is_slow_to_replay(date):
            return _SEARCH_WORK
        return _GAME_WORK + len(game.moves) * _FIRST_MOVE_WORK


def _label(sighted: str) -> Label:
    if not sighted.startswith(MARKERS):
        raise Damaged("the code's start is cut or altered")
    return read_label(sighted)


def _drained(texts: deque[str]) -> Iterator[str]:
    """Removes each text as it is read, to free its memory."""
    while texts:
        yield texts.popleft()


@dataclass(frozen=True)
class Findings:
    """Each result once, by its code, in order of appearance."""

    results: dict[str, SharedGame]
    problems: list[Problem]
    problem_count: int


def find_results(text: str) -> Findings:
    """Holds every replayed game. For a long chat, take them one by one from a `ChatReader`."""
    reader = ChatReader(text)
    results = dict(reader.read())
    return Findings(results, reader.problems, reader.problem_count)
