"""The command line: the only part of the wheel that reads input, files and the clock."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from diceoclock.cli import daily, play, replay, results, review, simulate, watches
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.names import clean_name

_BAD_INPUT, _INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise DiceOClockError(f"{message} (see {self.prog} --help)")


def _use_utf_8() -> None:
    """Windows gives a pipe its code page, which has no emoji."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def main(arguments: Sequence[str] | None = None) -> int:
    _use_utf_8()
    parser = _Parser(prog="diceoclock", description="Clock and TOP 3, two solved dice games.")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (play, replay, daily, results, review, simulate, watches):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.HELP, description=module.HELP)
        module.add_arguments(command)
        command.add_argument("--json", action="store_true", help="print one JSON object a game")
        command.set_defaults(run=module.run)
    try:
        options = parser.parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except DiceOClockError as error:
        print(f"diceoclock: {clean_name(str(error))}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
