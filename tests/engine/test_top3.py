"""TOP 3's rules by example. This file runs inside Pyodide too."""

import pytest

from diceoclock import BadSetup, IllegalMove, MalformedMove, new_game
from diceoclock.games.top3.attempt import MOST_POINTS
from tests.games import seated, written

ONE = "6,6,6,6,6 keep6"
TWO = "5,5,5,5,5 keep5 6,6,6,6 keep6"
SIX = "1,1,1,1,1 keep1 2,2,2,2 keep2 6,6,6 keep6"


def after(moves, variant="top3", players=1, **match):
    return written(new_game(variant, players, **match), moves).position


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        (ONE, 1),
        ("4,4,5,6,6 keep4 1,2,3,4", 1),
        (TWO, 2),
        ("1,2,4,4,6 keep1 3,3,5,6 keep3 2,5,5 keep5 1,5", 5),
        ("1,2,4,4,6 keep1 2,3,5,6 keep2 1,4,5 keep4 3,6 keep6", 10),
        ("1,2,4,4,6 keep1 2,3,5,6 keep2 1,3,5 keep3 4,5 keep4 5 keep5", 12),
        ("2,2,4,4,6 keep2 2,3,5,6 keep3 1,4,5 keep4 2,5 keep5 6 keep6", 15),
    ],
)
def test_points(moves, points):
    position = after(moves)
    assert (position.scores, position.attempt.kept, position.legal()) == ((points,), (), ("roll",))


def test_the_attempts_left_are_the_movers():
    assert after(f"{ONE} {ONE} {ONE}", players=2, attempts=5).attempts_left == 4
    assert after(ONE, points=20).attempts_left is None


def test_only_a_solo_match_to_points_has_attempts_in_its_result():
    assert after(f"{ONE} {TWO}", points=20).result() == {"points": 3, "attempts": 2}
    assert after(f"{ONE} {TWO}", players=2, points=20).result() == {"points": 1}


def test_a_positions_repr_says_whose_move_it_is():
    assert "seat 1 to move" in repr(after(ONE, players=2))
    assert ", over," in repr(after(ONE, attempts=1))


@pytest.mark.parametrize(
    ("moves", "legal"),
    [
        ("3,1,5,2,4/4", ("keep1",)),
        ("3,1,5,2,4/2", ("keep1", "joker")),
        ("3,1,5,2,4/3", ("keep1",)),
        ("1,1,5,2,4/2", ("keep1",)),
        ("3,3,5,4,4/1", ("keep3", "joker")),
        ("3,1,5,2,4/4 keep1 6,2,4,2", ("keep2", "keep4", "keep6", "joker")),
        ("3,1,5,2,4/4 keep1 1,1,1,1", ("joker", "end")),
        ("3,2,5,2,4/2 keep2 1,1,1,3", ("keep3",)),
        ("3,1,5,2,4/2 joker 3,1,1,1", ("keep3",)),
    ],
)
def test_the_joker_is_offered_only_where_it_fits(moves, legal):
    assert after(moves, "top3-joker").legal() == legal


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("3,1,5,2,4/4 keep1 1,1,1,1 end", 1),
        ("3,1,5,2,4/4 keep1 1,1,1,1 joker 1,2,3", 1),
        ("3,1,5,2,4/6 keep1 2,1,1,1 keep2 1,1,1 joker", 5),
        ("6,6,6,6,6/6 joker", 0),
        ("2,2,2,2,2/2 keep2 1,1,1,1", 1),
    ],
)
def test_the_joker_costs_a_point(moves, points):
    position = after(moves, "top3-joker")
    assert (position.scores, position.match.made) == ((points,), 1)


@pytest.mark.parametrize(
    ("variant", "moves", "move", "error", "cause"),
    [
        ("top3", "", "1,2,3", IllegalMove, "has 5 dice, not 3"),
        ("top3", "", "1,2,3,4,7", MalformedMove, "a face is 1 to 6, not '7'"),
        ("top3", "", "1,2,,4,5", MalformedMove, "a face is 1 to 6"),
        ("top3", "", "keep9", MalformedMove, "a face is 1 to 6"),
        ("top3", "", "stop", MalformedMove, "a move is a roll"),
        ("top3", "", "keep1", IllegalMove, "must be rolled first"),
        ("top3", "", "1,2,3,4,5/4", IllegalMove, "not in play"),
        ("top3", "1,2,3,4,5", "joker", IllegalMove, "not in play"),
        ("top3", "1,2,3,4,5", "1,2,3,4", IllegalMove, "still needs keep1"),
        ("top3", "1,2,3,4,5", "keep2", IllegalMove, "keeps its lowest die, 1"),
        ("top3", "1,2,3,4,5", "keep6", IllegalMove, "no 6 was rolled"),
        ("top3", "2,2,3,4,5 keep2 1,2,3,4", "keep2", IllegalMove, "not higher"),
        ("top3", "1,2,3,4,5", "end", IllegalMove, "a die can be kept"),
        ("top3", " ".join([ONE] * 5), "1,2,3,4,5", IllegalMove, "the match is over"),
        ("top3-joker", "", "1,2,3,4,5", IllegalMove, "needs the joker"),
        (
            "top3-joker",
            "1,2,3,4,5/3 keep1",
            "1,2,3,4/3",
            IllegalMove,
            "only with an attempt's first",
        ),
        ("top3-joker", "1,2,3,4,5/3", "joker", IllegalMove, "must be the lowest"),
        ("top3-joker", "2,2,3,4,5/1 keep2 3,3,3,3", "joker", IllegalMove, "not higher"),
        ("top3-joker", "1,2,3,4,5/2 joker 3,3,3,3", "joker", IllegalMove, "already used"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(variant, moves, move, error, cause):
    game = written(new_game(variant), moves)
    before = game.position, list(game.moves)
    with pytest.raises(error, match=cause):
        game.play(move)
    assert (game.position, game.moves) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"attempts": 0}, "attempts must be 1 to 100, not 0"),
        ({"points": 501}, "points must be 1 to 500"),
        ({"games": -1}, "games must be 1 to 20"),
        ({"players": 9}, "1 to 8 players, not 9"),
        ({"players": 0}, "1 to 8 players, not 0"),
        ({"games": 1, "points": 5}, "one format"),
        ({"rounds": 3}, "no format 'rounds'"),
    ],
)
def test_a_bad_setup_names_its_cause(arguments, cause):
    with pytest.raises(BadSetup, match=cause):
        new_game("top3", **arguments)


@pytest.mark.parametrize(("variant", "least"), [("top3", 1), ("top3-joker", 0)])
def test_every_attempt_scores_within_the_range(variant, least):
    seen, points = set(), {False: set(), True: set()}
    waiting = [new_game(variant, attempts=1).position]
    while waiting:
        position = waiting.pop()
        if position.to_move is None:
            scored = next(event for event in position.events if event["type"] == "scored")
            points[scored["joker_at"] is not None].add(position.scores[0])
        elif position.attempt not in seen:
            seen.add(position.attempt)
            rolls = position.legal() == ("roll",)
            moves = [roll for roll, _ in position.outcomes()] if rolls else position.legal()
            waiting += map(position.play, moves)
    assert points[False] == set(range(1, 16))
    assert max(points[False]) == MOST_POINTS
    assert points[True] == (set() if least else set(range(15)))


def test_attempts_end_together_and_a_tie_is_a_draw():
    assert after(f"{SIX} {ONE} {ONE}", players=2, attempts=2).to_move == 1
    assert after(f"{SIX} {ONE} {ONE} {TWO}", players=2, attempts=2).winner == 0
    drawn = after(f"{SIX} {ONE} {ONE} {SIX}", players=2, attempts=2)
    assert (drawn.to_move, drawn.winner, drawn.scores) == (None, None, (7, 7))


def test_a_points_match_plays_its_round_out():
    assert after(TWO, players=2, points=2).to_move == 1
    assert after(f"{TWO} {SIX}", players=2, points=2).winner == 1
    assert after(f"{TWO} {ONE}", players=2, points=2).winner == 0
    assert after(f"{TWO} {ONE}", players=2, points=3).to_move == 0


def test_games_move_the_starter_on_and_a_drawn_one_counts_for_nobody():
    starter_wins, drawn = " ".join([TWO, ONE] * 5), " ".join([ONE] * 10)
    first = after(starter_wins, players=2, games=2)
    assert (first.scores, first.match.games_won, first.to_move) == ((0, 0), (1, 0), 1)
    second = after(f"{starter_wins} {drawn}", players=2, games=2)
    assert (second.match.games_won, second.to_move) == ((1, 0), 0)
    end = after(f"{starter_wins} {drawn} {starter_wins}", players=2, games=2)
    assert (end.scores, end.match.games_won, end.winner) == ((10, 5), (2, 0), 0)
    assert end.result(0) == {"points": 25}


def test_real_dice_take_one_entry_a_roll_and_offer_only_the_possible():
    game = seated("top3-joker", real=True)
    assert "end" not in game.legal
    written(game, "keep1 keep4")
    assert game.legal == ("keep5", "keep6", "joker5", "joker6", "end")
    written(game, "joker5")
    assert game.legal == ("keep6", "end")
    assert written(game, "end").position.scores == (4,)
    game.undo()
    assert written(game, "keep6").position.scores == (10,)
    assert not any(move.startswith("joker") for move in seated("top3", real=True).legal)


def test_the_joker_is_a_rescue_only_when_no_die_can_be_kept():
    def event(moves):
        return after(f"3,1,5,2,4/4 keep1 {moves} joker", "top3-joker").events[0]["type"]

    assert (event("1,1,1,1"), event("1,1,1,5")) == ("rescued", "joker_kept")
    assert (
        written(seated("top3-joker", real=True), "joker2").position.events[0]["type"]
        == "joker_kept"
    )


@pytest.mark.parametrize(
    ("attempts", "match", "ending"),
    [
        ([TWO, ONE], {"attempts": 1}, "won"),
        ([ONE, ONE], {"attempts": 1}, "drawn"),
        ([TWO, ONE] * 5, {"games": 2}, "game_won"),
        ([ONE, ONE] * 5, {"games": 2}, "game_drawn"),
    ],
)
def test_an_ending_is_announced_as_what_it_is(attempts, match, ending):
    assert after(" ".join(attempts), players=2, **match).events[-1]["type"] == ending


def test_only_a_match_of_games_reports_games_won():
    assert after("", players=2, games=2).report() == {"kept": [], "games_won": [0, 0]}
    assert after("", players=2, attempts=2).report() == {"kept": []}
