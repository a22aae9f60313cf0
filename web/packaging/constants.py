"""What the page must know before Python has started, taken from the engine."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Annotated, TypedDict, get_type_hints

from diceoclock.analysis import grades
from diceoclock.api.teaching import Posed
from diceoclock.cli.files import MOST_MAIL_BYTES
from diceoclock.core.contract import DailyId, FormatKind, GameId, OnPage, VariantId
from diceoclock.core.fields import MOST_DEPTH
from diceoclock.core.names import NAME_LIMIT, NICKNAME_BYTES
from diceoclock.core.page import Page
from diceoclock.core.protocol import AnyVariant
from diceoclock.core.setup import MAX_PLAYERS
from diceoclock.dailies import DAILIES, dailies
from diceoclock.dailies.daily import FIRST_NUMBERED_DAY, Daily
from diceoclock.games import GAMES
from diceoclock.history import summary
from diceoclock.history.cabinet import Cabinet, cabinet
from diceoclock.history.copies import COPY_PREFIX
from diceoclock.history.learning import GAMES_READ
from diceoclock.history.missed import DAYS_AWAY
from diceoclock.history.stars import STAR_TESTS, StarTest
from diceoclock.history.stats import RECENT_GAMES
from diceoclock.league.periods import COUNTED_DAYS, TOTALS_VERSION
from diceoclock.league.results import GRADE_VERSION
from diceoclock.league.roster import ROSTER_VERSION
from diceoclock.play.bots import Level, levels_of
from diceoclock.play.record import PLAYER_IDS, SEED_DIGITS, FormatJson, format_json
from diceoclock.play.state import Preview
from diceoclock.play.variants import main_variant, registered
from diceoclock.sharing.chat import MOST_CHARACTERS, MOST_ENTRIES
from diceoclock.sharing.code import KINDS, PLACES, VARIANT_NUMBERS
from diceoclock.sharing.envelope import CHECKSUM_DIGITS, DIGITS, HEADER
from diceoclock.sharing.postscript import ANIMALS
from web.packaging.freshness import sources
from web.packaging.paths import fingerprint
from web.packaging.typescript import schema_of

# Those with a `page.py`: the games, and the dailies that have a variant of their own.
WITH_A_PAGE = [*GAMES, *(daily.name for daily in dailies() if daily.variant.game not in GAMES)]


class VariantInfo(TypedDict):
    name: VariantId
    number: int | None
    place: int | None
    max_head_start: int
    collection: str | None


class FormatInfo(TypedDict):
    kind: FormatKind
    default: int
    limit: int


class Scoring(TypedDict):
    """Which numbers the results of a game or a daily are shown and ranked by."""

    measure: Annotated[str, OnPage("Measure")]
    # Shown first instead of the measure, in results that have it: TOP 3's attempts.
    fewest_first: Annotated[str, OnPage("LeadingUnit")] | None
    solved: bool


class RotaInfo(TypedDict):
    since: str
    variants: Sequence[VariantId]


class DailyInfo(TypedDict):
    id: DailyId
    # The game at whose table it is played, if there is one.
    game: GameId | None
    # With `{date}` to fill in.
    record_id: str
    # Empty if every date has the same variant.
    rotas: Sequence[RotaInfo]


class GameInfo(TypedDict):
    id: GameId
    measure: Annotated[str, OnPage("GameMeasure")]
    ideas: Sequence[str]
    bots: Sequence[Level]
    variants: Sequence[VariantInfo]
    formats: Sequence[FormatInfo]
    solo_format: FormatJson | None
    table_format: FormatJson | None


@dataclass
class Limits:
    players: int = MAX_PLAYERS
    name: int = NAME_LIMIT
    nickname_bytes: int = NICKNAME_BYTES
    chat: int = MOST_CHARACTERS
    mail: int = MOST_MAIL_BYTES
    zip_entries: int = MOST_ENTRIES
    player_ids: int = PLAYER_IDS


@dataclass
class CodeInfo:
    """Enough of a share code's layout to find its variant."""

    digits: str = DIGITS
    header: int = HEADER
    checksum: int = CHECKSUM_DIGITS
    variant_numbers: int = VARIANT_NUMBERS
    kinds: int = KINDS
    places: int = PLACES


@dataclass
class Constants:
    games: Sequence[GameInfo]
    dailies: Sequence[DailyInfo]
    scoring: Annotated[dict[str, Scoring], OnPage("Record<GameOrDaily, Scoring>")]
    limits: Limits
    code: CodeInfo
    # Changes with any of the engine's code.
    engine_version: str
    # Changes only with the types that a table is drawn from.
    preview_version: str
    # The values that any sentence may mention in capitals, such as `{TARGET}`.
    numbers: dict[str, int]
    empty_cabinet: Cabinet
    star_tests: Sequence[StarTest] = STAR_TESTS
    first_numbered_day: str = FIRST_NUMBERED_DAY
    # The avatars that a link's postscript can carry.
    animals: Sequence[str] = ANIMALS
    # A series names each game by this many digits of its seed.
    seed_digits: int = SEED_DIGITS
    # How many of the latest games the Learn tab reads.
    games_learnt_from: int = GAMES_READ
    # How many of one kind it compares: the latest, and those before them.
    games_compared: int = 2 * RECENT_GAMES
    summary_version: int = summary.VERSION
    grade_version: int = GRADE_VERSION
    totals_version: int = TOTALS_VERSION
    roster_version: int = ROSTER_VERSION
    # The ids of second copies start with this.
    copy_prefix: str = COPY_PREFIX


def page_of(name: str) -> Page:
    package = "games" if name in GAMES else "dailies"
    page: Page = import_module(f"diceoclock.{package}.{name}.page").PAGE
    return page


def constants() -> Constants:
    return Constants(
        games=[_game_info(game) for game in GAMES],
        dailies=[_daily_info(daily) for daily in dailies()],
        scoring={name: _scoring(main_variant(name)) for name in (*GAMES, *DAILIES)},
        limits=Limits(),
        code=CodeInfo(),
        engine_version=fingerprint(b"".join(map(Path.read_bytes, sources("engine/**/*.py")))),
        preview_version=preview_version(),
        numbers=numbers(),
        empty_cabinet=cabinet([]),
    )


def preview_version() -> str:
    drawn: dict[str, object] = {"preview": Preview, "puzzle": Posed}
    for name in WITH_A_PAGE:
        types = get_type_hints(page_of(name).types)
        drawn[name] = {"view": types["view"], "event": types["event"]}
    schema = json.dumps(schema_of("Drawn", drawn), sort_keys=True)
    # Docstrings are no part of a type.
    return fingerprint(re.sub(r'"description": "(\\.|[^"\\])*"(, )?', "", schema).encode())


def numbers() -> dict[str, int]:
    found = {
        "COUNTED_DAYS": COUNTED_DAYS,
        "DAYS_AWAY": DAYS_AWAY,
        "GOLD": grades.GOLD,
        "SILVER": grades.SILVER,
        "RECENT_GAMES": RECENT_GAMES,
        "MAX_ENTRIES": MOST_ENTRIES,
        "MAX_PLAYERS": MAX_PLAYERS,
        "MAX_MAIL_GB": MOST_MAIL_BYTES // 10**9,
        "MAX_MB": MOST_CHARACTERS // 10**6,
        "MAX_DEPTH": MOST_DEPTH,
    }
    for game in WITH_A_PAGE:
        own = page_of(game).numbers
        if taken := sorted(own.keys() & found.keys()):
            raise SystemExit(f"{game}/page.py: rename {', '.join(taken)}, which another has too.")
        found |= own
    return found


def _scoring(variant: AnyVariant) -> Scoring:
    solved = variant.strategy is not None
    return {"measure": variant.measure, "fewest_first": variant.fewest_first, "solved": solved}


def _daily_info(daily: Daily) -> DailyInfo:
    game = daily.variant.game if daily.variant.game in GAMES else None
    return {
        "id": daily.name,
        "game": game,
        "record_id": daily.record_id("{date}"),
        "rotas": [
            {"since": since, "variants": [variant.name for variant in variants]}
            for since, variants in daily.rotas
        ],
    }


def _variant_info(variant: AnyVariant) -> VariantInfo:
    return {
        "name": variant.name,
        "number": variant.number,
        "place": variant.place,
        "max_head_start": variant.max_head_start,
        "collection": variant.collection,
    }


def _game_info(game: str) -> GameInfo:
    variants = [variant for variant in registered() if variant.game == game]
    first = variants[0]
    return {
        "id": game,
        "measure": first.measure,
        "ideas": list(first.ideas.IDEAS) if first.ideas else [],
        "bots": levels_of(first),
        "variants": list(map(_variant_info, variants)),
        "formats": [
            {"kind": kind, "default": rules.default, "limit": rules.limit}
            for kind, rules in first.formats.items()
        ],
        "solo_format": format_json(first.offered_format(1)),
        "table_format": format_json(first.offered_format(2)),
    }
