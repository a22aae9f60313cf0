"""Writes a filmstrip of each scene, and fails if an animation of the built site is in none."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.browser.conftest import NO_SERVICE_WORKER, SHARED_PYTHON
from tests.browser.player import PROFILE, Player
from tests.filmstrips.camera import film
from tests.filmstrips.scenes import BEFORE_THE_ENGINE, SCENES
from tests.site.shipped import serving, unpack
from web.packaging.paths import ROOT
from web.packaging.site import SITE

STRIPS = ROOT / ".tools" / "filmstrips"
CALL = re.compile(r"(?<=\.)animate\(|requestAnimationFrame\(")


def animations_of(site):
    """Each one's name as the camera notes it, and the words that tell a person which it is."""
    found = {}
    for path in site.glob("assets/*.css"):
        text = path.read_text("utf-8")
        names = re.findall(r"@keyframes [\w-]+", text)
        for value in re.findall(r"[{;]transition(?:-property)?:([^;}]+)", text):
            names += [f"transition {own}" for own in re.findall(r"(?:^|,)([a-z-]+)", value)]
        found |= {name: name for name in names if not name.endswith((" none", " inherit"))}
    for path in site.glob("assets/*.js"):
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
            for call in CALL.finditer(line):
                # A stack trace counts columns in UTF-16.
                column = len(line[: call.start()].encode("utf-16-le")) // 2 + 1
                found[f"{path.name}:{number}:{column}"] = line[call.start() :][:80]
    return found


def draw_filmstrips(browser, server, names):
    everything = len(names) == len(SCENES)
    if everything:
        shutil.rmtree(STRIPS, ignore_errors=True)
    STRIPS.mkdir(exist_ok=True)
    shown = set()
    with tempfile.TemporaryDirectory() as folder, serving(*unpack(SITE, Path(folder))) as address:
        for name in names:
            path = STRIPS / f"{name}.png"
            print(path.relative_to(ROOT), flush=True)
            with browser.new_context(**PROFILE | {"reduced_motion": "no-preference"}) as context:
                if name not in BEFORE_THE_ENGINE:
                    context.add_init_script(NO_SERVICE_WORKER)
                    context.add_init_script(f"{SHARED_PYTHON}; useSharedPython('{address}');")
                player = Player(context, server.url)
                strip, animations = film(player, *SCENES[name](player))
            strip.save(path)
            shown |= animations
    missing = [words for name, words in animations_of(SITE).items() if name not in shown]
    if everything and missing:
        sys.exit("\n  ".join(["These need a scene in tests/filmstrips/scenes.py:", *missing]))
