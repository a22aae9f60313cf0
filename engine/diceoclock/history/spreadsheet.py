"""The history as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from diceoclock.analysis.review import solo_account
from diceoclock.core.errors import DiceOClockError
from diceoclock.league.scoring import counted_score
from diceoclock.play.record import DAILY, Record, read_record
from diceoclock.play.variants import registered, start_of


class CsvGame(TypedDict):
    """A game's rows, one for each seat. The file has the games in the order of `started`."""

    started: int
    rows: str


def header() -> str:
    return _written([{column: column for column in _columns()}])


def is_header(line: str) -> bool:
    """Also after a spreadsheet has saved the file in its own way."""
    return all(column in line for column in ("started_on", "daily_date", "winner"))


def games(records: Sequence[str]) -> list[CsvGame]:
    """Leaves out the records that cannot be read."""
    return [{"started": r.started, "rows": _written(_rows(r))} for r in _readable(records)]


def _columns() -> list[str]:
    results = dict.fromkeys(name for own in registered() for name in start_of(own).result(0))
    return [
        *("id", "started_on", "variant", "mode", "daily_date", "dice", "hinted", "finished"),
        *("seat", "name", "bot", "score", *results, "winner", "late", "games_won"),
        *("skill", "luck_score", "attempts", "result_score", "daily_score"),
        *("left", "handed_to"),
    ]


def _written(rows: Iterable[Mapping[str, object]]) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, _columns(), quoting=csv.QUOTE_NONNUMERIC, extrasaction="ignore")
    writer.writerows(rows)
    return output.getvalue()


def _rows(record: Record) -> Iterable[Mapping[str, object]]:
    game, end = record.game, record.game.position
    games_won = game.variant.games_won(end)
    account = solo_account(game)
    # Only a score that counts for its day, so that a day's highest is the day's score.
    score = counted_score(
        game, practice=record.mode != DAILY, hinted=record.hinted, late=record.late
    )
    for place, seat in enumerate(game.setup.seats):
        yield {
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
            "winner": int(end.winner == place and place not in game.departed),
            "late": int(record.late),
            "games_won": games_won[place] if games_won else None,
            "skill": account.skill if account else None,
            "luck_score": account.luck_score if account else None,
            "result_score": account.result_score if account else None,
            "daily_score": score,
            "left": int(place in game.left),
            "handed_to": None if seat.bot else game.bots[place],
            **end.result(place),
        }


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
