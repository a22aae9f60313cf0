"""A bot from a Python file: its function `bot`, its only function, or `FILE.py:NAME`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from inspect import isfunction
from pathlib import Path
from runpy import run_path
from traceback import extract_tb

from diceoclock.core.errors import BadSetup, quoted
from diceoclock.core.protocol import Position
from diceoclock.play.bots import Bot

_MODULE = "bot_file"


def bot_from(word: str) -> str | Bot:
    """A word that names no file is a bot's name."""
    path, _, name = word.rpartition(":") if ".py:" in word.lower() else (word, "", "")
    if not path.lower().endswith(".py"):
        return word
    if not Path(path).is_file():
        raise BadSetup(f"there is no file {quoted(path, 200)}")
    # As when Python runs a file, it may import its neighbours.
    sys.path.append(str(Path(path).resolve().parent))
    with _running(path):
        names = run_path(path, run_name=_MODULE)
    function = _chosen(path, names, name)

    def bot(position: Position) -> str:
        with _running(path, position):
            return function(position)

    bot.__name__ = word
    return bot


def _chosen(path: str, names: dict[str, object], name: str) -> Bot:
    own = [
        value
        for key, value in names.items()
        if isfunction(value) and value.__module__ == _MODULE and not key.startswith("_")
    ]
    found = names.get(name or "bot", own[0] if len(own) == 1 and not name else None)
    if not callable(found):
        raise BadSetup(f"{quoted(path, 200)} must define a function {name or 'bot'}(position)")
    return found


@contextmanager
def _running(path: str, position: Position | None = None) -> Iterator[None]:
    """What a bot prints must not spoil the JSON, and its failure is told in one line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        lines = [own.lineno for own in extract_tb(error.__traceback__) if own.filename == path]
        line = f", line {lines[-1]}" if lines else ""
        at = "" if position is None else f", at {position!r}"
        raise BadSetup(f"{path}{line}: {type(error).__name__}: {error}{at}") from None
