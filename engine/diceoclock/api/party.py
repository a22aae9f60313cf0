"""The call for the result of a game for several players."""

from diceoclock.analysis.party import Party, party
from diceoclock.api import open_games
from diceoclock.api.registry import call


@call
def result(record: str) -> Party:
    return party(open_games.for_reading(record).game)
