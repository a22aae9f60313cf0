"""Writes the whole site: `python -m web.packaging.site FOLDER [--dev]`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from web.packaging.facts import facts, lessons
from web.packaging.fonts import write_fonts
from web.packaging.notices import write_notices
from web.packaging.paths import GENERATED, MODULES, WEB, fingerprint, generate
from web.packaging.runtime import write_runtime
from web.packaging.wheel import build_wheel

# Only chat apps fetch the preview, and a browser keeps the service worker by itself.
_NOT_FOR_OFFLINE = ("preview.png", "sw.js")


def build_site(site: Path, dev: bool) -> None:
    for folder in (site, GENERATED):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    generate("runtime.json", write_runtime(site, build_wheel(GENERATED), dev))
    generate("facts.json", facts())
    generate("lessons.json", lessons())
    write_fonts()
    write_notices(site)
    _vite(site, "development" if dev else "production")
    write_service_worker(site)


def write_service_worker(site: Path) -> None:
    """The worker lists every file with its hash, so it changes whenever the site does."""
    files = [
        {
            "url": path.relative_to(site).as_posix(),
            "size": len(content),
            "hash": fingerprint(content),
        }
        for path in sorted(site.rglob("*"))
        if path.is_file() and path.name not in _NOT_FOR_OFFLINE and path.suffix != ".map"
        for content in [path.read_bytes()]
    ]
    _vite(site, "service-worker", SITE_FILES=json.dumps(files))


def _vite(site: Path, mode: str, **variables: str) -> None:
    command = ["node", str(MODULES / "vite/bin/vite.js"), "build", "--logLevel", "warn"]
    options = ["--mode", mode, "--outDir", str(site)]
    subprocess.run(command + options, cwd=WEB, env=os.environ | variables, check=True)


if __name__ == "__main__":
    build_site(Path(sys.argv[1]).resolve(), dev="--dev" in sys.argv)
    print(f"Built {sys.argv[1]}")
