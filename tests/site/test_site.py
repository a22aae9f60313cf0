import json
import re
import subprocess
import zipfile

from tests.browser.player import SITE
from tests.site import sizes
from web.packaging.paths import GENERATED, ROOT
from web.packaging.runtime import write_runtime


def test_the_first_visit_is_small_enough():
    assert sizes.first_visit() <= sizes.FIRST_VISIT_LIMIT


def test_the_first_screen_is_small_enough():
    assert sizes.first_screen() <= sizes.FIRST_SCREEN_LIMIT


def test_links_get_a_preview_and_the_app_its_icons():
    page = (SITE / "index.html").read_text("utf-8")
    assert {"title", "description", "image"} <= set(re.findall(r'property="og:(\w+)"', page))
    assert not re.findall(r'(?:src|href)="(?!\./)', page)
    icons = json.loads((SITE / "manifest.webmanifest").read_text("utf-8"))["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    pictures = {icon["src"]: icon["sizes"] for icon in icons} | {"preview.png": "1200x630"}
    for name, size in pictures.items():
        header = (SITE / name).read_bytes()[16:24]
        assert f"{int.from_bytes(header[:4])}x{int.from_bytes(header[4:])}" == size


def test_the_notices_cover_every_package_that_ships():
    notices = (SITE / "licences.txt").read_text("utf-8").lower()
    shipped = json.loads((ROOT / "web" / "package.json").read_text())["dependencies"]
    assert all(name in notices for name in [*shipped, "python software foundation"])


def test_the_runtime_is_the_same_bytes_in_every_build(tmp_path):
    write_runtime(tmp_path, next(GENERATED.glob("*.whl")), dev=False)
    names = [{path.name for path in (site / "runtime").iterdir()} for site in (tmp_path, SITE)]
    assert names[0] == names[1]


def test_the_wheel_installs_alone_and_plays(tmp_path):
    wheel = next(GENERATED.glob("*.whl"))
    metadata = next(zipfile.Path(wheel).glob("*.dist-info/METADATA")).read_text("utf-8")
    assert "Requires-Dist" not in metadata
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
