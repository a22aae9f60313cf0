"""What links and backups tell of friends and of series."""

import pytest

from diceoclock.core.errors import Damaged
from diceoclock.league.combining import absorb, apply_difference
from diceoclock.league.hearsay import hear, series_marks
from diceoclock.league.roster import Device, Roster, read_roster
from diceoclock.league.series import all_series
from diceoclock.play.record import PLAYER_IDS
from diceoclock.sharing.postscript import Chain, Postscript
from tests.engine.test_series import IRA, MAX, ME, result, told


def mention(*devices, animal="", sender=False):
    return {"devices": devices, "animal": animal, "sender": sender, "carried": False}


def test_a_mention_of_the_player_or_of_a_stranger_is_passed_over():
    roster = Roster(ME, {IRA: Device()})
    hear(roster, [mention(ME, 7), mention(8, 9), mention(IRA, 5)])
    assert {device: roster.person(device) for device in roster.friends} == {IRA: IRA, 5: IRA}


def test_anyone_may_name_a_friends_animal_and_only_the_friend_may_change_it():
    roster, seen = Roster(ME, {IRA: Device()}), []
    for animal, sender in (("fox", False), ("owl", False), ("cat", True)):
        hear(roster, [mention(IRA, animal=animal, sender=sender)])
        seen.append(roster.friends[IRA].animal)
    assert seen == ["fox", "fox", "cat"]


def test_a_backup_fills_in_only_what_is_not_known_here():
    here = Device(nickname="New", animal="fox", apart=True)
    there = Device(nickname="Old", animal="owl")
    roster = Roster(ME, {IRA: here})
    absorb(roster, Roster(ME, {IRA: there, MAX: there}))
    assert roster.friends == {IRA: Device(nickname="New", animal="fox", apart=True), MAX: there}


def test_a_link_numbers_its_games_and_marks_the_first_for_one_answer_only():
    marks = series_marks(Postscript(chain=Chain(players=(ME, IRA), seeds=("aa", "bb"))))
    assert {key: mark["number"] for key, mark in marks.items()} == {f"aa/{IRA}": 1, "bb": 2}


def test_the_challenger_is_the_one_whose_result_came_first():
    results = [result(1, ME, 10, received=2), result(1, IRA, 9, received=1)]
    assert [own["challenger"] for own in all_series(results, Roster(ME))] == [1]


def test_a_revenge_between_two_of_the_players_own_devices_is_no_series():
    roster = Roster(ME, {IRA: Device(same_as=ME)})
    assert told([result(2, IRA, 9, number=2)], roster) == []


def test_a_device_that_was_split_off_stays_apart_once_stored():
    stored = Roster(ME, {IRA: Device(), MAX: Device(apart=True)})
    assert read_roster(stored.to_json()) == stored


def test_an_id_past_the_last_is_refused():
    assert read_roster({"me": PLAYER_IDS - 1, "friends": []}).me == PLAYER_IDS - 1
    with pytest.raises(Damaged, match="not a player's id"):
        read_roster({"me": PLAYER_IDS, "friends": []})


def test_a_merge_from_another_copy_leaves_a_device_with_the_person_that_it_has_here():
    roster = Roster(ME, {IRA: Device(), MAX: Device(), 5: Device(same_as=MAX)})
    before = Roster(ME, {IRA: Device()})
    apply_difference(roster, before, Roster(ME, {IRA: Device(), 5: Device(same_as=IRA)}))
    assert (roster.people(), roster.person(5)) == ([IRA, MAX], MAX)


def test_a_new_id_in_another_copy_does_not_undo_a_split_made_here():
    before = Roster(ME, {5: Device(same_as=ME)})
    after = Roster(6, {ME: Device(same_as=6), 5: Device(same_as=6)})
    roster = Roster(ME, {5: Device()})
    apply_difference(roster, before, after)
    assert (roster.me, roster.people()) == (6, [5])


def test_a_practice_game_answers_no_challenge():
    practice = result(1, MAX, 5, number=1, players=(IRA, MAX)) | {"practice": True}
    assert told([result(1, IRA, 9), practice]) == told([result(1, IRA, 9)])
