"""A friend's game in a few fields, so that standings need no replay."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict
from zlib import crc32

from diceoclock.analysis.review import solo_account
from diceoclock.core.contract import GameOrDaily, Result, VariantId
from diceoclock.play.game import Game
from diceoclock.play.record import FormatJson, SeriesMark, format_json, listed_under
from diceoclock.sharing.code import SharedGame

# Raise this when a `Grade` changes. The page then works the stored ones out again.
GRADE_VERSION = 1


class Signature(TypedDict):
    """The fields of a shared result that name its sender."""

    player: int
    nickname: str
    date: str | None
    received: int


class Grade(TypedDict):
    """Added to a stored result in the background, since working it out is slow."""

    graded: int
    skill: int | None
    luck_score: int | None
    # A stored result may lack its format, and in a game to points its attempts.
    result: Result
    format: FormatJson | None


class SharedResult(Signature):
    """`received` is when it reached this device, or for a game played here, when it was begun."""

    code: str
    game: GameOrDaily
    variant: VariantId
    seed: str
    result: Result
    hinted: bool
    late: bool
    practice: bool
    # A checksum of the moves. The same game shared under another nickname has the same one.
    play: int
    series: NotRequired[SeriesMark]
    # Of a challenge played here, until the player has shared it.
    unsent: NotRequired[bool]
    # Its `Grade`, once it has one.
    graded: NotRequired[int]
    skill: NotRequired[int | None]
    luck_score: NotRequired[int | None]
    format: NotRequired[FormatJson | None]


def grade_of(game: Game) -> Grade:
    account = solo_account(game)
    return {
        "graded": GRADE_VERSION,
        "skill": account.skill if account else None,
        "luck_score": account.luck_score if account else None,
        "result": game.position.result(0),
        "format": format_json(game.setup.format),
    }


def shared_result(code: str, shared: SharedGame, received: int) -> SharedResult:
    game = shared.game
    result: SharedResult = {
        "code": code,
        "player": shared.player,
        "nickname": shared.nickname,
        "game": listed_under(game, shared.date),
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
    # Without a solver there is no skill to work out later.
    return result if game.variant.strategy else {**result, **grade_of(game)}


def moves_checksum(moves: Sequence[str]) -> int:
    return crc32(" ".join(moves).encode())
