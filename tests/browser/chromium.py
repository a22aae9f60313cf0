"""Finds a Chromium for the browser tests. Run as a module, it obtains one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
_UNUSED_FEATURES = (
    # Each window would start a process of its own for its address bar.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI"),
    # Each test's profile would start a process for a next tab, which seldom comes.
    "SpareRendererForSitePerProcess",
    # The switch replaces Playwright's own list, so these repeat it.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
    "Translate",
)
# Switches that save the tests processor time. The benchmark runs without them.
THRIFTY = [
    # Optimising Pyodide's WebAssembly takes a third of a short test's processor time.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
    f"--disable-features={','.join(_UNUSED_FEATURES)}",
]


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_options():
    """The whole browser, since Playwright's headless shell lacks parts that an app needs."""
    return {"executable_path": on_path()} if on_path() else {"channel": "chromium"}


def succeeds(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, capture_output=True).returncode == 0


def obtain():
    if on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("Getting Chromium…", flush=True)
    if succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"):
        return
    if shutil.which("apt-get"):
        apt = ("apt-get",) if os.geteuid() == 0 else ("sudo", "apt-get")
        if succeeds(*apt, "update") and succeeds(*apt, "install", "-y", "chromium"):
            return
    sys.exit("The tests need Chromium. Install it and put it on PATH, as in: apt install chromium")


if __name__ == "__main__":
    obtain()
