"""Checks which of the page's folders imports which: `python -m web.packaging.layers`.

Biome finds circles, but would need a rule of its own for each folder of an order.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from web.packaging.paths import SOURCE

# Each folder may import only those after it.
FEATURES = (
    "learn link lesson puzzles result settings receiving friends challenges stats cabinet review"
    " table household post today"
)
ORDER = [
    "app",
    *(f"features/{name}" for name in FEATURES.split()),
    *("dailies", "games", "ui", "i18n", "play", "data", "engine", "browser"),
]
# What else is refused: a pattern for "IMPORTER -> IMPORTED", and the reason.
_SERVICES = "engine/(worker-)?engine$|ui/services"
REFUSED = {
    r"play/.* -> (browser|data)/": "play/ is handed its store",
    rf".*\.tsx -> (data/(?!preferences)|{_SERVICES})": "only a feature's hooks (.ts) reach this",
    rf"(games|dailies)/.* -> (data/|{_SERVICES})": "a game is handed its state and its controls",
    r"games/(\w+)/.* -> games/(?!shared/|\1(/|$))": "a game imports no other game",
}
_IMPORT = re.compile(r'(?:from|import)\s*\(?"(\.[^"]*)"')


def _place(path: str) -> int | None:
    return next((n for n, folder in enumerate(ORDER) if f"{path}/".startswith(f"{folder}/")), None)


def _faults_in(file: Path) -> Iterator[str]:
    name = file.relative_to(SOURCE).as_posix()
    place = _place(name)
    if place is None:
        yield f"{name}: its folder has no place in ORDER"
        return
    for written in _IMPORT.findall(file.read_text("utf-8")):
        target = (file.parent / written).resolve().relative_to(SOURCE, walk_up=True).as_posix()
        arrow, other = f"{name} -> {target}", _place(target)
        if other is not None and other < place:
            yield f"{arrow}: {ORDER[other]} stands above {ORDER[place]}"
        yield from (f"{arrow}: {why}" for rule, why in REFUSED.items() if re.match(rule, arrow))


def faults() -> list[str]:
    files = [path for path in sorted(SOURCE.rglob("*.ts*")) if ".test." not in path.name]
    return [fault for file in files if file.parent.name != "testing" for fault in _faults_in(file)]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
