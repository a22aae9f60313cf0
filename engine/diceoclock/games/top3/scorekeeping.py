"""TOP 3 on the score sheet: each attempt's row and its points, and each game's totals."""

from collections.abc import Sequence

from diceoclock.core.scorekeeping import Note, Place
from diceoclock.games.top3.attempt import END
from diceoclock.games.top3.position import Top3Position

CLOSING = str(END)


def place(position: Top3Position) -> Place:
    match = position.match
    seat = match.seat
    return Place(len(match.past_games), len(match.points[seat]) + 1, seat)


def note(start: Top3Position, steps: Sequence[Top3Position]) -> Note:
    rolls: list[str] = []
    for event in (event for step in steps for event in step.events):
        match event["type"]:
            case "kept":
                rolls.append(str(event["face"]))
            case "joker_kept":
                rolls.append(f"★{event['face']}")
            case "scored":
                return Note(rolls, event["points"])
    return Note(rolls, None)


def totals(position: Top3Position) -> Sequence[Sequence[int]]:
    match = position.match
    return [[sum(points) for points in game] for game in (*match.past_games, match.points)]
