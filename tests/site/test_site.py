import json
import re
import subprocess

from tests.site import sizes
from web.packaging.paths import ROOT
from web.packaging.wheel import read_zip, source_wheel


def test_the_first_visit_is_small_enough(site):
    assert sizes.first_visit() <= sizes.FIRST_VISIT_LIMIT


def test_the_first_screen_is_small_enough(site):
    assert sizes.first_screen() <= sizes.FIRST_SCREEN_LIMIT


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
    assert all(name in notices for name in [*shipped, "python software foundation"])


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
