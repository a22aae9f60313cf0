"""The day's puzzles as plain text."""

from diceoclock.core.contract import Event
from diceoclock.dailies.puzzles.five import COUNT, puzzle, variant_at
from diceoclock.dailies.puzzles.position import Answers


def posed(seed: str, number: int) -> str:
    """The question and its position. `number` counts from 0."""
    variant, found = variant_at(number), puzzle(seed, number)
    solo, match = found.setup.solo, found.setup.format
    most = "the fewest" if variant.lower_is_better else "the most"
    aim = f"for {most} {variant.measure}" if solo else "to win"
    length = f", {match.length} {match.kind} each" if match else ""
    order = "" if solo else " Player 2 moves last in each round."
    heading = f"Puzzle {number + 1} of {COUNT}: {variant.title}{length}. Play {aim}.{order}"
    return f"{heading}\n{found.position}"


def picture(position: Answers) -> str:
    return posed(position.seed, len(position.marks))


def tell(event: Event) -> str:
    return "Right." if event["right"] else "Wrong."


def mark(position: Answers) -> str:
    return "✅" if position.marks[-1] else "❌"
