"""Breaks each rule in turn, in a copy of the engine, and fails if the tests let one pass."""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.packaging.paths import ROOT

RULES = (
    *("core/dice.py", "core/seats.py", "play/roll_off.py"),
    *(f"games/clock/{name}.py" for name in ("turn", "moves", "position", "daily")),
    *(
        f"games/top3/{name}.py"
        for name in ("attempt", "match", "moves", "position", "rolls", "daily")
    ),
)
TESTS = ("clock", "top3", "seats", "dice", "formats", "views", "pupil", "table", "every_game")
OPPOSITES = {
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And},
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
    **{ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.Is: ast.IsNot, ast.IsNot: ast.Is},
}
# Changes that no game can show, by a part of their line.
HARMLESS = ("lru_cache(",)
# A broken rule can make a game endless, and its list of moves with it.
SECONDS = 90
BYTES = 2 * 10**9


def break_node(node):
    """Makes one small change to a node, and says whether there was one to make."""
    if isinstance(node, ast.Constant) and type(node.value) in (int, bool):
        node.value = not node.value if type(node.value) is bool else node.value + 1
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in OPPOSITES:
        node.ops[0] = OPPOSITES[type(node.ops[0])]()
    elif isinstance(node, ast.BinOp | ast.BoolOp) and type(node.op) in OPPOSITES:
        node.op = OPPOSITES[type(node.op)]()
    elif isinstance(node, ast.Name) and node.id in ("min", "max"):
        node.id = "max" if node.id == "min" else "min"
    else:
        return False
    return True


def mutants(name):
    source = (ROOT / "engine" / "diceoclock" / name).read_text("utf-8")
    for place in range(len(list(ast.walk(ast.parse(source))))):
        tree = ast.parse(source)
        node = list(ast.walk(tree))[place]
        if break_node(node):
            line = source.splitlines()[node.lineno - 1].strip()
            if not any(part in line for part in HARMLESS):
                yield (
                    name,
                    ast.unparse(tree),
                    f"{name}:{node.lineno}: {line}  ->  {ast.unparse(node)}",
                )


def passes(name, source):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "engine" / "diceoclock", Path(folder, "diceoclock"))
        Path(folder, "diceoclock", name).write_text(source, "utf-8")
        files = [f"tests/engine/test_{test}.py" for test in TESTS]
        # A file at a time, so that most mutants die before the slow suite is even imported.
        commands = [
            [sys.executable, "-m", "pytest", "-x", "-o", f"pythonpath={folder} .", file]
            for file in files
        ]
        if "top3" in name:
            commands.insert(0, commands.pop(1))
        try:
            runs = (
                subprocess.run(command, cwd=ROOT, capture_output=True, timeout=SECONDS)
                for command in commands
            )
            return all(run.returncode == 0 for run in runs)
        except subprocess.TimeoutExpired:
            return False


def limit_memory():
    """The tests inherit the limit. Only Linux enforces it."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))


def main():
    limit_memory()
    if not passes("py.typed", ""):
        sys.exit("The tests must pass before a rule is broken.")
    broken = [mutant for name in sys.argv[1:] or RULES for mutant in mutants(name)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        unnoticed = pool.map(lambda mutant: passes(*mutant[:2]), broken)
        survivors = [mutant[2] for mutant, alive in zip(broken, unnoticed, strict=True) if alive]
    print(
        *survivors,
        f"{len(broken) - len(survivors)} of {len(broken)} broken rules were noticed.",
        sep="\n",
    )
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main()
