"""`python3 build.py bench [PART]`. docs/performance.md explains each line."""

import platform
import sys

from playwright.sync_api import sync_playwright

from tests.bench import (
    chats,
    coach,
    crowds,
    day,
    fetching,
    history,
    lesson,
    loop,
    near_players,
    start,
    table,
    terminal,
    waits,
    watches,
)
from tests.bench.report import report
from tests.browser.chromium import launch_options
from tests.browser.server import FaultyServer

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(**launch_options())
    print(f"Chromium {browser.version}, CPython {platform.python_version()}, {platform.machine()}")
    report("measure", "figure", "target")
    server = FaultyServer()
    without_a_page = (terminal, crowds, near_players)
    for part in (
        *without_a_page,
        chats,
        loop,
        start,
        fetching,
        lesson,
        table,
        waits,
        day,
        coach,
        watches,
        history,
    ):
        if part.__name__.rpartition(".")[2] in sys.argv or len(sys.argv) == 1:
            part.measure(browser, server)
