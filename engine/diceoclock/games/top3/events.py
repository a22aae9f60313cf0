"""What a move of TOP 3 can do."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import HandedOver, Left, Rolled
from diceoclock.games.top3.view import RowView

Ending = Literal["no_higher", "six", "full_row", "declined"]
Keeping = Literal["kept", "joker_kept", "rescued"]


class Kept(TypedDict):
    type: Keeping
    seat: int
    face: int
    cost: int


class Scored(RowView):
    type: Literal["scored"]
    seat: int
    why: Ending


class GameEnded(TypedDict):
    """One game of a match of games has ended, and the match goes on."""

    type: Literal["game_won", "game_drawn"]
    seat: int
    scores: Sequence[int]
    # The seats whose scores did not count.
    left: Sequence[int]


class MatchEnded(TypedDict):
    type: Literal["won", "drawn"]
    seat: int


Event = Rolled | Kept | Scored | GameEnded | MatchEnded | Left | HandedOver
