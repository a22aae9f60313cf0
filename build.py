#!/usr/bin/env python3
"""Builds, serves, tests and measures Dice O'Clock, installing what each step needs."""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
WEB = ROOT / "web"
REQUIREMENTS = ROOT / "requirements"
# Bytecode must be compiled by the Python version that Pyodide runs.
PYODIDE_PYTHON = "3.13"
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 19)


def program(environment: Path, name: str) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / name


def run(*command: object, cwd: Path = ROOT, advice: str = "", **variables: str) -> None:
    words = [str(word) for word in command]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine")} | variables
    if subprocess.run(words, cwd=cwd, env=environment).returncode:
        sys.exit(f"This step failed: {' '.join(words)}\n{advice}".strip())


def python(*arguments: object) -> None:
    run(program(VENV, "python"), *arguments)


def node_program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        sys.exit(f"{name} is missing. Install Node.js 20.19 or later from https://nodejs.org.")
    return found


def check_prerequisites() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 or later is needed. Get it from https://www.python.org/downloads/.")
    version = subprocess.check_output([node_program("node"), "--version"], text=True).strip()
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NODE:
        sys.exit(f"Node.js {version} is too old. Install 20.19 or later from https://nodejs.org.")
    node_program("npm")


def stamp(folder: Path, lock: Path) -> Path:
    """A file that exists once this very lock file has been installed into the folder."""
    return folder / f".installed-{hashlib.sha256(lock.read_bytes()).hexdigest()[:16]}"


def install_uv() -> Path:
    home, lock = TOOLS / "uv", REQUIREMENTS / "uv.txt"
    if not stamp(home, lock).exists():
        advice = "Python's venv module is needed. On Debian or Ubuntu: apt install python3-venv"
        run(sys.executable, "-m", "venv", "--clear", home, advice=advice)
        run(program(home, "python"), "-m", "pip", "install", "-qq", "--require-hashes", "-r", lock)
        stamp(home, lock).touch()
    return program(home, "uv")


def pyodide_python() -> str:
    """pyenv hides the versions that are not selected, so uv would not find them."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    installed = sorted(pyenv.glob(f"versions/{PYODIDE_PYTHON}.*[0-9]/bin/python"))
    return str(installed[-1]) if installed else PYODIDE_PYTHON


def install(requirements: str) -> None:
    lock = REQUIREMENTS / f"{requirements}.txt"
    uv = install_uv()
    if not stamp(VENV, lock).exists():
        print("Installing the Python tools…", flush=True)
        advice = f"Python {PYODIDE_PYTHON} could not be found or fetched. Install it and try again."
        run(uv, "venv", "-q", "--allow-existing", "--python", pyodide_python(), VENV, advice=advice)
        run(uv, "pip", "install", "-q", "--python", VENV, "--require-hashes", "-r", lock)
        stamp(VENV, lock).touch()
    modules = stamp(WEB / "node_modules", WEB / "package-lock.json")
    if not modules.exists():
        print("Installing the page's tools…", flush=True)
        run(node_program("npm"), "ci", "--no-audit", "--no-fund", cwd=WEB)
        modules.touch()


def download_pyodide_wheels() -> None:
    """micropip and pytest, to be installed inside Pyodide."""
    folder, lock = TOOLS / "wheels", REQUIREMENTS / "pyodide.txt"
    if not stamp(folder, lock).exists():
        shutil.rmtree(folder, ignore_errors=True)
        pip = (program(TOOLS / "uv", "python"), "-m", "pip", "download", "-qq", "--no-deps")
        target = ("--python-version", PYODIDE_PYTHON, "--only-binary", ":all:")
        run(*pip, *target, "--require-hashes", "-r", lock, "-d", folder)
        stamp(folder, lock).touch()


def build(dev: bool) -> Path:
    if dev:
        download_pyodide_wheels()
    site = ROOT / ("dist-dev" if dev else "dist")
    python("-m", "web.packaging.site", site, *(["--dev"] if dev else []))
    return site


def prepare_browser_runs() -> None:
    install("test")
    python("-m", "tests.browser.chromium")
    build(dev=True)
    build(dev=False)


def lint() -> None:
    for tool in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]):
        python("-m", *tool)
    run(program(VENV, "lint-imports"), "--no-logo")
    run(node_program("npm"), "run", "--silent", "check", cwd=WEB)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = ("build", "serve", "test", "bench", "solve", "mutate", "pictures")
    parser.add_argument("command", nargs="?", default="build", choices=commands)
    parser.add_argument("--dev", action="store_true", help="stock Pyodide, sources and micropip")
    parser.add_argument("--port", type=int, default=8000, help="serve: the port")
    parser.add_argument("--all-browsers", action="store_true", help="test: Firefox and WebKit too")
    options = parser.parse_args()
    check_prerequisites()
    install("build")
    if options.command == "build":
        build(options.dev)
    elif options.command == "serve":
        python("-m", "web.packaging.server", build(options.dev), options.port)
    elif options.command == "solve":
        python("-m", "solver")
    elif options.command == "mutate":
        install("test")
        python("-m", "tests.mutation")
    else:
        prepare_browser_runs()
        if options.command == "bench":
            python("-m", "tests.bench")
        elif options.command == "pictures":
            python("-m", "tests.pictures")
        else:
            lint()
            python("-m", "pytest", "-n", "2", "tests/engine", "tests/site", "tests/browser")
            if options.all_browsers:
                python("-m", "pytest", "-rP", "tests/all_browsers")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
