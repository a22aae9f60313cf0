"""Entering an earlier turn again, as docs/rules.md defines it, through the page's calls."""

import json
from random import Random

import pytest

from diceoclock import DiceOClockError, Game
from diceoclock.api import play, sheets
from diceoclock.core.errors import Damaged
from diceoclock.core.setup import Format
from diceoclock.play.corrections import MOST_UNDONE
from diceoclock.play.record import read_record, write_record
from diceoclock.play.sheet import entries_at
from diceoclock.play.turns import entries_in, turns_of
from tests.games import free_record, seated, written

ON_42 = "12 11 10 9 stop"
FIFTEEN, SIX, ONE = "keep2 keep3 keep4 keep5 keep6", "keep1 keep2 keep6", "keep6"
TABLES = [
    ("clock", None),
    ("clock-kids", None),
    ("watch-chimera", None),
    ("watch-lifebuoy", None),
    ("watch-archipelago", None),
    ("top3", Format("attempts", 4)),
    ("top3-joker", Format("points", 15)),
    ("top3-joker", Format("games", 2)),
]


def record_of(variant, players, moves, match=None):
    game = written(seated(variant, "abcdefgh"[:players], match=match, real=True), moves)
    return write_record(free_record("game", game))


def correction(entries=None, undoing=False):
    told = {key: text.split() for key, text in (entries or {}).items()}
    return {"undoing": undoing, "entries": told}


def draft(record, entries=None, undoing=False, chosen=None):
    return sheets.draft(record, correction(entries, undoing), chosen)


def correct(record, entries=None, undoing=False):
    return sheets.correct(record, correction(entries, undoing))["record"]


def moves_of(record):
    return json.loads(record)["moves"]


def changes(drafted):
    return [(own["kind"], *own["was"], *own["becomes"]) for own in drafted["changes"]]


def played_on(record, moves):
    for move in moves.split():
        record = play.move(record, move)["record"]
    return record


def test_the_sheet_notes_each_turn():
    record = record_of("clock", 3, "12 4 stop 6 7 stop 5 5 leave:1 2 3 4 5 6 7 stop 9")
    cells = sheets.read(record)["cells"]
    assert [
        [own[name] for name in ("key", "rolls", "score", "mark", "bonus")] for own in cells
    ] == [
        ["0.1.0", ["12", "4×2"], 20, None, 0],
        ["0.1.1", ["6", "7"], 18, None, 5],
        ["0.1.2", ["5", "5"], 0, "lost", 0],
        ["0.2.0", (), None, "left", 0],
        ["0.2.1", ["2", "3", "4", "5", "6", "7+12"], 57, None, 0],
        ["0.2.2", ["9"], None, "under_way", 0],
    ]


def test_later_turns_are_settled_from_the_new_score():
    record = record_of("clock", 2, "12 11 stop 10 11 stop 9 8 stop 10 3 stop 1 7 9 stop")
    drafted = draft(record, {"0.2.1": "10 8 stop"})
    assert [(own["key"], own["score"]) for own in drafted["cells"]] == [
        ("0.2.1", 44),
        ("0.3.1", 60),
    ]
    assert changes(drafted) == [("turn", 34, 44), ("score", 50, 60), ("lead", 0, 1)]


def test_a_turn_that_ends_sooner_drops_its_remaining_rolls():
    record = record_of("clock-kids", 2, "12 11 stop 1 10 9 3 2 stop 4 stop")
    slip = {"0.1.0": "12 11 10 stop"}
    assert ("cut", 2) in changes(draft(record, slip))
    assert moves_of(correct(record, slip)) == "12 11 10 stop 1 10 9 4 stop"


@pytest.mark.parametrize(
    ("moves", "slip", "used", "answer"),
    [
        (f"{ON_42} 1 9 4 stop", "12 11 stop", 1, "9 stop"),
        (f"{ON_42} 1 5 stop 4 stop", "12 11 10 9 2 stop", 1, "5 5"),
    ],
    ids=["no longer ends", "its stop is refused"],
)
def test_the_players_say_how_a_turn_went(moves, slip, used, answer):
    record = record_of("clock-kids", 2, moves)
    drafted = draft(record, {"0.1.0": slip})
    asked = drafted["asked"]
    assert (asked["cell"]["key"], asked["used"], drafted["changes"]) == ("0.2.0", used, [])
    assert ("stop" in asked["options"][-1]) == answer.endswith("stop")
    with pytest.raises(DiceOClockError, match="say how it went"):
        correct(record, {"0.1.0": slip})
    assert (
        moves_of(correct(record, {"0.1.0": slip, "0.2.0": answer})) == f"{slip} 1 {answer} 4 stop"
    )


def test_a_game_ends_sooner_and_the_turns_come_back_when_that_is_undone():
    record = record_of("clock-kids", 2, f"{ON_42} 1 9 5 stop 2 stop leave:2")
    slip = {"0.2.0": "8"}
    assert changes(draft(record, slip))[0] == ("dropped", 1)
    ended = correct(record, slip)
    assert moves_of(ended) == f"{ON_42} 1 8 5 stop"
    assert moves_of(correct(ended, undoing=True)) == moves_of(record)


def test_a_finished_game_goes_on():
    record = record_of("clock-kids", 2, f"{ON_42} 1 8 5 stop")
    slip = {"0.2.0": "6 stop"}
    assert changes(draft(record, slip))[0] == ("next", 0)
    state = sheets.correct(record, correction(slip))
    assert (state["to_move"], state["winner"], state["scores"]) == (0, None, (48, 5))


def test_sudden_death_stands_unless_the_finishers_change():
    record = record_of("clock-kids", 3, f"{ON_42} {ON_42} {ON_42} 8 8 1 4 4 3 9")
    assert moves_of(correct(record, {"0.2.2": "2 2"})).endswith("8 8 2 2 4 4 3 9")
    assert moves_of(correct(record, {"0.2.2": "8"})).endswith("stop 8 8 8")
    assert changes(draft(record, {"0.2.2": "8"}))[:2] == [("next", 1), ("dropped", 4)]
    assert changes(draft(record, {"0.2.1": "1"}))[:2] == [("winner", 1, 0), ("dropped", 4)]
    assert changes(draft(record, {"1.1.0.0.1": "5"}))[:2] == [("winner", 1, 0), ("dropped", 2)]


def test_somebody_who_left_sudden_death_has_left_the_game_that_goes_on():
    record = record_of("clock-kids", 3, f"{ON_42} {ON_42} {ON_42} 8 8 1 leave:2")
    after = correct(record, {"0.2.0": "1", "0.2.1": "1"})
    assert moves_of(after).endswith("1 1 1 leave:2")


def test_a_departure_outlasts_the_rolls_round_it():
    record = record_of("clock", 3, "5 6 leave:2 7 stop 4 stop")
    assert moves_of(correct(record, {"0.1.0": "1"})) == "1 leave:2 4 stop"
    assert moves_of(correct(record, {"0.1.0": "5 8 7 stop"})) == "5 8 leave:2 7 stop 4 stop"


def test_a_game_of_a_match_changes_hands_and_the_starters_stay():
    first, second = f"{SIX} {ONE} " + f"{ONE} " * 8, f"{ONE} {SIX} " + f"{ONE} " * 8
    record = record_of("top3", 2, first + second, Format("games", 2))
    slip = {"0.1.1": FIFTEEN}
    assert changes(draft(record, slip)) == [
        ("next", 0),
        ("turn", 1, 15),
        ("total", 5, 19),
        ("games", 2, 1),
        ("games", 0, 1),
    ]
    after = correct(record, slip)
    assert (play.open_game(after)["to_move"], sheets.read(after)["totals"][1]) == (0, [10, 5])


def test_a_die_that_is_no_longer_higher_is_asked_about():
    record = record_of("top3", 2, f"keep1 keep2 keep4 end {ONE}")
    asked = draft(record, {"0.1.0": "keep1 keep5 keep4 end"})["asked"]
    assert (asked["used"], asked["options"][-1]) == (2, ["keep6", "end"])


def test_undoing_keeps_what_was_entered_since():
    record = record_of("clock", 2, "5 stop 6")
    after = played_on(correct(record, {"0.1.0": "8 stop", "0.1.1": "7"}), "2 stop 3 stop")
    undone = correct(after, undoing=True)
    assert moves_of(undone) == "5 stop 6 2 stop 3 stop"
    assert (json.loads(undone)["corrections"], sheets.read(undone)["can_undo"]) == (2, False)


def test_undoing_names_the_later_turns_that_it_cannot_keep():
    record = record_of("clock-kids", 2, f"{ON_42} 1 8 5 stop")
    after = played_on(correct(record, {"0.2.0": "1"}), "2 stop 3 stop")
    assert changes(draft(after, undoing=True))[:2] == [("winner", 0), ("dropped", 2)]


def test_a_correction_is_not_undone_once_its_turn_was_taken_back():
    record = correct(record_of("clock", 2, "5 stop 6 stop"), {"0.1.0": "4 stop"})
    record = play.undo(correct(record, {"0.1.1": "7 stop"}))["record"]
    assert moves_of(correct(record, undoing=True)) == "5 stop 7"


def test_the_latest_corrections_are_undone_one_by_one():
    record = record_of("clock", 1, "2 stop")
    for count in range(MOST_UNDONE + 1):
        record = correct(record, {"0.1.0": f"{3 + count % 2} stop"})
    for _ in range(MOST_UNDONE):
        record = correct(record, undoing=True)
    assert moves_of(record) == "3 stop"
    with pytest.raises(DiceOClockError, match="no correction"):
        correct(record, undoing=True)


def test_a_correction_that_was_stored_can_still_be_undone():
    """These keys are in players' records, so they never change."""
    stored = json.loads(record_of("clock-kids", 2, f"{ON_42} {ON_42} 8 1"))
    rewrite = {"0.2.1": ["8", "1"], "1.1.0.0.1": ["3", ""], "1.1.1.0.1": ["9", ""]}
    record = json.dumps(stored | {"version": 2, "corrections": 1, "rewrites": [rewrite]})
    assert moves_of(correct(record, undoing=True)).endswith("stop 8 8 3 9")


def test_what_cannot_be_corrected_is_refused():
    with pytest.raises(DiceOClockError, match="real dice"):
        sheets.read(write_record(free_record("game", seated("clock"))))
    record = record_of("clock", 2, "5 stop")
    with pytest.raises(DiceOClockError, match="no turn"):
        correct(record, {"0.9.0": "5"})
    for rewrites in ([{}], [{"0.1.0": ["5"]}], [{"0.1.0": [5, 6]}], [7]):
        with pytest.raises(Damaged):
            read_record(json.dumps(json.loads(record) | {"rewrites": rewrites}))


def random_entry(position, dice):
    entries = entries_at(position)
    return entries[-1] if dice.random() < 0.3 else dice.choice(entries)


def random_game(variant, match, dice):
    """It may be under way, and somebody may have left it."""
    game = seated(variant, "abcd"[: dice.randint(1, 4)], match=match, real=True)
    for _ in range(dice.choice((15, 60, 400))):
        if game.over:
            break
        seat = dice.randrange(len(game.setup.seats))
        if game.moves and dice.random() < 0.01 and seat and not game.position.stay(seat):
            game.play(f"leave:{seat + 1}")
        else:
            game.play(random_entry(game.position, dice))
    return game


def told_at_random(record, key, dice):
    """One turn entered anew, and an answer for each turn that is then asked about."""
    told = {key: ""}
    while editor := draft(record, told)["asked"]:
        entries = [*editor["entries"][: editor["used"]], dice.choice(editor["options"][-1])]
        told[editor["cell"]["key"]] = " ".join(entries)
    return told


def entered_from_the_start(game, told):
    """By the game alone: each seat plays its own turns in their order, for as long as they last."""
    turns = turns_of(game).by_key
    right = Game(game.setup)
    for key, turn in turns.items():
        if right.position.to_move != turn.place.seat or turn.place.among:
            break
        count = _turns_made(right)
        for entry in told[key].split() if key in told else turn.moves:
            if _turns_made(right) != count or entry not in entries_at(right.position):
                break
            right.play(entry)
        if getattr(right.position, "contenders", ()):
            break
    return right


def _turns_made(game):
    position = game.position
    return position.turns if hasattr(position, "turns") else position.match.made


@pytest.mark.parametrize(("variant", "match"), TABLES)
def test_random_corrections(variant, match):
    for number in range(25):
        dice = Random(f"{variant}/{match}/{number}")
        game = random_game(variant, match, dice)
        record = write_record(free_record("game", game))
        turns = turns_of(game).by_key
        key = dice.choice([key for key, turn in turns.items() if turn.steps])
        itself = {key: " ".join(entries_in(turns[key].moves))}
        same = draft(record, itself)
        assert (same["cells"], same["gone"], same["differs"]) == ([], [], False)
        assert correct(record, itself) == record

        told = told_at_random(record, key, dice)
        drafted, after = draft(record, told), correct(record, told)
        moves = read_record(after).game.moves
        if not game.left and not turns[key].place.among:
            right = entered_from_the_start(game, told)
            in_duel = getattr(right.position, "contenders", ())
            assert (moves[: len(right.moves)] if in_duel else moves) == right.moves
        shown = {cell["key"]: cell for cell in (*sheets.read(record)["cells"], *drafted["cells"])}
        promised = {key: cell for key, cell in shown.items() if key not in drafted["gone"]}
        assert promised == {cell["key"]: cell for cell in sheets.read(after)["cells"]}
        if drafted["differs"]:
            assert moves_of(correct(after, undoing=True)) == moves_of(record)
