"""What a decision of TOP 3 is about, and which way a mistake in it leans."""

from typing import Literal

from diceoclock.core.protocol import Teaching
from diceoclock.games.top3.attempt import FRESH_ATTEMPT
from diceoclock.games.top3.moves import CHOICES
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.values import plays_to_the_score

Idea = Literal["room", "joker", "score"]
Habit = Literal["room_high", "room_low", "joker_spent", "joker_spared", "score"]

_TOLD: dict[str, str] = {
    "room_high": "keeps too high a die",
    "room_low": "keeps too low a die",
    "joker_spent": "spends the joker too freely",
    "joker_spared": "holds the joker back",
    "score": "ignores the rival's score",
}
_SCORES_4 = "1,2,4,4,6/1 keep1 2,3,5,6 keep2 4,1,1 keep4 1,1"
IDEAS: dict[str, Teaching] = {
    "room": Teaching(1, ("lowest", "higher"), "1,2,4,4,6/1 keep1 2,4,5,5"),
    "joker": Teaching(1, ("joker", "lowest"), "4,4,5,6,6/1"),
    "score": Teaching(
        2, ("higher", "joker", "lowest"), f"{_SCORES_4} 1,2,3,3,6/1 keep1 2,3,5,6 keep2 3,5,1"
    ),
}
# The score seldom decides a move before a match's last so many attempts.
_LAST_ATTEMPTS = 2
_CATCHABLE = range(1, 14)
_CLOSE = 10


def idea(position: Top3Position, best: str, other: str) -> Idea:
    if plays_to_the_score(position, best):
        return "score"
    return "joker" if "joker" in (best, other) else "room"


def habit(position: Top3Position, best: str, played: str) -> Habit:
    about = idea(position, best, played)
    if about == "room":
        return "room_high" if CHOICES[played].face > CHOICES[best].face else "room_low"
    if about == "joker":
        return "joker_spent" if played == "joker" else "joker_spared"
    return about


def tell(habit: str) -> str:
    return _TOLD[habit]


def answer(position: Top3Position, move: str) -> str:
    choice = CHOICES[move]
    if choice.kind != "keep":
        return choice.kind
    return "lowest" if choice.face == position.attempt.keepable()[0] else "higher"


def stage(position: Top3Position) -> int:
    return len(position.kept)


def choice(position: Top3Position, best: str, other: str) -> tuple[int, ...]:
    """The row's last face after each move, in the order of the moves' names."""
    return tuple(position.attempt.choose(CHOICES[move])[0].last for move in sorted((best, other)))


def obvious(position: Top3Position, best: str, other: str) -> bool:
    """A rescue, or a die against a joker of the same face."""
    return other == "end" or len(set(choice(position, best, other))) == 1


def between_turns(position: Top3Position) -> bool:
    return position.attempt == FRESH_ATTEMPT


def promising(start: Top3Position, about: str) -> bool:
    if about != "score":
        return True
    match = start.match
    left = match.players * match.format.length - match.made
    # A last attempt is played to the score only while it is behind and can still win.
    behind = max(match.scores) - match.scores[match.seat]
    return left <= _LAST_ATTEMPTS and (
        behind in _CATCHABLE if left == 1 else max(match.scores) - min(match.scores) < _CLOSE
    )
