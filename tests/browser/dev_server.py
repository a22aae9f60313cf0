"""`build.py dev` on a copy of the project, and an edit of each kind with what it must show."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

# The file, the text and its replacement, and what is then true of the page.
EDITS = {
    "style": (
        "web/src/features/table/table.css",
        ".gauges {",
        ".gauges { --edited: 1;",
        "getComputedStyle(document.querySelector('.gauges')).getPropertyValue('--edited')",
    ),
    "sentence": (
        "web/src/games/clock/locales/en.json",
        '"Bank"',
        '"Piggy bank"',
        "document.body.textContent.includes('Piggy bank')",
    ),
    "component": (
        "web/src/games/clock/Gauges.tsx",
        '<div class="numbers">',
        '<div class="numbers" id="edited">',
        "document.getElementById('edited')",
    ),
    "Python": (
        "engine/diceoclock/games/clock/view.py",
        '"risk": risk,',
        '"risk": 77,',
        "document.body.textContent.includes('77/12')",
    ),
}


@contextmanager
def dev_server(project):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "build.py", "dev", "--port", str(port)]
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, cwd=project.root, **options) as running:
        try:
            assert any("Local" in line for line in running.stdout), "the server did not start"
            yield f"http://127.0.0.1:{port}/"
        finally:
            os.killpg(running.pid, signal.SIGTERM)


def edit(project, page, kind):
    name, old, new, shown = EDITS[kind]
    project.edit(name, old, new)
    page.wait_for_function(f"() => {shown}", timeout=60_000)
