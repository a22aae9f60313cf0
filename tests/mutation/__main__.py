"""`python3 build.py mutate [WORD]`: mutmut breaks the rules in a copy, and the tests must notice.

pyproject.toml says which modules are rules. With WORD, only the mutants that have it in their
module's or function's name are run.

Strings, class defaults and tables built at import are not changed.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

from tests.mutation.exposing import exposed
from web.packaging.paths import ROOT, TOOLS

COPY = TOOLS / "mutation"
EXCUSED = Path(__file__).with_name("excused.toml")


def copy_project():
    """mutmut changes the engine in src/. The tests that start a process use the one in engine/."""
    skipped = shutil.ignore_patterns("__pycache__")
    places = {name: name for name in ("docs", "engine", "tests", "web/packaging")}
    for place, name in (places | {"src": "engine"}).items():
        shutil.rmtree(COPY / place, ignore_errors=True)
        shutil.copytree(ROOT / name, COPY / place, ignore=skipped)
    shutil.copy(ROOT / "pyproject.toml", COPY)
    os.chdir(COPY)


def expose_rules():
    # mutmut reads its settings from the working folder, so it is imported once that is the copy.
    from mutmut.utils.file_utils import walk_mutatable_files

    for path in walk_mutatable_files():
        path.write_text(exposed(path.read_text("utf-8")), "utf-8")


def mutmut(*arguments, **options):
    command = [Path(sys.executable).with_name("mutmut"), *arguments]
    done = subprocess.run(command, text=True, **options)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def statuses(pattern):
    lines = mutmut("results", "--all", "true", stdout=subprocess.PIPE).splitlines()
    found = dict(line.strip().split(": ") for line in lines)
    return {name: status for name, status in found.items() if fnmatch(name, pattern)}


def described(name):
    """The function and its changed line, which stay the same when other code moves."""
    from mutmut.mutation.diff_apply import get_diff_for_mutant
    from mutmut.utils.format_utils import orig_function_and_class_names_from_key

    function, _ = orig_function_and_class_names_from_key(name)
    diff = get_diff_for_mutant(name).splitlines()[2:]
    return f"{function}: " + " ".join(line[1:].strip() for line in diff if line.startswith("+"))


def main(word=""):
    if not word:
        shutil.rmtree(COPY, ignore_errors=True)
    copy_project()
    expose_rules()
    pattern = f"*{word}*"
    mutmut("run", *([pattern] if word else []))

    found = statuses(pattern)
    alive = {name: described(name) for name, status in found.items() if status != "killed"}
    reasons = tomllib.loads(EXCUSED.read_text("utf-8"))
    excused = {change for changes in reasons.values() for change in changes}
    faults = [
        f"{found[n]}: {n}\n  {change}" for n, change in alive.items() if change not in excused
    ]
    counts = Counter("excused" if alive.get(name) in excused else found[name] for name in found)
    if not word:
        faults += [f"needs no excuse: {own}" for own in sorted(excused - set(alive.values()))]
    print(*faults, sep="\n")
    print(f"{len(found)} mutants:", ", ".join(f"{n} {status}" for status, n in counts.items()))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
