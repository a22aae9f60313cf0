"""The last release, built from git, to measure beside this one."""

import io
import subprocess
import sys
import tarfile
from functools import cache

from tests.browser.builds import LAST_RELEASE
from web.packaging.paths import ROOT, TOOLS


@cache
def checkout():
    folder = TOOLS / f"release-{LAST_RELEASE}"
    if not (folder / "build.py").exists():
        done = subprocess.run(["git", "archive", LAST_RELEASE], cwd=ROOT, capture_output=True)
        if done.returncode:
            sys.exit(f"The benchmark needs commit {LAST_RELEASE}. Run: git fetch --unshallow")
        with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
            archive.extractall(folder, filter="data")
    return folder


@cache
def site():
    if not (checkout() / "dist" / "sw.js").exists():
        subprocess.run([sys.executable, "build.py"], cwd=checkout(), check=True)
    return checkout() / "dist"
