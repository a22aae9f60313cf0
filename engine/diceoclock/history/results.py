"""A shared result as the league files it, so that a table needs no replay."""

from zlib import crc32

from diceoclock.core.dates import day_number, day_text
from diceoclock.core.fields import Json
from diceoclock.play.record import DAILY, Record, daily_id
from diceoclock.sharing.code import Shared

_UNIX_EPOCH_DAY = 719_163
_DAY_MS = 86_400_000


def filed(code: str, shared: Shared, received: int) -> Json:
    game = shared.game
    return {
        "code": code,
        "player": shared.player,
        "nickname": shared.nickname,
        "game": game.variant.game,
        "variant": game.variant.name,
        "date": shared.date,
        "seed": game.setup.seed,
        "result": game.position.result(0),
        "hinted": shared.hinted,
        "late": shared.late,
        "practice": shared.practice,
        # The same game shared again under another nickname is still one result.
        "play": crc32(" ".join(game.moves).encode()),
        "received": received,
    }


def restored_record(shared: Shared) -> Record | None:
    """The player's own daily, from its code. A code has no time of day, so noon UTC stands in."""
    if shared.date is None or shared.practice:
        return None
    day = day_number(shared.date) + shared.late
    started = (day - _UNIX_EPOCH_DAY) * _DAY_MS + _DAY_MS // 2
    record_id = daily_id(shared.game.variant.game, shared.date)
    return Record(record_id, shared.game, started, day_text(day), DAILY, shared.date, shared.hinted)
