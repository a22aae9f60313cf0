"""Who is to move, and how a game's end is told."""

import pytest

from diceoclock import new_game
from diceoclock.core.setup import Format
from diceoclock.history.summary import summarise
from tests.games import free_record, played, seated, written

ONE_POINT, TWO_POINTS = "6,6,6,6,6 keep6", "5,5,5,5,5 keep5 6,6,6,6 keep6"


def match_of(*attempts):
    return written(new_game("top3", len(attempts), attempts=1), " ".join(attempts))


def test_a_table_is_offered_games_and_one_player_attempts():
    offered = [new_game("top3").variant.offered_format(players) for players in (1, 2)]
    assert offered == [Format("attempts", 5), Format("games", 2)]


def test_two_seats_are_compared_whoever_won():
    game = match_of(ONE_POINT, ONE_POINT, TWO_POINTS)
    outcomes = [game.variant.head_to_head(game.position, 0, other) for other in (1, 2)]
    assert outcomes == ["drawn", "lost"]


@pytest.mark.parametrize(
    ("attempts", "told"),
    [
        ((ONE_POINT, TWO_POINTS), "Player 1: 1   Player 2: 2\nPlayer 2 wins."),
        ((ONE_POINT, ONE_POINT), "Player 1: 1   Player 2: 1\nA draw."),
        ((ONE_POINT,), "Finished: 1 point."),
    ],
)
def test_the_end_is_told(attempts, told):
    assert str(match_of(*attempts)) == told
    assert repr(match_of(*attempts)).endswith(", over>")


def test_a_game_names_its_mover():
    game = seated("clock", ("bot:steady", "b"))
    assert game.bot_to_move == "steady"
    assert repr(game).endswith(", seat 0 to move>")


def test_the_first_keep_is_forced_and_a_roll_never_is():
    game = new_game("top3")
    assert game.forced_move is None
    assert written(game, "3,1,5,2,4").forced_move == "keep1"


def test_only_a_solo_game_is_summarised_with_a_result():
    duel = played(seated("clock-kids", ("a", "b")))
    assert summarise(free_record("id", duel))["result"] is None


def test_playing_on_asks_only_at_a_choice_and_stops_at_a_number_of_moves():
    game, asked = written(seated("clock"), "roll"), []
    game.play_on(lambda position, legal: asked.append(legal) or legal[-1], most=6)
    assert (len(game.moves), set(asked)) == (6, {("roll", "stop")})
