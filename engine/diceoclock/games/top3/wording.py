"""TOP 3 as plain text."""

from typing import cast

from diceoclock.core.contract import Event, Rolled
from diceoclock.games.top3.drawing import text_of
from diceoclock.games.top3.position import Top3Position

SENTENCES = {
    "kept": "Kept {face}.",
    "joker_kept": "The joker {face} is kept, for {cost} point.",
    "rescued": "The joker {face} rescues the roll, for {cost} point.",
    "scored": "The attempt scores {points}.",
    "game_won": "That game is won, and the next one starts.",
    "game_drawn": "That game is drawn, and counts for nobody.",
    "won": "The match is over.",
    "drawn": "The match is a draw.",
    "left": "Leaves the match.",
    "handed_over": "Hands the seat to the bot {bot}.",
    "to_win": "It scores no more on average, but with {score} against {rival} it wins more often.",
    "to_reach": "It scores no more on average, but it takes {need} to win.",
    "enough": "It takes {need} to win, and the {face} makes {points} at once.",
    "joker_better": "The joker's {face} is worth more here than the point it costs.",
    "joker_rescue": "The joker's {face} keeps the row going.",
    "spare_joker": "The {face} does the job without paying for the joker.",
    "leave_room": "The {face} leaves more room for the dice to come.",
    "cash_in": "The {face} makes {points} now, which beats hoping for a longer row.",
    "aim_higher": "Starting from the {face} makes the dice that score higher.",
}
_MARK_BY_ROW = ("", "⬛", "⬜", "🟨", "🟩", "🌟")


def picture(position: Top3Position) -> str:
    return text_of(position.view())


def tell(event: Event) -> str:
    if event["type"] == "rolled":
        return f"Rolled {' '.join(map(str, cast(Rolled, event)['faces']))}."
    return SENTENCES[str(event["type"])].format_map(event)


def mark(position: Top3Position) -> str:
    rows = (event["kept"] for event in position.events if event["type"] == "scored")
    return _MARK_BY_ROW[len(next(rows, ()))]
