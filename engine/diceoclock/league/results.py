"""A game on shared dice in a few fields, so that standings need no replay."""

from typing import Literal, NotRequired, TypedDict
from zlib import crc32

from diceoclock.core.contract import GameOrDaily, VariantId
from diceoclock.league.grading import Replay
from diceoclock.play.record import (
    PLAYER_IDS,
    FormatJson,
    Mode,
    SeriesMark,
    format_json,
    listed_under,
)
from diceoclock.sharing.code import read_label

# Raise this when `Replayed` changes. The page then works the stored ones out again.
GRADE_VERSION = 3
# The terminal's devices have the numbers after the ids that a code can hold.
DEVICE_IDS = PLAYER_IDS + (1 << 32)
# A game's mode, or that it was restored from a code.
Source = Mode | Literal["restored"]


class ResultFact(TypedDict):
    """A result as it is stored: its code, its arrival, and what the code tells with no replay."""

    code: str
    # When it reached this device. For the player's own game, when that was begun.
    received: int
    device: int
    nickname: str
    game: GameOrDaily
    date: str | None
    # A checksum of the dice and the decisions, which the sender's nickname does not change.
    play: int


class Replayed(Replay):
    variant: VariantId
    format: FormatJson | None
    seed: str
    hinted: bool
    late: bool
    practice: bool
    graded: bool


class SharedResult(ResultFact, Replayed):
    # Only of a game in the player's history.
    source: NotRequired[Source]
    series: NotRequired[SeriesMark]
    # Best play on the dice of such a daily, once it is graded.
    watchmaker: NotRequired[Replay]


def device_of(player: int, nickname: str) -> int:
    """Every terminal signs with the id 0, so there each nickname is a device."""
    return PLAYER_IDS + crc32(nickname.encode()) if nickname and not player else player


def result_fact(code: str, received: int) -> ResultFact:
    label = read_label(code)
    setup = label.setup
    return {
        "code": code,
        "received": received,
        "device": device_of(label.player, label.nickname),
        "nickname": label.nickname,
        "game": listed_under(setup, label.date),
        "date": label.date,
        "play": crc32(
            f"{setup.variant} {setup.seed} {label.practice} {label.decisions:x}".encode()
        ),
    }


def replayed(code: str, replay: Replay, graded: bool) -> Replayed:
    label = read_label(code)
    return {
        **replay,
        "variant": label.setup.variant,
        "format": format_json(label.setup.format),
        "seed": label.setup.seed or "",
        "hinted": label.hinted,
        "late": label.late,
        "practice": label.practice,
        "graded": graded,
    }
