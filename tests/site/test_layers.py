"""The page's imports run one way. import-linter checks the engine's."""

import re

from web.packaging.paths import WEB

SOURCE = WEB / "src"
LAYERS = (
    *("workers", "browser", "engine", "i18n", "store", "ui"),
    *("table", "review", "result", "games", "screens", "app", "main.tsx"),
)


def test_each_folder_imports_only_those_below_it():
    upwards = []
    for path in SOURCE.rglob("*.ts*"):
        own = path.relative_to(SOURCE).parts
        for target in re.findall(r'(?:from|import) "(\.[^"]+)"', path.read_text("utf-8")):
            found = (path.parent / target).resolve()
            other = found.relative_to(SOURCE).parts if found.is_relative_to(SOURCE) else ("styles",)
            above = other[0] != "styles" and LAYERS.index(other[0]) > LAYERS.index(own[0])
            other_game = own[0] == other[0] == "games" and len(own) > 2 and own[1] != other[1]
            if above or other_game:
                upwards.append(f"{'/'.join(own)} imports {target}")
    assert upwards == []
