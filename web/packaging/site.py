"""Writes the whole site: `python -m web.packaging.site [--dev]`."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from web.packaging.freshness import refresh, sources
from web.packaging.generate import ENGINE_SOURCES, generate
from web.packaging.notices import packages_of, write_notices
from web.packaging.packing import described
from web.packaging.paths import MODULES, ROOT, WEB, fingerprint

SITE, DEV_SITE = ROOT / "dist", ROOT / "dist-dev"
_SOURCES = (*ENGINE_SOURCES, "web/src/**/*", "web/public/*", "web/*", "pyproject.toml", "README.md")
# Only chat apps fetch the preview, and a browser keeps the service worker by itself.
_NOT_FOR_OFFLINE = ("preview.png", "sw.js")
_BUILD_MARK = re.compile(r'(?<=data-build=")\w*')


def build_site(dev: bool = False, afresh: bool = False) -> Path:
    """Unless `afresh`, this does nothing if the site was built from the present sources."""
    site = DEV_SITE if dev else SITE
    if afresh:
        shutil.rmtree(site, ignore_errors=True)
    refresh(site, sources(*_SOURCES), partial(_write, site, dev), os.environ.get("SITE_URL", ""))
    return site


def _write(site: Path, dev: bool) -> None:
    from web.packaging.runtime import write_runtime
    from web.packaging.sentences import check_sentences

    check_sentences()
    generate()
    shutil.rmtree(site, ignore_errors=True)
    runtime = write_runtime(site, "micropip" if dev else "shipped")
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "sources.txt")
        mode = "development" if dev else "production"
        _vite(site, mode, RUNTIME=runtime, SOURCE_LIST=str(listing))
        write_notices(site, packages_of(listing.read_text("utf-8").splitlines()))
    write_service_worker(site)


def write_service_worker(site: Path) -> None:
    """The worker lists every file with its hash, so it changes whenever the site does."""
    page = site / "index.html"
    paths = [
        path
        for path in sorted(site.rglob("*"))
        if path.is_file() and path.name not in _NOT_FOR_OFFLINE and path.suffix != ".map"
    ]
    others = [described(site, path) for path in paths if path != page]
    # A host may edit the page, so it is known by the build's mark at its end, not by its hash.
    unmarked = _BUILD_MARK.sub("", page.read_text("utf-8"))
    mark = fingerprint((unmarked + json.dumps(others)).encode())
    page.write_text(_BUILD_MARK.sub(mark, page.read_text("utf-8")), "utf-8")
    files = [{"url": page.name, "mark": mark}, *others]
    # Tests write the workers of several sites at once, each into its own folder.
    _vite(site, "service-worker", "--bypass-lock", SITE_FILES=json.dumps(files))


def _vite(site: Path, mode: str, *flags: str, **variables: str) -> None:
    command = ["node", str(MODULES / "vite/bin/vite.js"), "build", "--logLevel", "warn"]
    options = ["--mode", mode, "--outDir", str(site), *flags]
    subprocess.run(command + options, cwd=WEB, env=os.environ | variables, check=True)


if __name__ == "__main__":
    print(f"Built {build_site(dev='--dev' in sys.argv, afresh=True)}")
