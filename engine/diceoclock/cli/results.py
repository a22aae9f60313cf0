"""`diceoclock results`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.cli.files import read_text
from diceoclock.cli.report import result_text
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.code import SharedGame

HELP = "Find and replay every shared result in a chat."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", help="a pasted or exported chat; - reads standard input")


def run(options: Namespace) -> None:
    reader = ChatReader(read_text(options.file))
    if options.json:
        results = [_as_json(shared) for _, shared in reader.read()]
        problems = {"problems": list(map(vars, reader.problems))}
        print(json.dumps({"results": results, **problems, "problem_count": reader.problem_count}))
        return
    found = False
    for _, shared in reader.read():
        found = True
        print(_as_text(shared))
    for problem in reader.problems:
        print(f"Line {problem.line}: {problem.message}")
    if unlisted := reader.problem_count - len(reader.problems):
        print(f"Problems not listed: {unlisted:,} more.")
    if not found:
        print("No results found.")


def _as_text(shared: SharedGame) -> str:
    who = shared.nickname or f"Player {shared.player:06X}"
    result = result_text(shared.game.position.result(0))
    marks = "".join(f" ({mark})" for mark in _marks(shared))
    return f"{shared.date or 'challenge'}  {shared.game.variant.name}  {result}{marks}  {who}"


def _marks(shared: SharedGame) -> list[str]:
    return [mark for mark in ("hinted", "late", "practice") if getattr(shared, mark)]


def _as_json(shared: SharedGame) -> dict[str, object]:
    game = shared.game
    sender = {"player": shared.player, "nickname": shared.nickname}
    return {
        "variant": game.variant.name,
        "date": shared.date,
        **game.position.result(0),
        **{name: value for name, value in sender.items() if value},
        **dict.fromkeys(_marks(shared), True),
    }
