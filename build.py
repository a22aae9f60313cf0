#!/usr/bin/env python3
"""Builds, serves, tests and measures Dice O'Clock, installing what each step needs."""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
VENV = ROOT / ".venv"
WEB = ROOT / "web"
REQUIREMENTS = ROOT / "requirements"
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "engine")}
# Bytecode must be compiled by the Python version that Pyodide runs.
PYODIDE_PYTHON = "3.13"
OLDEST_PYTHON = (3, 11)
ACTIONLINT = "actionlint=1.7.12"
COMMANDS = (
    "build",
    "serve",
    "dev",
    "lint",
    "format",
    "test",
    "bench",
    "solve",
    "mutate",
    "pictures",
)
TAKE_A_WORD = ("test", "bench", "mutate", "pictures")
# The slowest first, so that no worker is left with a long test at the end.
PYTEST_FOLDERS = ("tests/browser", "tests/site", "tests/engine")
PYTEST_FOUND_NONE = 5


def program(environment: Path, name: str) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / name


def run(*command: object, cwd: Path = ROOT, advice: str = "", **variables: str) -> None:
    words = [str(word) for word in command]
    if subprocess.run(words, cwd=cwd, env=ENVIRONMENT | variables).returncode:
        sys.exit(f"This step failed: {' '.join(words)}\n{advice}".strip())


def python(*arguments: object) -> None:
    run(program(VENV, "python"), *arguments)


def node_program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        sys.exit(f"{name} is missing. Install the LTS of Node.js from https://nodejs.org.")
    return found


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


def install_node_packages() -> None:
    """npm refuses a Node.js that is too old, so another version means installing again."""
    version = subprocess.check_output([node_program("node"), "--version"], text=True).strip()
    installed = Path(f"{stamp(WEB / 'node_modules', WEB / 'package-lock.json')}-{version}")
    if not installed.exists():
        print("Installing the page's tools…", flush=True)
        advice = "If npm says EBADENGINE, install the LTS of Node.js from https://nodejs.org."
        run(node_program("npm"), "ci", "--no-audit", "--no-fund", cwd=WEB, advice=advice)
        installed.touch()


def install_python_packages(requirements: str) -> None:
    lock = REQUIREMENTS / f"{requirements}.txt"
    uv = install_uv()
    if not stamp(VENV, lock).exists():
        print("Installing the Python tools…", flush=True)
        advice = f"Python {PYODIDE_PYTHON} could not be found or fetched. Install it and try again."
        run(uv, "venv", "-q", "--allow-existing", "--python", pyodide_python(), VENV, advice=advice)
        run(uv, "pip", "install", "-q", "--python", VENV, "--require-hashes", "-r", lock)
        stamp(VENV, lock).touch()


def download_pyodide_wheels() -> None:
    """micropip and pytest, to be installed inside Pyodide."""
    folder, lock = TOOLS / "wheels", REQUIREMENTS / "pyodide.txt"
    if not stamp(folder, lock).exists():
        shutil.rmtree(folder, ignore_errors=True)
        pip = (program(TOOLS / "uv", "python"), "-m", "pip", "download", "-qq", "--no-deps")
        target = ("--python-version", PYODIDE_PYTHON, "--only-binary", ":all:")
        run(*pip, *target, "--require-hashes", "-r", lock, "-d", folder)
        stamp(folder, lock).touch()


def node_tool_path(name: str) -> str:
    return shutil.which(name, path=WEB / "node_modules" / ".bin") or name


def node_tool(name: str, *arguments: object, cwd: Path = WEB, **variables: str) -> None:
    run(node_tool_path(name), *arguments, cwd=cwd, **variables)


def generate() -> None:
    python("-m", "web.packaging.generate")


def build(dev: bool) -> Path:
    if dev:
        download_pyodide_wheels()
    python("-m", "web.packaging.site", *(["--dev"] if dev else []))
    return ROOT / ("dist-dev" if dev else "dist")


def prepare_browser_runs() -> None:
    python("-m", "tests.browser.chromium")
    build(dev=True)
    build(dev=False)


def lint_workflows() -> None:
    """actionlint's makers publish no Python or npm package, so it comes from conda-forge."""
    home = TOOLS / ACTIONLINT.replace("=", "-")
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not home.exists() and not shutil.which("actionlint"):
        run(
            conda,
            "create",
            "-qy",
            "-p",
            home,
            "--override-channels",
            "-c",
            "conda-forge",
            ACTIONLINT,
        )
    actionlint = shutil.which("actionlint", path=home / "bin") or shutil.which("actionlint")
    if actionlint:
        run(actionlint, *sorted((ROOT / ".github" / "workflows").iterdir()))
    elif "CI" in os.environ:
        sys.exit("CI must check the workflows, so it needs actionlint or conda.")
    else:
        print("The workflows were not checked. Install actionlint, or conda to have it installed.")


def lint() -> None:
    for tool in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]):
        python("-m", *tool)
    run(program(VENV, "lint-imports"), "--no-logo")
    python("-m", "web.packaging.layers")
    generate()
    node_tool("biome", "check", "--error-on-warnings", ".", cwd=ROOT)
    for project in ("tsconfig.json", "tsconfig.workers.json"):
        node_tool("tsc", "-p", project)
    node_tool("knip")
    node_tool("oxlint", "src")
    node_tool("stylelint", "src/**/*.css")
    lint_workflows()


def format_code() -> None:
    python("-m", "ruff", "check", "--fix-only", "--quiet")
    python("-m", "ruff", "format", "--quiet")
    node_tool("biome", "check", "--write", "--linter-enabled=false", ".", cwd=ROOT)


def check_without_a_site() -> None:
    lint()
    node_tool("vitest", "run", "--maxWorkers", "2")


def run_pytest(*chosen: str) -> None:
    # Three workers keep two cores busy, since a browser test often waits.
    python("-m", "pytest", "-n", "3", "--maxschedchunk", "1", *chosen, *PYTEST_FOLDERS)


def test_everything(all_browsers: bool) -> None:
    generate()
    with ThreadPoolExecutor() as pool:
        for step in [pool.submit(prepare_browser_runs), pool.submit(check_without_a_site)]:
            step.result()
    if all_browsers:
        run_pytest()
        python("-m", "pytest", "-rP", "tests/all_browsers")
    else:
        run_pytest("-m", "not long")


def vitest_matching(*filters: str) -> bool:
    """Says whether any test matched. Vitest itself passes when a name matches none."""
    listing = [node_tool_path("vitest"), "list", "--json", "--staticParse", *filters]
    files = {test["file"] for test in json.loads(subprocess.check_output(listing, cwd=WEB))}
    if files:
        node_tool("vitest", "run", *filters, *sorted(files))
    return bool(files)


def pytest_matching(word: str) -> bool:
    """Says whether any test matched. A test that needs a site builds it in a fixture."""
    command = [str(program(VENV, "python")), "-m", "pytest", "-k", word, *PYTEST_FOLDERS]
    code = subprocess.run(command, cwd=ROOT, env=ENVIRONMENT).returncode
    if code not in (0, PYTEST_FOUND_NONE):
        sys.exit(code)
    return code == 0


def test_matching(word: str) -> None:
    generate()
    download_pyodide_wheels()
    by_name = ("--testNamePattern", re.escape(word))
    matched = [vitest_matching(word), vitest_matching(*by_name), pytest_matching(word)]
    if not any(matched):
        sys.exit(f"No test has {word!r} in its name or in its file's.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", default="build", choices=COMMANDS)
    parser.add_argument("word", nargs="?", help=f"{', '.join(TAKE_A_WORD)}: only what matches")
    parser.add_argument("--dev", action="store_true", help="stock Pyodide, sources and micropip")
    parser.add_argument("--port", type=int, help="serve: 8000 by default; dev: 5173")
    parser.add_argument("--all-browsers", action="store_true", help="test: all, in 3 browsers")
    parser.add_argument("--long", action="store_true", help="test: only those marked as long")
    options = parser.parse_intermixed_args()
    if options.word is not None and options.command not in TAKE_A_WORD:
        parser.error(f"{options.command} takes no further word")
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 or later is needed. Get it from https://www.python.org/downloads/.")
    install_node_packages()
    only_builds = options.command in ("build", "serve", "dev", "solve")
    install_python_packages("build" if only_builds else "test")
    if options.command == "build":
        build(options.dev)
    elif options.command == "serve":
        python(
            "-m",
            "web.packaging.server",
            build(options.dev),
            8000 if options.port is None else options.port,
        )
    elif options.command == "dev":
        generate()
        port = 5173 if options.port is None else options.port
        node_tool("vite", "--port", port, PYTHON=str(program(VENV, "python")))
    elif options.command == "lint":
        lint()
    elif options.command == "format":
        format_code()
    elif options.command == "test" and options.word:
        test_matching(options.word)
    elif options.command == "test" and options.long:
        prepare_browser_runs()
        run_pytest("-m", "long")
    elif options.command == "test":
        test_everything(options.all_browsers)
    elif options.command == "solve":
        python("-m", "solve")
    elif options.command == "mutate":
        install_python_packages("mutate")
        python("-m", "tests.mutation", *filter(None, [options.word]))
    elif options.command == "pictures":
        python("-m", "tests.browser.chromium")
        build(dev=False)
        python("-m", "tests.pictures", *filter(None, [options.word]))
    else:
        prepare_browser_runs()
        python("-m", "tests.bench", *filter(None, [options.word]))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
