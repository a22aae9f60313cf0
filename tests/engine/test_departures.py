"""Leaving a game, and handing a seat to a bot."""

import json
from copy import copy
from random import Random

import pytest

from diceoclock import Game, advise, new_game, review
from diceoclock.api import coaching, seats, teaching
from diceoclock.cli import main
from diceoclock.core.errors import Damaged, DiceOClockError, IllegalMove, MalformedMove
from diceoclock.core.setup import Format, Seat, Setup
from diceoclock.games.top3.rolls import written_rolls
from diceoclock.history.summary import summarise
from diceoclock.play.bots import bot_named
from diceoclock.play.record import read_record, write_record
from diceoclock.play.state import preview_of, progress_of
from tests.engine.test_spreadsheet import csv_rows
from tests.games import free_record, played, seated, written

# From a head start of 25, these finish the kids' version.
FINISH = "12 11 2"


def kids(players, moves):
    setup = Setup("clock-kids", (Seat(head_start=25),) * players, real_dice=True)
    return written(Game(setup), moves)


def top3(players, kind, length, entries):
    """A number is an attempt that scores so many points."""
    rows = {"1": "keep6", "2": "keep1 keep6", "6": "keep1 keep2 keep6"}
    game = seated("top3", ("",) * players, match=Format(kind, length), real=True)
    return written(game, " ".join(rows.get(entry, entry) for entry in entries.split()))


def kinds(game):
    return [event["type"] for event in game.position.events]


def text_of(game):
    return write_record(free_record("id", game))


def test_a_seat_that_left_is_passed_over_and_the_turn_under_way_goes_on():
    game = kids(3, "5 leave:2")
    assert (game.position.to_move, game.position.bank, game.left) == (0, 5, (1,))
    assert game.position.events == ({"type": "left", "seat": 1},)
    assert [game.play(move).to_move for move in ("3", "stop", "1", "1")] == [0, 2, 0, 2]
    assert (game.position.turns, game.position.view()["round"]) == ((2, 0, 1), 2)
    assert "Player 2: 25 (left)" in str(game)


@pytest.mark.parametrize(
    ("players", "moves", "mover", "winner"),
    [
        (3, "leave:1", 1, None),
        (3, "1 1 leave:3", 0, None),
        (3, "leave:1 1 1", 1, None),
        (2, "5 leave:2", None, 0),
        (3, "5 stop leave:1 leave:3", None, 1),
        # The last round ends with the last seat that stays.
        (3, f"{FINISH} leave:2", 2, None),
        (3, f"{FINISH} leave:3", 1, None),
        (3, f"{FINISH} leave:3 1", None, 0),
        (3, f"{FINISH} 1 leave:3", None, 0),
        (3, f"leave:3 1 {FINISH}", None, 1),
        (3, f"leave:1 {FINISH}", 2, None),
        (3, f"leave:1 {FINISH} 1", None, 1),
        (3, f"{FINISH} {FINISH} leave:3", 0, None),
        # Sudden death.
        (3, f"{FINISH} {FINISH} 1 leave:1", None, 1),
        (3, f"{FINISH} {FINISH} 1 2 leave:2", None, 0),
        (3, f"{FINISH} {FINISH} {FINISH} leave:1", 1, None),
        (3, f"{FINISH} {FINISH} {FINISH} 4 leave:3", 1, None),
        (3, f"{FINISH} {FINISH} {FINISH} 4 leave:2 9", None, 2),
        (3, f"{FINISH} {FINISH} {FINISH} 4 9 leave:3", None, 1),
        (3, f"{FINISH} {FINISH} {FINISH} 9 9 leave:3", 0, None),
    ],
)
def test_who_moves_or_wins_in_clock(players, moves, mover, winner):
    position = kids(players, moves).position
    assert (position.to_move, position.winner) == (mover, winner)


def test_a_win_by_leaving_claims_no_finish_and_no_roll():
    alone = kids(2, "5 leave:2")
    assert (alone.position.scores, alone.position.bank) == ((25, 25), 0)
    assert kinds(alone) == ["left", "won"]
    after_a_tie = kids(2, f"{FINISH} {FINISH} 7 7 leave:1").position
    assert after_a_tie.events[-1] == {"type": "won", "seat": 1, "duel": (), "faces": ()}


@pytest.mark.parametrize(
    ("table", "mover", "winner"),
    [
        ((3, "attempts", 2, "leave:1"), 1, None),
        ((3, "attempts", 2, "keep1 leave:2 keep6"), 2, None),
        ((3, "attempts", 2, "6 1 2 leave:1 1 1"), None, 2),
        ((3, "attempts", 1, "1 2 leave:3"), None, 1),
        ((3, "attempts", 2, "1 2 leave:3"), 0, None),
        ((2, "attempts", 2, "1 6 keep1 leave:2"), None, 0),
        ((3, "points", 6, "6 1 leave:3"), None, 0),
        ((3, "points", 6, "6 leave:2"), 2, None),
        ((3, "points", 6, "2 1 leave:1 1"), 1, None),
        ((3, "points", 6, "leave:1 6 1"), None, 1),
        ((3, "games", 1, "6 2 1 " * 4 + "6 2 leave:1 1"), None, 1),
        ((3, "games", 2, "6 2 1 " * 5 + "leave:2 leave:1"), None, 2),
    ],
)
def test_who_moves_or_wins_in_top3(table, mover, winner):
    position = top3(*table).position
    assert (position.to_move, position.winner) == (mover, winner)
    assert mover is not None or not position.kept


def test_a_draw_is_among_those_who_stay():
    game = top3(3, "attempts", 2, "6 1 1 leave:1 1 1")
    assert (game.over, game.position.winner, kinds(game)[-1]) == (True, None, "drawn")
    assert game.variant.solved.worth(game.position, game.position) == (0, 0.5, 0.5)


@pytest.mark.parametrize(
    ("entries", "starter"),
    [
        ("leave:2 " + "1 " * 15, 2),
        ("leave:2 " + "1 " * 45, 0),
        ("1 leave:1 " + "1 " * 15, 1),
        # The seat after a starter who never began has started this game, and not the next.
        ("leave:1 " + "1 " * 15, 2),
        ("1 " * 19 + "leave:4", 1),
    ],
)
def test_the_start_moves_on_to_a_seat_that_stays(entries, starter):
    game = top3(4, "games", 2, entries)
    assert (kinds(game)[-1], game.position.to_move) == ("game_drawn", starter)
    assert game.position.events[-1]["left"] == game.left
    assert game.position.view()["attempts_to_come"][game.left[0]] == 0


def test_the_dice_go_by_the_attempts_that_were_made():
    game = seated("top3", ("A", "B", "C"), match=Format("attempts", 2))
    played(game, until=lambda game: game.position.to_move == 1).play("leave:2")
    game.play("roll")
    assert game.moves[-1] == written_rolls(game.setup.seed, 2, False)[0]


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (kids(1, ""), "leave:1", "solo"),
        (kids(2, ""), "leave:3", "only 2 seats"),
        (kids(3, "leave:2"), "leave:2", "has left"),
        (kids(3, "5"), "leave:1", "middle of its turn"),
        (kids(3, FINISH), "leave:1", "ends before"),
        (kids(3, f"1 {FINISH}"), "leave:1", "ends before"),
        (kids(3, f"{FINISH} {FINISH} 1"), "leave:3", "ends before"),
        (kids(3, f"{FINISH} {FINISH} 1 5"), "leave:1", "ends before"),
        (kids(2, "leave:1"), "leave:2", "over"),
        (kids(2, ""), "bot:2:steady", "app's dice"),
        (top3(3, "attempts", 2, "keep1"), "leave:1", "middle of its turn"),
        (top3(3, "attempts", 2, "leave:1"), "leave:1", "has left"),
        (top3(3, "attempts", 1, "1"), "leave:1", "ends before"),
        (top3(3, "points", 6, "1 6"), "leave:1", "ends before"),
        (top3(2, "points", 6, "leave:1"), "leave:2", "over"),
        (seated("clock", ("A", "bot:steady")), "leave:2", "a bot's"),
        (seated("clock", ("A", "B")), "bot:2:nobody", "no bot 'nobody'"),
        (written(seated("clock", ("A", "B")), "bot:2:steady"), "bot:2:beginner", "a bot's"),
        (written(seated("top3", ("A", "B")), "roll"), "bot:1:steady", "middle of its turn"),
    ],
)
def test_a_refused_departure_names_its_cause_and_changes_nothing(game, move, reason):
    before = (game.position, game.bots, list(game.moves))
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.position, game.bots, game.moves) == before
    record = json.loads(text_of(game))
    with pytest.raises(Damaged, match=reason):
        read_record(json.dumps(record | {"moves": f"{record['moves']} {move}"}))


@pytest.mark.parametrize("variant", ["clock", "top3"])
@pytest.mark.parametrize("move", ["leave:", "leave:0", "leave:9", "leave:1:x", "bot:1", "bot:1:"])
def test_a_misspelt_departure_is_malformed(variant, move):
    with pytest.raises(MalformedMove, match="leave:2"):
        new_game(variant, 2).play(move)


def test_the_offer_tells_how_leaving_would_end_the_game():
    def endings(game):
        return [own["ending"] for own in seats.offers(text_of(game))["seats"]]

    assert endings(kids(3, "")) == [None] * 3
    assert endings(kids(3, "leave:2")) == [{"winner": 2}, None, {"winner": 0}]
    assert endings(top3(3, "attempts", 1, "1 1")) == [None, None, {"winner": None}]


def test_undo_brings_a_leaver_back():
    game = kids(2, "5 leave:2")
    game.undo()
    assert (game.position, game.left) == (kids(2, "5").position, ())
    assert json.loads(text_of(game))["version"] == 1


@pytest.mark.parametrize(
    ("variant", "match"),
    [("clock", None), ("watch-ruin", None), ("top3-joker", Format("games", 2))],
)
def test_three_seats_less_one_are_advised_as_two(variant, match):
    pair = seated(variant, ("A", "C"), 3, match)
    three = written(seated(variant, ("A", "B", "C"), 3, match), "leave:2")
    for _ in range(60):
        assert advise(three) == advise(pair)
        move = bot_named(pair.variant, "beginner")(pair.position)
        assert bot_named(pair.variant, "beginner")(three.position) == move
        pair.play(move), three.play(move)
        if pair.over:
            break
    assert three.position.scores[::2] == pair.position.scores


def test_a_leavers_lead_sways_no_bot():
    setup = Setup("clock", (Seat(), Seat(head_start=50), Seat()))
    chasing = written(Game(setup), "4 6")
    beginner = bot_named(chasing.variant, "beginner")
    assert (beginner(chasing.position), beginner(chasing.play("leave:2"))) == ("roll", "stop")


TABLES = [
    ("clock", None),
    ("clock-kids", None),
    ("watch-tourbillon", None),
    ("top3", Format("attempts", 2)),
    ("top3-joker", Format("points", 12)),
    ("top3", Format("games", 2)),
]


def restless_game(variant, match, number, most=8):
    """Before every move, someone may depart if they are offered it."""
    chance = Random(number)
    game = seated(variant, "ABCDEFGH"[: chance.randint(2, most)], number, match)
    while not game.over:
        seat = chance.randrange(len(game.bots))
        move = chance.choice([f"leave:{seat + 1}", f"bot:{seat + 1}:beginner"])
        if chance.random() > (0.4 if getattr(game.position, "last_round", False) else 0.04):
            game.play(bot_named(game.variant, game.bot_to_move or "steady")(game.position))
            continue
        offer = seats.offers(text_of(game))["seats"][seat]
        if offer["leaving"] == "open" and (offer["bots"] or move.startswith("leave")):
            game.play(move)
        else:
            with pytest.raises(IllegalMove):
                game.play(move)
    return game


@pytest.mark.parametrize(("variant", "match"), TABLES)
def test_any_departures_keep_the_rules_and_the_record(variant, match):
    games = [restless_game(variant, match, number) for number in range(12)]
    assert any(len(game.left) > 1 for game in games)
    for game in games:
        for before, move, after in game.steps():
            assert not any(":" in legal for legal in before.legal())
            assert after.to_move not in after.leavers and after.winner not in after.leavers
            assert (":" in move) == (after.events[0]["type"] in ("left", "handed_over"))
            assert all(after.result(seat) == before.result(seat) for seat in before.leavers)
        if match is None and len(game.bots) - len(game.left) > 1:
            assert len({game.position.turns[seat] for seat in game.position.staying}) == 1
        text = text_of(game)
        again = read_record(text)
        assert (again.game.position, again.game.bots) == (game.position, game.bots)
        assert write_record(again) == text
        assert json.loads(text)["version"] == (2 if ":" in " ".join(game.moves) else 1)


@pytest.mark.parametrize(("variant", "match"), TABLES[1:2] + TABLES[3:])
def test_a_review_adds_up_and_ends_for_a_person_who_departs(variant, match):
    games = [restless_game(variant, match, number, most=4) for number in range(6)]
    assert any(game.departed for game in games)
    for game in games:
        found = review(game)
        for seat, own in enumerate(found.accounts):
            assert own.result == pytest.approx(own.start + own.luck - own.cost + own.gifts)
            end = game.departure_of(seat)
            steps = list(game.steps())[:end]
            choices = [m for b, m, _ in steps if b.to_move == seat and len(b.legal()) > 1]
            assert own.decisions == sum(":" not in move for move in choices)
            if end is not None:
                assert own.result == (found.steps[end - 1].worth[seat] if end else own.start)
                assert not any(step.luck[seat] for step in found.steps[end:])
                assert all(number < end for number in found.mistakes(seat))
        assert not any(found.steps[-1].worth[seat] for seat in game.left)


def won_by_a_stand_in():
    games = (seated("clock-kids", ("Оля", "bot:beginner"), number) for number in range(50))
    handed = (played(written(game, "bot:1:beginner")) for game in games)
    return next(game for game in handed if game.position.winner == 0)


def test_a_bots_moves_are_not_judged_as_the_persons():
    game = won_by_a_stand_in()
    source = {"record": text_of(game)}
    account = coaching.review(source)["accounts"][0]
    assert (account["decisions"], account["mistakes"], account["departure"]) == (0, [], 0)
    steps = enumerate(game.steps())
    number = next(n for n, (at, _, _) in steps if at.to_move == 0 and len(at.legal()) > 1)
    step = coaching.review_step(source, number)
    assert (step["advice"], step["seat"], step["stand_in"]) == (None, 0, "beginner")
    with pytest.raises(DiceOClockError, match="no choice"):
        teaching.second_try(source, number)


def test_a_departure_in_anothers_turn_is_a_step_of_whoever_went():
    game = seated("clock-kids", ("A", "B", "C"))
    played(game, until=lambda game: game.position.to_move == 0 and game.position.bank)
    number = len(game.moves)
    game.play("leave:3")
    step = coaching.review_step({"record": text_of(played(game))}, number)
    assert (step["advice"], step["seat"], step["stand_in"]) == (None, 2, None)


def test_the_terminal_replays_and_reviews_departures(capsys):
    moves = "12 11 leave:2 10 stop 5 1 9 8 leave:3"
    assert main(["replay", "clock-kids", "--players", "3", moves, "--review"]) == 0
    told = capsys.readouterr().out
    assert "Player 2: 0 (left)" in told and "That is until move 3, leave:2." in told
    assert told.count("mistakes and leaving") == 2
    assert main(["replay", "clock-kids", "--players", "3", moves, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["left"] == [1, 2]


def test_a_bot_wins_nothing_for_the_person():
    record = free_record("id", won_by_a_stand_in())
    summary = summarise(record)
    assert (summary["outcome"], summary["against"][0]["outcome"]) == ("lost", "lost")
    assert (sum(summary["faces"]), record.wins) == (0, (0, 0))
    row = csv_rows(write_record(record))[0]
    assert [row[name] for name in ("winner", "left", "handed_to")] == ["0", "0", "beginner"]


def test_a_person_who_leaves_the_bots_to_it_has_lost_to_them_all():
    game = Game(
        Setup("clock", (Seat(head_start=50), Seat(bot="steady"), Seat(bot="steady")), None, "1")
    )
    game.play("leave:1")
    assert game.bot_to_move
    record = free_record("id", played(game))
    summary = summarise(record)
    assert [own["outcome"] for own in summary["against"]] == ["lost", "lost"]
    assert [row["left"] for row in csv_rows(write_record(record))] == ["1", "0", "0"]


def test_the_state_tells_who_left_and_which_bot_plays():
    game = written(seated("top3", ("A", "B", "C"), match=Format("games", 2)), "bot:2:steady")
    before = copy(game)
    record = free_record("id", written(game, "leave:1"))
    state, progress = preview_of(record), progress_of(record)
    assert (state["left"], state["bots"]) == ((0,), (None, "steady", None))
    assert state["bot_to_move"] and state["rolled"] is None and not before.left
    assert [seat["name"] for seat in progress["seats"]] == ["B", "C"]
    assert (progress["scores"], progress["games_won"]) == ([0, 0], [0, 0])


@pytest.mark.parametrize(
    ("game", "waiting"),
    [
        (kids(4, "1 1 leave:4"), [0, 1]),
        (kids(3, FINISH), [2]),
        (kids(3, f"{FINISH} 1 {FINISH}"), [2]),
        (kids(3, f"{FINISH} 1 {FINISH} 5"), []),
        (kids(2, f"{FINISH} 1"), []),
        (top3(3, "attempts", 2, "1"), [2, 0]),
        (top3(3, "attempts", 1, "1"), [2]),
        (top3(3, "points", 5, "6"), [2]),
        (top3(3, "games", 2, "1 " * 14), []),
    ],
)
def test_only_a_seat_with_a_turn_to_come_is_waiting(game, waiting):
    assert preview_of(free_record("id", game))["waiting"] == waiting
