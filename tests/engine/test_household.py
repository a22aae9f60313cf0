"""The household: who is who, their wins, and what the player says of them."""

import json
from dataclasses import replace
from itertools import count, permutations
from unicodedata import normalize

import pytest

from diceoclock.api import household as calls
from diceoclock.api.play import rematch
from diceoclock.history.backup import BackupReader, first_lines
from diceoclock.history.household import household
from diceoclock.history.news import new_statements
from diceoclock.history.seatings import name_key, seating_of
from diceoclock.league.statements import statement
from diceoclock.play.record import read_record, write_record
from tests.engine.friends import read_backup, sample
from tests.games import NOON, TODAY, free_record, played, seated
from web.packaging.sentences import languages, sentences

_IDS = count()


def game(started, *names, animals=None):
    """A finished game that the first seat won."""
    return {
        **{"id": str(next(_IDS)), "started": started, "names": names, "counts": True, "winner": 0},
        **{"animals": animals or [""] * len(names), "shows_habits": True},
    }


def say(at, kind, name, to=None):
    return statement(kind, at, text=name) | ({"to": to} if to else {})


def people(games, *said, nickname=""):
    return {own["name"]: own for own in household(games, said, nickname)["people"]}


def tallies(games, *said):
    found = people(games, *said).items()
    return {name: (own["wins"], own["games"]) for name, own in found if not own["removed"]}


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Anna Maria", " anna\u00a0 MARIA "),
        ("Андрій", normalize("NFD", "АНДРІЙ")),
        ("Мар\u2019яна", "мар'яна"),
        ("Лёша", "леша"),
        ("Max", "\uff2d\uff41\uff58"),
        ("Mum \u2764\ufe0f", "mum \u2764"),
    ],
)
def test_a_name_is_one_person_however_it_is_typed(name, typed):
    assert tallies([game(1, name, "Dan"), game(2, typed, "Dan")]) == {name: (2, 2), "Dan": (0, 2)}


@pytest.mark.parametrize("language", languages())
def test_a_stand_in_is_nobody(language):
    stand_in = sentences(language)["setup.player"].format(n=2)
    assert name_key(stand_in) == name_key(f"{stand_in} (1)") == ""
    assert tallies([game(1, stand_in, "Ira", None)]) == {"Ira": (0, 1)}


def test_a_person_keeps_the_animal_of_their_latest_game():
    games = [game(1, "Ira", "Dan", animals=["pig", ""]), game(2, "Ira", None, animals=["fox", ""])]
    animals = {name: own["animal"] for name, own in people(games).items()}
    assert animals == {"Ira": "fox", "Dan": "frog"}


def test_a_rename_takes_the_wins_along_and_frees_the_old_name():
    games = [game(1, "Ira", "Dan"), game(3, "Iryna", "Ira"), game(4, "ira", "Dan")]
    found = tallies(games, say(2, "rename", "Ira", "Iryna"))
    assert found == {"Iryna": (2, 2), "Ira": (1, 2), "Dan": (0, 2)}


def test_two_people_can_swap_names():
    swap = [say(2, "rename", "A", "C"), say(3, "rename", "B", "A"), say(4, "rename", "C", "B")]
    assert tallies([game(1, "A", "B"), game(5, "B", "A")], *swap) == {"B": (2, 2), "A": (0, 2)}


def test_a_rename_may_change_only_the_spelling():
    games = [game(1, "ira", None), game(3, "IRA", None)]
    assert tallies(games, say(2, "rename", "ira", "Ira")) == {"Ira": (2, 2)}


@pytest.mark.parametrize("kind", ["rename", "merge"])
def test_two_who_become_one_count_a_shared_game_once(kind):
    games = [game(1, "Ira", "Iryna"), game(2, "Iryna", "Dan")]
    said = say(3, kind, "Ira", "Iryna")
    assert tallies(games, said) == {"Iryna": (2, 2), "Dan": (0, 1)}
    assert people(games, said)["Iryna"]["merges"] == [{"name": "Ira", "at": 3}]
    assert tallies(games, said, say(4, "undo", "3")) == tallies(games)


def test_a_merged_name_goes_on_meaning_that_person():
    games = [game(1, "Ira", "Iryna"), game(3, "Ira", None)]
    assert tallies(games, say(2, "merge", "Ira", "Iryna")) == {"Iryna": (2, 2)}


def test_somebody_removed_returns_with_their_wins():
    games, said = [game(1, "Ira", "Dan")], say(2, "forget", "Ira")
    assert tallies(games, said) == {"Dan": (0, 1)}
    assert tallies(games, said, say(3, "recall", "Ira")) == tallies(games)
    assert tallies([*games, game(3, "ira", "Dan")], said)["Ira"] == (2, 2)


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ([say(2, "rename", "A", "C"), say(3, "rename", "A", "D")], {"D", "B"}),
        ([say(2, "merge", "A", "B"), say(3, "merge", "B", "A")], {"A"}),
        ([say(2, "rename", "A", "C"), say(3, "forget", "A")], {"B"}),
        ([say(2, "rename", "A", "C"), say(3, "merge", "B", "A")], {"C"}),
    ],
)
def test_of_two_devices_the_later_statement_counts(said, names):
    for order in permutations(said):
        assert tallies([game(1, "A", "B")], *order).keys() == names


def test_statements_pass_through_a_backup():
    said = [say(2, "rename", "Іра", "Ірина"), say(2, "rename", "Іра", "Ira"), say(3, "owner", "")]
    reader = BackupReader(NOON)
    reader.read(first_lines(1, {}, said, [], 0).splitlines())
    back = reader.end()["statements"]
    assert sorted(map(json.dumps, back)) == sorted(map(json.dumps, said))
    assert new_statements(said, back) == []


def test_the_sample_backup_keeps_its_household():
    backup = read_backup(sample("backup-2-household.jsonl"))
    games = [seating_of(read_record(own["record"])) for own in backup["games"]]
    found = people(games, *backup["statements"])
    assert {name: (own["games"], own["owner"], own["removed"]) for name, own in found.items()} == {
        "Ірина": (2, False, False),
        "Dan": (2, True, False),
        "Max": (1, False, True),
    }


def test_the_owner_bears_the_nickname_until_somebody_is_named():
    games = [game(1, "Ira", "Dan"), game(2, "Ira", None), game(3, None, "")]

    def seats(*said, nickname=""):
        found = household(games, said, nickname)["own_seats"]
        return [found.get(own["id"]) for own in games]

    assert seats() == [None, None, 1]
    assert seats(nickname="DAN") == [1, None, 1]
    assert seats(say(4, "rename", "Dan", "Dad"), nickname="Dan") == [1, None, 1]
    assert seats(say(4, "owner", "Ira"), nickname="Dan") == [0, 0, 1]
    assert seats(say(4, "owner", ""), nickname="Dan") == [None, None, 1]
    assert seats(say(4, "merge", "Ira", "Dan"), nickname="Dan") == [None, 0, 1]
    assert household(games[1:2], [], "")["own_seats"] == {games[1]["id"]: 0}


def test_a_result_tells_the_wins_of_those_who_sat_there():
    record = free_record("a", played(seated("clock-kids", ("Ira", "Dan"))))
    winner = record.game.position.winner
    first, second = ("Ira", "Dan") if winner == 0 else ("Dan", "Ira")
    games = [seating_of(record), game(1, second, None), game(2, second, None)]
    games.append(game(NOON + 2, first, None))
    found = household(games, [say(NOON + 1, "rename", first, "Max")], "")["people"]
    assert calls.wins(found, write_record(record)) == [
        {"seat": 1 - winner, "name": second, "wins": 2, "won": False},
        {"seat": winner, "name": "Max", "wins": 1, "won": True},
    ]


def test_a_typed_name_means_its_last_bearer():
    found = household([game(1, "Ira", "Dan")], [say(2, "rename", "Ira", "Iryna")], "")["people"]
    meanings = calls.meanings(found, ["dan ", "Ira", "Max", "Player 3"])
    assert [(own["person"], own["current"], own["personal"]) for own in meanings] == [
        ("Dan", True, True),
        ("Iryna", False, True),
        (None, False, True),
        (None, False, False),
    ]


def test_a_rematch_seats_people_under_their_new_names():
    record = free_record("a", played(seated("clock-kids", ("Ira", "Dan", "Max"))))
    said = [say(NOON + 1, "rename", "Ira", "Iryna"), say(NOON + 2, "merge", "Max", "Dan")]
    found = household([seating_of(record), game(NOON + 3, "Ira", None)], said, "")["people"]
    again = rematch(write_record(record), "b" * 32, "b", NOON + 4, TODAY)
    state = calls.follow_renames(found, again["record"], write_record(record))
    assert [seat["name"] for seat in state["setup"]["seats"]] == ["Dan", "Max", "Iryna"]
    assert state["tally"] == again["tally"]


def test_two_seats_that_became_one_person_are_no_namesakes_in_the_rematch():
    record = free_record("a", played(seated("clock-kids", ("Ira", "Dan", "Max"))))
    found = household([seating_of(record)], [say(NOON + 1, "rename", "Max", "Dan")], "")["people"]
    again = rematch(write_record(record), "b" * 32, "b", NOON + 4, TODAY)
    state = calls.follow_renames(found, again["record"], write_record(record))
    assert [seat["name"] for seat in state["setup"]["seats"]] == ["Dan", "Max", "Ira"]


def test_a_bot_wins_nothing_for_whoever_handed_it_the_seat():
    table = seated("clock-kids", ("Ira", "Dan"))
    table.play("bot:1:steady")
    table.play("leave:2")
    assert table.position.winner == 0
    assert tallies([seating_of(free_record("a", table))]) == {"Ira": (0, 1), "Dan": (0, 1)}


def test_only_a_finished_game_against_somebody_counts_and_only_once():
    whole = free_record("a", played(seated("clock-kids", ("Ira", "Dan"))))
    records = [
        replace(whole, id="copy-1"),
        free_record("b", played(seated("clock-kids", ("Ira",)))),
        free_record("c", seated("clock", ("Ira", "Dan"))),
    ]
    assert tallies(list(map(seating_of, records))) == {"Ira": (0, 0), "Dan": (0, 0)}
    found = calls.everyone([seating_of(whole)], [write_record(whole), "{torn"], [], "")["people"]
    assert [own["games"] for own in found] == [1, 1]
