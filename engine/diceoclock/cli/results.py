"""`diceoclock results`"""

import json
from argparse import ArgumentParser, Namespace

from diceoclock.cli.files import ChatFiles
from diceoclock.core.errors import quoted
from diceoclock.core.protocol import result_text
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.code import SharedGame
from diceoclock.sharing.problems import MOST_LISTED, Problem

HELP = "Find and replay every shared result in a chat."


def add_arguments(parser: ArgumentParser) -> None:
    help_text = "a chat as text, a zip or a saved mail; - reads standard input"
    parser.add_argument("files", nargs="+", metavar="FILE", help=help_text)


def run(options: Namespace) -> None:
    files, seen = ChatFiles(), set()
    texts = [own for name in options.files for own in files.texts(name)]
    results: list[object] = []
    problems: list[tuple[str, Problem]] = []
    problem_count = 0
    for name, text in texts:
        reader = ChatReader(text)
        for code, shared in reader.read():
            if code not in seen:
                seen.add(code)
                results.append(_as_json(shared) if options.json else _as_text(shared))
        problem_count += reader.problem_count
        problems += [(name, own) for own in reader.problems[: MOST_LISTED - len(problems)]]
    # A line's number says enough where there is one text.
    named = len(texts) > 1
    if options.json:
        listed = [vars(own) | ({"file": name} if named else {}) for name, own in problems]
        print(json.dumps({"results": results, "problems": listed, "problem_count": problem_count}))
        return
    for result in results:
        print(result)
    for name, problem in problems:
        place = f"{quoted(name, 200)}, line" if named else "Line"
        print(f"{place} {problem.line}: {problem.message}")
    if unlisted := problem_count - len(problems):
        print(f"Problems not listed: {unlisted:,} more.")
    if not results:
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
