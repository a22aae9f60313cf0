import json
import re
import shutil
import subprocess

import pytest

from tests.site import sizes
from web.packaging.notices import packages_of, write_notices
from web.packaging.paths import ROOT
from web.packaging.pruning import pruned
from web.packaging.wheel import read_zip, source_wheel


def test_the_first_visit_is_small_enough(site):
    assert sizes.first_visit() <= sizes.FIRST_VISIT_LIMIT


def test_the_first_screen_is_small_enough(site):
    assert sizes.first_screen() <= sizes.FIRST_SCREEN_LIMIT


def test_no_script_names_a_file_that_another_change_of_the_page_renames(site):
    renamed = [
        path.name
        for kind in ("index-*", "screens-*", "*.json")
        for path in site.glob(f"assets/{kind}")
    ]
    for script in site.glob("assets/*.js"):
        text = script.read_text("utf-8")
        assert [name for name in renamed if name in text] == [], script.name


def test_the_page_preloads_the_screens_and_not_its_own_script(site):
    (preloaded,) = re.findall(r"href of (\[.*\])", (site / "index.html").read_text("utf-8"))
    assert "assets/screens-" in preloaded
    assert "assets/index-" not in preloaded


def test_links_get_a_preview_and_the_app_its_icons(site):
    page = (site / "index.html").read_text("utf-8")
    assert {"title", "description", "image"} <= set(re.findall(r'property="og:(\w+)"', page))
    assert not re.findall(r'(?:src|href)="(?!\./)', page)
    icons = json.loads((site / "manifest.webmanifest").read_text("utf-8"))["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    pictures = {icon["src"]: icon["sizes"] for icon in icons} | {"preview.png": "1200x630"}
    for name, size in pictures.items():
        header = (site / name).read_bytes()[16:24]
        assert f"{int.from_bytes(header[:4])}x{int.from_bytes(header[4:])}" == size


def test_the_notices_cover_every_package_that_ships(site):
    notices = (site / "licences.txt").read_text("utf-8").lower()
    shipped = json.loads((ROOT / "web" / "package.json").read_text())["dependencies"]
    in_pyodide = ["bzip2", "hiwire", "error-stack-parser", "stackframe"]
    for name in [*shipped, "@preact/signals-core", *in_pyodide, "python software foundation"]:
        assert name in notices


def test_a_library_or_a_font_without_a_notice_stops_the_build(tmp_path):
    sources = ["/a/node_modules/b/node_modules/@c/d/e.js", "generated/fonts/new-face-latin.woff2"]
    assert packages_of([*sources, "src/a.ts"]) == {"@c/d", "@fontsource-variable/new-face"}
    with pytest.raises(SystemExit, match=r"stray\.ttf needs a notice"):
        packages_of(["src/ui/stray.ttf"])
    with pytest.raises(SystemExit, match="@c/d ships, and holds no licence"):
        write_notices(tmp_path, ["@c/d"])


def test_a_windows_checkout_keeps_lf_line_ends(tmp_path):
    names = [".ci/run", "build.py"]
    for name in [*names, ".gitattributes"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for command in ("init -q", "add .", "checkout-index -a --prefix=out/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path, check=True)
    assert [name for name in names if b"\r" in (tmp_path / "out" / name).read_bytes()] == []


def test_pruning_keeps_all_that_is_mentioned_and_nothing_else():
    defined = "def called(): return helper()\ndef helper(): pass\ndef by_text(): pass\n"
    defined += 'def from_c(): pass\ndef dead(): "called"; deader()\nclass deader: pass\n'
    library = {
        "a.py": f"from b import *\n__all__ = ['dead']\n{defined}".encode(),
        "b.py": b"def starred(): pass",
    }
    kept = pruned(library, [b"import a; a.called(); getattr(a, 'by_text')"], b"\0from_c\0")
    names = re.findall(r"(?:def|class) (\w+)", b"\n".join(kept.values()).decode())
    assert names == ["called", "helper", "by_text", "from_c", "starred"]


def test_the_wheel_installs_alone_and_plays(tmp_path, tmp_path_factory):
    wheel = source_wheel(tmp_path_factory.mktemp("wheel"))
    metadata = next(text for name, text in read_zip(wheel).items() if name.endswith("/METADATA"))
    assert b"Requires-Dist" not in metadata
    # The Python that ran build.py, which may be older than the one that runs the tests.
    tools = next((ROOT / ".tools" / "uv").glob("*/activate")).parent
    subprocess.run([tools / "uv", "venv", "-q", "--python", tools / "python", tmp_path], check=True)
    subprocess.run([tools / "uv", "pip", "install", "-q", "--python", tmp_path, wheel], check=True)
    command = [
        tmp_path / tools.name / "diceoclock",
        "replay",
        "clock",
        "--advise",
        "--json",
        "6 7 stop",
    ]
    answer = json.loads(subprocess.check_output(command, cwd=tmp_path, env={}))
    assert (answer["scores"], answer["exact"]) == ([18], True)
