"""Who is who, from what the player and the links have said."""

import random
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock.api.people import everyone, refusals, sender
from diceoclock.core.fields import LAST_TIMESTAMP
from diceoclock.league.people import who_is_who
from diceoclock.league.results import device_of, result_fact
from diceoclock.league.roster import Roster
from diceoclock.league.statements import statement
from tests.engine.friends import heard, result, roster_json, roster_of, said, signatures
from tests.games import daily_code, day

NICKNAMES = {2: "Ira", 3: "Max", 4: "IRA", 5: "", 6: ""}
MET = [result(device, 9, nickname=nickname) for device, nickname in NICKNAMES.items()]


def known(*sayings, links=()):
    return roster_json([*said(*sayings), *links], MET)


def merged(*sayings, links=()):
    """The people with several devices, each with the one that they go by first."""
    roster = Roster(known(*sayings, links=links))
    groups = ([own["device"] for own in roster.devices(p)] for p in [roster.me, *roster.friends()])
    return sorted(group for group in groups if group[1:])


def described(device, *sayings, links=()):
    roster = Roster(known(*sayings, links=links))
    return roster.describe(roster.person(device))


def hidden(*sayings, links=()):
    roster = Roster(known(*sayings, links=links))
    return [device for device in [1, *NICKNAMES] if not roster.shown(device)]


def test_a_device_has_its_results_counted_and_the_latest_dated_one_names_it():
    old, new = result(2, 9, received=9, nickname="Old"), result(2, 9, offset=1, nickname="New")
    challenge = result(2, 9, received=10, nickname="Undated", date=None)
    unnamed = result(2, 9, offset=2, nickname="")
    assert roster_of([], [new, old, challenge, unnamed]).devices(2) == [
        {"device": 2, "person": 2, "said_person": 2, "nickname": "New", "name": "", "animal": ""}
        | {"removed": False, "agreed": None, "results": 4, "latest": unnamed["date"]}
    ]


def test_each_nickname_at_a_terminal_is_a_device_of_its_own():
    devices = [result_fact(daily_code(nickname=name), 0)["device"] for name in ("A", "B", "")]
    assert devices == [2**24 + 3554254475, 2**24 + 1255198513, 0]
    assert device_of(7, "A") == 7


def test_only_a_result_or_a_nickname_makes_a_friend():
    statements = said(("name", 7, "Gone"), ("nickname", 8, "Old"))
    roster = roster_of(statements, [result(1, 9), result(2, 9, nickname="")])
    assert [roster.describe(person)["name"] for person in roster.friends()] == ["", "Old"]


def test_namesakes_are_numbered():
    numbers = {own: described(own)["namesake"] for own in NICKNAMES}
    assert {own: number for own, number in numbers.items() if number} == {2: 1, 4: 2}


def test_the_nameless_are_namesakes_if_they_have_one_animal():
    """8 and 16 are foxes by their ids, and 9 a frog."""
    roster = roster_of([], [result(own, 9, nickname="") for own in (16, 9, 8)])
    assert [roster.describe(own)["namesake"] for own in (8, 9, 16)] == [1, 0, 2]


def test_a_given_name_is_cleaned_and_is_never_posted():
    person = described(2, ("name", 2, " Сестра\u202e\n"))
    assert (person["name"], person["signs_as"]) == ("Сестра", "Ira")


def test_merges_add_up_and_make_no_circle():
    assert merged(("same", 3, 4), ("same", 2, 3), ("same", 4, 2)) == [[2, 3, 4]]


def test_a_name_stays_with_the_device_that_it_was_given_to():
    named = [("name", 3, "Brother"), ("same", 5, 3)]
    assert described(3, *named)["name"] == "Max"
    assert [described(own, *named, ("split", 3))["name"] for own in (3, 5)] == ["Brother", ""]
    assert described(5, *named, ("name", 3, "Bro"))["name"] == "Bro"


@pytest.mark.parametrize(("device", "rest"), [(4, [2, 3]), (3, [4, 2])])
def test_any_device_can_be_split_off(device, rest):
    assert merged(("same", 4, 3, 2), ("split", device)) == [rest]


def test_the_later_of_two_statements_counts_and_an_undone_one_does_not():
    assert hidden(("remove", 2), ("restore", 2)) == []
    assert hidden(("restore", 2), ("remove", 2)) == [2]
    assert hidden(("remove", 2), ("remove", 3), ("undo", "1")) == [3]
    assert merged(("split", 3), ("same", 2, 3)) == [[2, 3]]


def test_a_removal_is_of_the_whole_person_and_never_of_the_player():
    assert hidden(("same", 2, 3), ("remove", 3)) == [2, 3]
    assert hidden(("remove", 2), ("same", 2, 3), ("split", 2)) == [2, 3]
    assert hidden(("remove", 3), ("same", 2, 3), ("split", 3)) == []
    assert hidden(("mine", 2), ("remove", 2), ("remove", 1)) == []
    assert hidden(("remove", 2), ("same", 2, 1)) == []


def test_the_player_keeps_their_id_whichever_way_a_device_joins_them():
    assert merged(("mine", 2)) == merged(("same", 2, 1)) == [[1, 2]]
    assert merged(("mine", 2), ("name", 2, "x"), ("split", 1)) == [[1, 2]]


def test_a_split_takes_back_the_agreement_to_a_devices_results():
    def agreed(*sayings):
        return Roster(known(*sayings)).is_agreed(MET[0])

    assert agreed(("mine", 2), ("agree", 2))
    assert not agreed(("agree", 2))
    assert not agreed(("mine", 2), ("agree", 2), ("split", 2), ("mine", 2))


def test_the_latest_id_counts_and_the_first_cannot_be_undone():
    assert known(("id", 7), ("id", 8))["me"] == 8
    assert known(("id", 7), ("undo", "1"), ("undo", "0"))["me"] == 1


@pytest.mark.parametrize("saying", [("same", 2, 3), ("mine", 2), ("split", 2), ("undo", "9")])
def test_the_roster_tells_when_the_player_last_regrouped_and_its_latest_time(saying):
    found = known(saying, ("name", 2, "x"))
    assert (found["as_of"], found["latest"], known()["as_of"]) == (1, 2, 0)


def test_there_are_always_possible_times_after_the_latest():
    year_10000 = (date.max - date(1969, 12, 31)).days * 86_400_000
    assert roster_json([], [result(2, 9, received=7)])["latest"] == 7
    assert roster_json([], [result(2, 9, received=LAST_TIMESTAMP)])["latest"] == year_10000


@pytest.mark.parametrize("devices", [[2, 4], [2, 5], [5, 6], [2, 4, 5, 77]])
def test_a_link_merges_devices_that_do_not_go_by_different_names(devices):
    links = [heard(3, *devices[::-1])]
    assert (merged(links=links), known(links=links)["questions"]) == ([devices], [])


def test_renaming_a_person_whom_a_link_has_merged_keeps_them_whole():
    sayings, links = [("nickname", 7, "Eve")], [heard(3, 5, 7)]
    person = described(5, *sayings, links=links)["person"]
    assert merged(*sayings, ("name", person, "Aunt"), links=links) == [[7, 5]]


def test_a_link_asks_once_about_people_with_different_names():
    links = [heard(6, 2, 3, 4, 5)]
    assert merged(links=links) == [[2, 4, 5]]
    assert known(("same", 7, 6), links=links)["questions"] == [{"by": 7, "people": [3, 2]}]


@pytest.mark.parametrize(
    ("sayings", "devices", "groups"),
    [
        ([("name", 2, "Mum"), ("name", 4, "Aunt")], [2, 4], []),
        ([("name", 2, "Mum"), ("name", 3, "MUM")], [2, 3], [[2, 3]]),
        ([("name", 3, "ira")], [2, 3], [[3, 2]]),
        ([("name", 4, "Aunt")], [2, 4], [[4, 2]]),
        ([("name", 5, "Aunt")], [2, 5], []),
    ],
)
def test_given_names_count_as_names_and_outlast_a_links_merge(sayings, devices, groups):
    assert merged(*sayings, links=[heard(6, *devices)]) == groups


@pytest.mark.parametrize(
    "sayings",
    [
        [("split", 2)],
        [("split", 4)],
        [("distinct", 4, 2)],
        [("same", 2, 3), ("distinct", 3, 4)],
        [("same", 4, 3, 5), ("same", 2, 7), ("distinct", 5, 7)],
        [("remove", 2)],
        [("mine", 2)],
        [("remove", 6)],
    ],
)
def test_what_the_reader_has_said_outranks_a_link_and_ends_its_question(sayings):
    links = [heard(6, 2, 4)]
    assert merged(*sayings, links=links) == merged(*sayings)
    assert known(*sayings, links=links)["questions"] == []


def test_a_no_to_one_merge_leaves_the_others():
    assert merged(("distinct", 2, 3), ("distinct", 4, 3), links=[heard(6, 2, 4)]) == [[2, 4]]


def test_nobody_is_asked_about_removed_people():
    assert known(("remove", 2, 3), links=[heard(6, 2, 3)])["questions"] == []


def test_a_removed_persons_link_does_not_silence_later_ones():
    assert merged(("remove", 6), links=[heard(6, 5), heard(3, 2, 4, at=101)]) == [[2, 4]]


@pytest.mark.parametrize("arrived", [99, 101])
def test_a_senders_corrected_link_takes_back_their_merge_whenever_it_arrives(arrived):
    wrong = heard(3, 2, 5, as_of=1)
    assert merged(links=[wrong, heard(3, 5, at=arrived, as_of=2)]) == []
    assert merged(links=[wrong, heard(6, 5, at=arrived, as_of=2)]) == [[2, 5]]


def test_anyone_may_name_a_friends_animal_and_only_the_friend_may_change_it():
    words = [(3, "fox"), (4, "pig"), (2, "cat"), (2, "")]
    links = [heard(by, 2, animal=animal, at=at) for at, (by, animal) in enumerate(words)]
    assert [described(2, links=links[:n])["animal"] for n in range(4)] == ["", "fox", "fox", "cat"]
    assert described(2, links=[links[0], links[3]])["animal"] == "fox"


def test_everyone_is_listed_with_their_devices():
    found = everyone(known(("mine", 5), ("same", 2, 4), ("remove", 3)))
    assert [
        (own["person"], own["me"], own["removed"], len(own["devices"]))
        for own in [found["me"], *found["friends"]]
    ] == [(1, True, False, 2), (2, False, False, 2), (3, False, True, 1), (6, False, False, 1)]


def test_refusals_are_listed_until_they_are_undone():
    code = daily_code(player=2)
    sayings = [("ignore", code), ("distinct", 2, 3), ("ignore", "torn"), ("distinct", 2, 4)]
    statements = said(*sayings, ("undo", "4"))
    refused = {"results": [result_fact(code, 1)], "merges": statements[1:2], "groups": []}
    assert refusals(statements) == refused


def anything_said(seed, devices, count, times):
    """Statements and signatures about so many devices. Few times make many ties."""
    chance = random.Random(seed)
    kinds = ["same", "split", "name", "distinct", "remove", "restore", "agree", "nickname", "heard"]
    names = ["", "", "Ira", "Max"]

    def one():
        kind = chance.choice([*kinds, "heard", "heard", "mine", "undo"])
        at, near = chance.randrange(1, times), chance.randrange(devices)
        pair = [1 + (near + step) % devices for step in chance.sample(range(4), 2)]
        if kind == "heard":
            by = 1 + chance.randrange(devices)
            return heard(by, *pair, animal=chance.choice(["", "fox", "cat"]), at=at)
        text = str(chance.randrange(times)) if kind == "undo" else chance.choice(names)
        return statement(kind, at, pair if kind in ("same", "distinct") else pair[:1], text)

    results = [
        result(1 + n % devices, 9, nickname=chance.choice(names), date=day(chance.randrange(2)))
        for n in range(2 * devices)
    ]
    return [statement("id", 0, [1]), *(one() for _ in range(count))], signatures(results)


@settings(max_examples=60)
@given(st.integers(), st.randoms(use_true_random=True))
def test_the_order_of_statements_and_signatures_changes_nothing(seed, chance):
    facts = anything_said(seed, devices=8, count=25, times=12)
    found = who_is_who(*facts)
    assert who_is_who(*(chance.sample(own, len(own)) for own in facts)) == found
    by_id = {own["device"]: own for own in found["devices"]}
    for own in by_id.values():
        head = by_id[own["person"]]
        assert (head["person"], head["removed"]) == (head["device"], own["removed"])


def test_the_work_follows_the_number_of_statements_and_devices():
    def lines_run(devices):
        facts, lines = anything_said(0, devices, 5 * devices // 2, times=10**6), []

        def trace(*_):
            lines.append(None)
            return trace

        earlier = sys.gettrace()
        sys.settrace(trace)
        try:
            who_is_who(*facts)
        finally:
            sys.settrace(earlier)
        return len(lines)

    assert lines_run(400) < 5 * lines_run(100)


@pytest.mark.parametrize(
    ("device", "name", "me"), [(2, "Iryna", False), (9, "Signed", False), (1, "Signed", True)]
)
def test_a_codes_sender_goes_by_the_players_name_for_them_or_else_by_the_code(device, name, me):
    found = sender(daily_code(player=device, nickname="Signed"), known(("name", 2, "Iryna")))
    assert (found["name"], found["me"]) == (name, me)


def test_no_link_repeats_a_merge_that_the_player_has_undone():
    link = [heard(3, 2, 4)]
    assert merged(("same", 2, 4), ("undo", "1"), links=link) == []
    assert merged(("remove", 2, 4), ("undo", "1"), links=link) == [[2, 4]]


def test_two_people_outranks_an_earlier_merge_and_parts_only_the_second():
    assert merged(("same", 2, 3, 4), ("distinct", 2, 3)) == [[2, 4]]
    assert merged(("mine", 2), ("distinct", 1, 2)) == []
