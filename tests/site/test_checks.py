"""The checks can fail: each fault below is planted in a copy of the project, and must be named."""

import pytest

from tests.project_copy import ProjectCopy
from tests.site.sentence_use import unused_keys

CLOCK = "engine/diceoclock/games/clock"


@pytest.fixture
def project(tmp_path):
    return ProjectCopy(tmp_path)


@pytest.mark.long
def test_a_field_renamed_in_python_fails_tsc(project):
    project.edit("engine/diceoclock/history/stats.py", "    played: int", "    finished: int")
    project.edit(f"{CLOCK}/view.py", "    doubling: bool", "    twice: bool")
    # Only a sentence mentions this one.
    project.edit(f"{CLOCK}/events.py", "    worth: int", "    gain: int")
    project.edit("engine/diceoclock/api/play.py", "def undo(record: str)", "def undo(text: str)")
    assert project.python("-m", "web.packaging.generate")[0] == 0
    code, output = project.run("tsc", "-p", "web")
    assert code != 0
    for named in ("'played'", "'doubling'", "clock.event.doubled", "play/controller.ts"):
        assert named in output


def test_a_new_event_with_no_sentence_fails_the_build(project):
    project.edit(f"{CLOCK}/events.py", '["full_circle"]', '["full_circle", "cuckoo"]')
    code, output = project.python("build.py")
    assert code != 0 and "uk: clock.event.cuckoo" in output


def test_a_planted_key_is_found_unused_in_any_family(project):
    planted = {
        "i18n": ["planted", "error.planted", "unit.planted", "backup.plan.planted", "nav.planted"],
        "games/clock": ["clock.event.planted", "clock.rules.planted", "clock.guide.8"],
        "games/top3": ["top3.reason.planted", "top3.joker.planted", "variant.planted"],
    }
    for folder, keys in planted.items():
        lines = "".join(f'  "{key}": "x",\n' for key in keys)
        project.edit(f"web/src/{folder}/locales/en.json", "{\n", "{\n" + lines)
    assert project.python("-m", "web.packaging.generate")[0] == 0
    assert unused_keys(project.root) == sorted(key for keys in planted.values() for key in keys)


def test_layers_circles_and_dead_exports_are_checked(project):
    arrows = {
        "data/history.ts": "ui/routes",
        "play/timers.ts": "browser/dates",
        "features/stats/Stats.tsx": "data/games",
        "features/learn/Lessons.tsx": "ui/services",
        "features/table/race.ts": "features/result/verdict",
        "games/clock/view.ts": "games/top3/view",
        "games/top3/view.ts": "dailies",
        "dailies/clock.ts": "data/games",
    }
    for name, target in arrows.items():
        project.append(f"web/src/{name}", f'import "{"../" * name.count("/")}{target}";\n')
    (project.root / "web/src/features/new").mkdir()
    project.append("web/src/features/new/New.tsx", "")
    code, output = project.python("-m", "web.packaging.layers")
    named = {line.partition(": ")[0] for line in output.splitlines()}
    assert code and named == {*(f"{a} -> {b}" for a, b in arrows.items()), "features/new/New.tsx"}

    faults = {
        "ui/loading.ts": ('import type { Services } from "./services";', "noImportCycles"),
        "ui/router.ts": ("localStorage.clear();", "noRestrictedGlobals"),
    }
    for name, (line, _) in faults.items():
        project.append(f"web/src/{name}", f"{line}\n")
    found = project.run("biome", "lint", "--reporter=github", "--max-diagnostics=none", "web")[1]
    for name, (_, rule) in faults.items():
        assert f"{rule},file=" in "".join(row for row in found.splitlines() if name in row), name

    project.append("web/src/ui/routes.ts", "export const forgotten = 1;\n")
    code, output = project.run("knip", folder="web")
    assert code != 0 and "forgotten" in output


def test_names_that_could_collide_in_style_sheets_fail_the_build(project):
    planted = {
        "@keyframes shake { to { opacity: 0; } }": "@keyframes shake is defined in",
        "@property --x { inherits: false; } @property --x { inherits: true; }": "@property --x is",
        "a { container: box / size; } b { container-name: box; }": "container box is defined",
        ".mine .ribbon { color: red; }": ".ribbon is in",
        ".card { color: red; }": 'styles ".card" everywhere',
        ".button:not(.mine) { color: red; }": 'styles ".button:not(.mine)"',
        ":is(.mine, .row) b { color: red; }": 'styles ":is(.mine, .row) b"',
        ".current { color: red; }": 'styles ".current"',
        ".mine { animation: appear 1s, gone 2s; }": 'no @keyframes for "gone 2s"',
    }
    allowed = ".mine .card, :where(.mine) .current { animation: appear 1s; }"
    project.append("web/src/ui/planted.css", "\n".join([*planted, allowed]))
    code, output = project.run("vite", "build", folder="web")
    assert code != 0 and [fault for fault in planted.values() if fault not in output] == []
    assert ".mine .card" not in output and ":where" not in output


def test_what_the_oldest_browsers_lack_is_found(project):
    styles = {
        "a:has(b) { color: red; }": '":has"',
        "a { height: 2lh; }": '"lh"',
        "@starting-style { a { color: red; } }": '"@starting-style"',
        "a { grid-template-columns: subgrid; }": '"css-subgrid"',
    }
    project.append("web/src/ui/planted.css", "\n".join(styles))
    code, output = project.run("stylelint", "src/ui/planted.css", folder="web")
    assert code != 0 and [name for name in styles.values() if name not in output] == []

    scripts = {
        "location.hash.split('').toSorted();": "toSorted",
        "if (location.hash) requestIdleCallback(() => {});": "requestIdleCallback",
        "new Intl.Segmenter();": "Intl.Segmenter",
    }
    project.append("web/src/ui/planted.ts", "\n".join([*scripts, "Promise.withResolvers();"]))
    code, output = project.run("oxlint", "--format=unix", "src/ui/planted.ts", folder="web")
    assert code != 0 and [name for name in scripts.values() if name not in output] == []
    code, output = project.run("tsc", "-p", "web")
    assert code != 0 and "withResolvers" in output
