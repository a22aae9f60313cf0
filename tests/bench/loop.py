"""How soon an edit shows under `build.py dev`."""

import tempfile
import time
from pathlib import Path

from tests.bench.report import under
from tests.browser.dev_server import EDITS, dev_server, edit
from tests.browser.player import PROFILE, Player
from tests.project_copy import ProjectCopy


def measure(browser, server):
    with tempfile.TemporaryDirectory() as folder:
        project = ProjectCopy(Path(folder))
        with dev_server(project) as url, browser.new_context(**PROFILE) as context:
            player = Player(context, url).open("daily/clock")
            player.play(["roll", "roll"])
            for kind in EDITS:
                # What the last edit set going must not be charged to this one.
                player.page.wait_for_timeout(3000)
                start = time.perf_counter()
                edit(project, player.page, kind)
                limit = 10 if kind == "Python" else 2
                under(f"dev: an edit shows, {kind}", time.perf_counter() - start, limit, "s")
