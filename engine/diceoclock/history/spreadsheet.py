"""The history as CSV."""

import csv
import io
from collections.abc import Iterable

from diceoclock.core.errors import DiceOClockError
from diceoclock.play.record import Record, read_record

_COLUMNS = (
    *("id", "started_on", "variant", "mode", "daily_date", "dice", "hinted", "finished"),
    *("seat", "name", "bot", "score", "turns", "rolls", "points", "winner"),
)


def history_csv(records: Iterable[str]) -> str:
    """One row for each seat of each readable game, the oldest first."""
    output = io.StringIO()
    writer = csv.DictWriter(output, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC, extrasaction="ignore")
    writer.writeheader()
    for record in sorted(_readable(records), key=lambda record: record.started):
        game, end = record.game, record.game.position
        for place, seat in enumerate(game.setup.seats):
            row = {
                "id": _as_text(record.id),
                "started_on": record.started_on,
                "variant": game.setup.variant,
                "mode": record.mode,
                "daily_date": record.date,
                "dice": "real" if game.setup.real_dice else "app",
                "hinted": int(record.hinted),
                "finished": int(game.over),
                "seat": place + 1,
                "name": _as_text(seat.name),
                "bot": seat.bot,
                "score": end.scores[place],
                "winner": int(end.winner == place),
            }
            writer.writerow(row | end.result(place))
    return output.getvalue()


def _readable(records: Iterable[str]) -> Iterable[Record]:
    for text in records:
        try:
            yield read_record(text)
        except DiceOClockError:
            continue


def _as_text(value: str) -> str:
    """An apostrophe before anything that a spreadsheet could run, also after a `;` it splits at."""
    signs = tuple("=+-@＝＋－＠")
    parts = value.split(";")
    return ";".join("'" + part if part.lstrip(' "').startswith(signs) else part for part in parts)
