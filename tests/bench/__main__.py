"""`python3 build.py bench [PART]`. docs/performance.md explains each line."""

import platform
import sys
from importlib import import_module

from playwright.sync_api import sync_playwright

from tests.bench.report import report
from tests.browser.chromium import launch_options
from tests.browser.server import FaultyServer

HEADLINE = ("start", "fetching", "drawing")
BY_NAME = (
    *("lesson", "table", "waits", "watches", "coach", "day", "chats", "history"),
    *("terminal", "crowds", "near_players", "loop"),
)

parts = sys.argv[1:] or HEADLINE
for unknown in set(parts) - {*HEADLINE, *BY_NAME}:
    sys.exit(f"The benchmark has no part {unknown!r}. It has {', '.join(HEADLINE + BY_NAME)}.")
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(**launch_options())
    print(f"Chromium {browser.version}, CPython {platform.python_version()}, {platform.machine()}")
    report("measure", "figure", "target")
    server = FaultyServer()
    for part in parts:
        import_module(f"tests.bench.{part}").measure(browser, server)
