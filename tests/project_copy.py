"""A copy of the project to change, which uses the tools that this one has installed."""

import os
import shutil
import subprocess
import sys

from web.packaging.paths import ROOT

COPIED = ("engine", "web", "templates", "requirements", "tests/engine", ".github")
HELPERS = ("tests/games.py", "tests/chat_files.py", "tests/marks.py", "tests/puzzle_year.py")
FILES = ("build.py", "biome.json", "pyproject.toml", "README.md", ".gitignore")


class ProjectCopy:
    def __init__(self, folder):
        self.root = folder
        skipped = shutil.ignore_patterns("node_modules", "__pycache__")
        for name in (*COPIED, *HELPERS, *FILES):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, folder / name, ignore=skipped)
            else:
                shutil.copy(ROOT / name, folder / name)
        (folder / ".tools").mkdir()
        tools = [path.relative_to(ROOT) for path in ROOT.glob(".tools/actionlint-*")]
        for name in (".venv", ".tools/uv", "web/node_modules", *tools):
            (folder / name).symlink_to(ROOT / name, target_is_directory=True)
        for cache in (".tools/stamps", ".tools/packed", ".mypy_cache"):
            if (ROOT / cache).exists():
                shutil.copytree(ROOT / cache, folder / cache)

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text, f"{name} has no {old!r}"
        (self.root / name).write_text(text.replace(old, new), "utf-8")

    def append(self, name, text):
        with (self.root / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def run(self, *command, folder="."):
        """The exit code and all of the output."""
        path = os.pathsep.join([str(ROOT / "web/node_modules/.bin"), os.environ["PATH"]])
        environment = os.environ | {"PATH": path, "PYTHONPATH": "engine", "NO_COLOR": "1"}
        done = subprocess.run(
            command, cwd=self.root / folder, env=environment, capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    def python(self, *arguments):
        return self.run(sys.executable, *arguments)
