"""Joins the shared sentences with each folder's, checks them, and writes their keys as types."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, get_args, get_type_hints, is_typeddict

from diceoclock.dailies import DAILIES
from diceoclock.games import GAMES
from web.packaging.constants import numbers
from web.packaging.contract import game_types
from web.packaging.paths import GENERATED, ROOT, SOURCE, write_if_changed
from web.packaging.typescript import HEADER

SHARED = SOURCE / "i18n" / "locales"
# `{name}`, `{name|one|many}` with plural forms, or `{name#first|second}` with a word for each face.
BLANK = re.compile(r"\{(\w+)([|#][^}]*)?\}")
_ON_HOME = ("name", "today", "pitch", "brief", "begun", "soFar")
# The shared sentences that Home never shows, by the start of their keys.
LATER = (
    "address",
    "archive",
    "backup",
    "cabinet",
    "carry",
    "change",
    "chart",
    "claim",
    "code",
    "daily",
    "devices",
    "done",
    "estimate",
    "fairness",
    "field",
    "friend",
    "friends",
    "ghost",
    "group",
    "hint",
    "honour",
    "household",
    "install",
    "invite",
    "learn",
    "link",
    "merge",
    "move",
    "notFound",
    "own",
    "party",
    "paste",
    "picture",
    "podium",
    "post",
    "qr",
    "ranking",
    "recap",
    "receipts",
    "receive",
    "result",
    "retry",
    "review",
    "rollOff",
    "rules",
    "score",
    "series",
    "settings",
    "setup",
    "share",
    "sheet",
    "stats",
    "strategy",
    "table",
    "tally",
    "teacher",
    "verdict",
    "word",
)
# The few of those that it does show.
_FIRST = (
    "archive.discard",
    "archive.discardNow",
    "archive.discardWarning",
    "settings.language",
    "setup.record",
    "share.me",
    "stats.records",
)
_HOT = """import.meta.hot?.accept((edited) => {
  dispatchEvent(new CustomEvent("sentences-edited", { detail: [%s, edited?.default] }));
});
"""


def languages() -> list[str]:
    return sorted(path.stem for path in SHARED.glob("*.json"))


def _files(language: str) -> list[Path]:
    folders = [SHARED, *sorted(SOURCE.glob("*/*/**/locales"))]
    return [folder / f"{language}.json" for folder in folders]


def sentences(language: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for path in _files(language):
        own = _read(path)
        if twice := sorted(own.keys() & found.keys()):
            raise SystemExit(f"{path.relative_to(ROOT)} repeats keys of another file: {twice}")
        found |= own
    return found


def _read(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_text("utf-8")))
    except (OSError, ValueError) as error:
        raise SystemExit(f"{path.relative_to(ROOT)} cannot be read: {error}") from None


def check_sentences() -> None:
    """Every language has every key, and every event and reason of the engine has a sentence."""
    wanted = {*sentences("en"), *_engine_keys()}
    missing = [
        f"{language}: {key}"
        for language in languages()
        for key in sorted(wanted - sentences(language).keys())
    ]
    if missing:
        raise SystemExit("These sentences are missing:\n  " + "\n  ".join(missing))


def _engine_keys() -> Iterator[str]:
    for game in GAMES:
        types = game_types(game)
        for family in types.keys() & {"event", "reason"}:
            yield from (f"{game}.{family}.{kind}" for kind in kinds_of(types[family]))


def kinds_of(family: Any) -> list[str]:
    """The values of `type` in a TypedDict, or in a union of them."""
    members = [family] if is_typeddict(family) else get_args(family)
    return [kind for member in members for kind in get_args(get_type_hints(member)["type"])]


def write_sentences() -> None:
    given = numbers().keys()
    lines = []
    translations = [sentences(language) for language in languages()]
    for key in sentences("en"):
        # One language may need a number, for a plural form, that another does not.
        found = {name for own in translations for name, _ in BLANK.findall(own.get(key, ""))}
        needed = " | ".join(map(json.dumps, sorted(found - given)))
        lines.append(f"  {json.dumps(key)}: {needed or 'never'};\n")
    keys = "/** For each key, the values that its sentence needs. */\nexport interface Blanks {\n"
    write_if_changed(GENERATED / "sentence-keys.ts", HEADER + keys + "".join(lines) + "}\n")
    written = {path for language in languages() for path in _write_language(language)}
    for stale in (GENERATED / "sentences").rglob("*.*"):
        if stale not in written:
            stale.unlink()


def _write_language(language: str) -> Iterator[Path]:
    """Writes two files: Home's sentences, and the others, which are loaded later.

    They are JSON because a failed fetch can be tried again, and a failed import cannot. Under
    `dev` a module of the sources takes their place, so that an edit to one is hot-reloaded.
    """
    everything = sentences(language)
    later = {key: text for key, text in everything.items() if _is_for_later(key)}
    first = {key: text for key, text in everything.items() if key not in later}
    paths = [path.relative_to(SOURCE).as_posix() for path in _files(language)]
    imports = "".join(f'import part{n} from "../../src/{p}";\n' for n, p in enumerate(paths))
    export = f"export default {{ {', '.join(f'...part{n}' for n in range(len(paths)))} }};\n"
    compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    for name, text in {
        f"{language}.json": compact(first),
        f"later/rest-{language}.json": compact(later),
        f"{language}.ts": HEADER + imports + export + _HOT % json.dumps(language),
    }.items():
        write_if_changed(GENERATED / "sentences" / name, text)
        yield GENERATED / "sentences" / name


def _is_for_later(key: str) -> bool:
    owner, _, name = key.partition(".")
    if not name or key in _FIRST:
        return False
    return owner in LATER or (owner in (*GAMES, *DAILIES) and name not in _ON_HOME)
