"""`diceoclock results`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.cli import report
from diceoclock.cli.files import ChatFiles, WhyUnread
from diceoclock.core.errors import DiceOClockError, quoted
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.code import SharedGame
from diceoclock.sharing.problems import MOST_LISTED

HELP = "Find and replay every shared result in a chat."
_WHY_UNREAD: dict[WhyUnread, str] = {
    "damaged": "it is damaged",
    "compression": "its compression is not supported; unpack the zip first",
    "password": "it has a password; unpack the zip first",
    "nested": "it is nested too deep; unpack it first",
}


def add_arguments(parser: ArgumentParser) -> None:
    help_text = "a chat as text, a zip, a saved mail or a mailbox; - reads standard input"
    parser.add_argument("files", nargs="+", metavar="FILE", help=help_text)


def run(options: Namespace) -> None:
    files, seen = ChatFiles(options.files), set()
    results: list[object] = []
    problems = [_unread(name, why) for name, why in files.unread[:MOST_LISTED]]
    problem_count = len(files.unread)
    for name, text in files.texts:
        reader = ChatReader(text)
        for code, shared in reader.read():
            if code not in seen:
                seen.add(code)
                results.append(_as_json(shared) if options.json else report.result_line(shared))
        problem_count += reader.problem_count
        # The file is named only if several texts were read.
        place = {"file": name} if len(files.texts) > 1 else {}
        problems += [vars(own) | place for own in reader.problems[: MOST_LISTED - len(problems)]]
    # "No results" would be a guess while a file that may hold some is still closed.
    if files.closed and not results and problem_count == len(files.unread):
        raise DiceOClockError(f"no results found, but {files.closed}; unpack it first")
    if options.json:
        print(
            json.dumps({"results": results, "problems": problems, "problem_count": problem_count})
        )
        return
    for result in results:
        print(result)
    for problem in problems:
        print(f"{_place(problem)}: {problem['message']}")
    if unlisted := problem_count - len(problems):
        print(f"Problems not listed: {unlisted:,} more.")
    if not results:
        print("No results found.")


def _unread(name: str, why: WhyUnread) -> dict[str, object]:
    message = f"not read, since {_WHY_UNREAD[why]}"
    return {"line": 0, "cause": "damaged", "message": message, "file": name, "unread": why}


def _place(problem: dict[str, object]) -> str:
    if "file" not in problem:
        return f"Line {problem['line']}"
    return quoted(problem["file"], 200) + (f", line {problem['line']}" if problem["line"] else "")


def _as_json(shared: SharedGame) -> dict[str, object]:
    return {**report.label_json(shared), **shared.game.position.result(0)}
