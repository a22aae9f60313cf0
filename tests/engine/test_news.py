"""Which arriving statements and settings are new to a device."""

import pytest

from diceoclock.history.news import new_statements, news
from diceoclock.league.hearsay import leg
from diceoclock.league.statements import statement
from tests.engine.friends import heard, roster_json, said

MARK = {"first": "a" * 8, "number": 1, "players": [1, 2]}
DEFAULTS = {"sound": True, "theme": "auto"}


def removal(at):
    return statement("remove", at, [2])


@pytest.mark.parametrize(
    ("stored", "arriving", "is_new"),
    [
        (removal(5), removal(5), False),
        (removal(5), removal(6), True),
        (removal(5), removal(1), True),
        (removal(5), removal(0), False),
        (removal(5), statement("remove", 5, [3]), True),
        (leg("a", MARK, 5), leg("a", MARK, 6), False),
        (leg("a", MARK, 5), leg("a", MARK | {"number": 2}, 5), True),
        (heard(2, 3), heard(2, 3, at=101), False),
        (heard(2, 3), heard(4, 3), True),
        (heard(2, 3), heard(2, 3, animal="fox", at=101), True),
        (heard(2, 3), heard(2, 3, animal="fox"), False),
        (heard(2, 3), heard(2, 3, as_of=1, at=99), True),
        (heard(2, 3, as_of=1), heard(2, 3, animal="fox", at=101), False),
        (heard(2, 3, as_of=1), heard(2, 3, 4), True),
    ],
)
def test_a_statement_is_stored_only_if_it_can_change_something(stored, arriving, is_new):
    assert new_statements([stored], [arriving, dict(arriving)]) == [arriving] * is_new


def test_of_a_senders_words_in_one_chat_only_the_last_is_stored():
    assert new_statements([], [heard(2, 3, 4), heard(2, 3, at=101), heard(2, 4, at=101)]) == [
        heard(2, 3, at=101),
        heard(2, 4, at=101),
    ]


def news_of(*profiles, has_games=True, settings=None, statements=()):
    here = {"roster": roster_json(statements), "statements": statements, "has_games": has_games}
    here |= {"settings": DEFAULTS | (settings or {}), "default_settings": DEFAULTS}
    return news(here, [], [{"me": None, "settings": {}} | own for own in profiles], 9)


@pytest.mark.parametrize(
    ("ids", "has_games", "taken"),
    [([5, 6], False, [5]), ([5], True, []), ([0], False, []), ([1], False, []), ([], False, [])],
)
def test_only_a_device_that_has_played_nothing_takes_a_backups_id(ids, has_games, taken):
    found = news_of({}, *({"me": own} for own in ids), has_games=has_games)
    assert found["ownership"] == [
        *(statement("mine", 9, [own]) for own in ids),
        *(statement("id", 9, [own]) for own in taken),
    ]
    assert found["new_owner"] == (ids not in ([], [1]))


def test_a_backup_of_a_claimed_device_has_a_new_owner_only_if_its_id_is_taken():
    claim = said(("mine", 5))
    assert not news_of({"me": 5}, statements=claim)["new_owner"]
    assert news_of({"me": 5}, statements=claim, has_games=False)["new_owner"]


def test_a_setting_chosen_on_a_device_with_games_stays():
    backup = {"settings": {"sound": False, "theme": "dark", "calm": True, "fast": False}}
    chosen = {"theme": "light"}
    assert news_of(backup, settings=chosen)["settings"] == {"sound": False, "calm": True}
    assert news_of(backup, settings=chosen, has_games=False)["settings"]["theme"] == "dark"


def test_of_several_backups_the_first_ones_settings_count():
    backups = [{"settings": {"theme": own}} for own in ("dark", "light")]
    assert news_of(*backups)["settings"] == {"theme": "dark"}
