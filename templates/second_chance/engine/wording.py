"""The game as plain text, for the terminal and for chats."""

from diceoclock.core.contract import Event

from .position import Position

SENTENCES = {"rolled": "Rolled {faces[0]}.", "scored": "That scores {points}."}


def picture(position: Position) -> str:
    return f"holding {position.held or 'nothing'}"


def tell(event: Event) -> str:
    return SENTENCES[str(event["type"])].format_map(event)


def mark(position: Position) -> str:
    return "" if position.held else "🎲"
