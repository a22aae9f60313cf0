"""A friend's game in a few fields, so that standings need no replay."""

from collections.abc import Sequence
from typing import TypedDict
from zlib import crc32

from diceoclock.core.contract import GameId, Result, VariantId
from diceoclock.sharing.code import SharedGame


class Signature(TypedDict):
    """The fields of a shared result that name its sender."""

    player: int
    nickname: str
    date: str | None
    received: int


class Rankable(TypedDict):
    """The fields of a shared result that decide whether it counts, and how it compares."""

    player: int
    game: GameId
    date: str | None
    result: Result
    hinted: bool
    practice: bool
    # When it reached this device. For a game played here, when it was begun.
    received: int


class SharedResult(Rankable):
    code: str
    nickname: str
    variant: VariantId
    seed: str
    late: bool
    # A checksum of the moves. The same game shared under another nickname has the same one.
    play: int


def shared_result(code: str, shared: SharedGame, received: int) -> SharedResult:
    game = shared.game
    return {
        "code": code,
        "player": shared.player,
        "nickname": shared.nickname,
        "game": game.variant.game,
        "variant": game.variant.name,
        "date": shared.date,
        "seed": game.setup.seed or "",
        "result": game.position.result(0),
        "hinted": shared.hinted,
        "late": shared.late,
        "practice": shared.practice,
        "play": moves_checksum(game.moves),
        "received": received,
    }


def moves_checksum(moves: Sequence[str]) -> int:
    return crc32(" ".join(moves).encode())
