"""Groups: what the player says of them, and what links carry."""

from itertools import permutations

import pytest

from diceoclock.api import messages
from diceoclock.core.errors import Damaged
from diceoclock.core.names import NAME_LIMIT
from diceoclock.history.news import new_statements, news
from diceoclock.league.groups import group_of_links
from diceoclock.league.roster import Roster
from diceoclock.league.statements import read_statement, statement
from diceoclock.sharing.postscript import (
    GroupMark,
    Postscript,
    Someone,
    read_postscript,
    write_postscript,
)
from tests.engine.friends import (
    read_backup,
    read_chat,
    result,
    roster_json,
    roster_of,
    sample,
    signing,
)
from tests.games import NOON, TODAY, daily_code

FAMILY, WORK = 7, 8


def told(kind, at, *devices, text="", group=FAMILY):
    return statement(kind, at, devices, text) | {"group": group}


def listed(by, *devices, text="Family", as_of=0, founder=True, group=FAMILY, at=50):
    word = told("listed", at, by, *devices, text=text, group=group)
    return word | {"by": by, "as_of": as_of, "founder": founder}


def groups(*statements):
    return [(own["name"], own["people"]) for own in roster_json(statements)["groups"]]


FOUNDED = [told("found", 1, 2, 3, text="Family"), told("found", 2, 3, 4, text="Work", group=WORK)]


def test_a_narrowed_roster_shows_only_the_members_and_the_player():
    known = roster_json(FOUNDED)

    def shown(only):
        return list(filter(Roster(known | {"only": only}).shown, range(1, 6)))

    assert [shown(own) for own in (FAMILY, WORK, None, 99)] == [
        [1, 2, 3],
        [1, 3, 4],
        [1, 2, 3, 4, 5],
        [1],
    ]


def test_a_namesake_in_another_group_gives_nobody_a_number():
    known = roster_json(FOUNDED, [result(own, 9, nickname="Ira") for own in (2, 4)])
    numbers = [Roster(known | {"only": own}).describe(4)["namesake"] for own in (None, WORK)]
    assert numbers == [2, 0]


def test_a_private_name_leaves_two_who_sign_alike_their_numbers_in_a_post():
    results = [result(own, 9, nickname="Ann") for own in (2, 3)]
    roster = Roster(roster_json([statement("name", 1, [2], "Mum")], results))
    people = [roster.describe(own) for own in (2, 3)]
    assert [(own["namesake"], own["signs_number"]) for own in people] == [(0, 1), (0, 2)]


def test_the_player_renames_changes_and_deletes_a_group():
    changes = [told("title", 3, text="Home"), told("leave", 4, 2), told("join", 5, 5)]
    deleted = told("disband", 6, text="Work", group=WORK)
    assert groups(*FOUNDED, *changes, deleted) == [("Home", [3, 5])]
    assert groups(*FOUNDED, deleted, statement("undo", 7, text="6")) == groups(*FOUNDED)


def test_a_group_follows_merges_splits_and_removals():
    merged = [FOUNDED[0], statement("same", 3, [9, 2])]
    assert groups(*merged) == [("Family", [3, 9])]
    assert groups(*merged, statement("split", 4, [9])) == [("Family", [2, 3])]
    assert groups(*merged, told("leave", 4, 9)) == [("Family", [3])]
    assert groups(*merged, statement("remove", 4, [3])) == [("Family", [9])]
    assert groups(*merged, statement("mine", 4, [3])) == [("Family", [9])]


def test_what_the_reader_has_said_outranks_a_later_link():
    own = [told("title", 1, text="Home"), told("leave", 2, 3), told("join", 3, 5)]
    assert groups(*own, listed(2, 3, 4, as_of=40)) == [("Home", [2, 4, 5])]
    assert groups(told("disband", 1, text="Family"), listed(2, 3)) == []
    assert groups(statement("remove", 1, [2]), listed(2, 3)) == []
    assert groups(*own) == []


def test_links_give_the_same_group_in_any_order():
    words = [
        listed(2, 3, 4),
        listed(2, 3, text="Home", as_of=9),
        listed(2, 3, 5, text="Home", as_of=9),
        listed(3, 6, text="Zoo", as_of=9, founder=False),
    ]
    for order in permutations(words):
        timed = [own | {"at": at} for at, own in enumerate(order, 1)]
        assert groups(*timed) == [("Home", [2, 3, 5, 6])]


def test_only_the_founder_begins_a_new_edition():
    def edition(*statements):
        return roster_json(statements)["groups"][0]["as_of"]

    changes = [told("leave", 60, 3), told("title", 60, text="Home"), statement("remove", 60, [3])]
    assert [edition(FOUNDED[0], own) for own in changes] == [60] * 3
    assert [edition(listed(2, 3, as_of=9), own) for own in changes] == [9] * 3
    assert edition(statement("split", 1, [3]), FOUNDED[1], told("join", 60, 5, group=WORK)) == 60
    assert edition(statement("split", 1, [3]), FOUNDED[1]) == 0


def test_an_undo_never_lowers_the_edition():
    undone = [FOUNDED[0], statement("remove", 60, [4]), statement("undo", 70, text="60")]
    assert roster_json(undone)["groups"][0]["as_of"] == 70


def test_a_members_link_neither_renames_nor_empties_nor_brings_back_who_was_taken_out():
    founders = [listed(2, 3, 4), listed(2, 3, as_of=9)]
    member = listed(4, 5, text="Other", as_of=99, founder=False)
    assert groups(*founders, member) == [("Family", [2, 3, 5])]


@pytest.mark.parametrize(("people", "told_of"), [(3, 0), (90, 90)])
def test_a_link_names_its_table_and_a_part_says_how_many_the_whole_has(people, told_of):
    codes = {own: daily_code(player=own, nickname=f"p{own}") for own in range(2, people + 2)}
    lines = [{"line": "x" * 30, "person": own, "codes": [code]} for own, code in codes.items()]
    posts = messages.table("", "game", lines, signing(roster_json([])))
    marks = [read_chat(post["text"])[1]["table"] for post in posts]
    assert marks == [{"kind": "game", "people": told_of}] * len(posts)
    assert read_chat(posts[0]["text"][:-3])[1]["table"] is None


def test_a_new_edition_keeps_those_of_whom_the_founder_has_only_heard():
    word = listed(2, 5, founder=False)
    assert groups(FOUNDED[0], word, told("leave", 60, 3)) == [("Family", [2, 5])]


def test_a_strangers_group_of_the_same_name_stays_apart():
    assert groups(FOUNDED[0], listed(5, 6, group=WORK)) == [("Family", [2, 3]), ("Family", [5, 6])]


def test_a_name_that_prints_nothing_leaves_the_group_one():
    assert groups(FOUNDED[0], told("title", 3, text="\x07")) == [("Family", [2, 3])]
    assert groups(read_statement(told("found", 1, text="\x07"))) == [("…", [])]


@pytest.mark.parametrize(
    ("named", "devices", "tabled", "found"),
    [
        ([WORK, FAMILY], [4], True, FAMILY),
        ([99], [2], True, FAMILY),
        ([], [3], False, WORK),
        ([], [2, 3, 5], False, FAMILY),
        ([], [1, 2, 3, 6], True, FAMILY),
        ([], [2, 3, 4], True, None),
        ([], [5], False, None),
        ([], [1], True, None),
    ],
)
def test_links_belong_to_the_group_that_they_name_or_that_has_their_people(
    named, devices, tabled, found
):
    roster = roster_json([*FOUNDED, statement("remove", 3, [6])]) | {"only": WORK}
    assert group_of_links(roster, named, devices, tabled) == found


def test_a_link_that_repeats_a_word_on_a_group_names_the_stored_one():
    stored = [listed(2, 3), listed(2, 3, group=WORK, at=51), FOUNDED[0]]
    here = {"roster": roster_json(stored), "statements": stored, "has_games": True}
    here |= {"settings": {}, "default_settings": {}}
    assert news(here, [listed(2, 3, at=70), FOUNDED[0]], [], 70)["repeats"] == [50]


def test_a_repeated_link_is_no_news():
    assert new_statements([listed(2, 3)], [listed(2, 3, at=70)]) == []
    assert new_statements([listed(2, 3)], [listed(2, 3, group=WORK)]) != []


@pytest.mark.parametrize(
    "change", [{"group": -1}, {"group": 2**32}, {"group": "7"}, {"founder": 1}]
)
def test_a_damaged_statement_about_a_group_is_refused(change):
    assert read_statement(listed(2, 3)) == listed(2, 3)
    with pytest.raises(Damaged):
        read_statement(listed(2, 3) | change)


def test_the_postscript_carries_a_class_in_few_characters():
    sender = [Someone([1])]
    mark = GroupMark(2**32 - 1, "Сім’я", list(range(2, 31)), NOON, True)
    text = write_postscript(Postscript(sender, group=mark))
    assert read_postscript(text).group == mark
    assert len(text) - len(write_postscript(Postscript(sender))) < 155


@pytest.mark.parametrize(("name", "read"), [("🎲" * 99, "🎲" * NAME_LIMIT), ("a\n\u202eb", "a b")])
def test_a_groups_name_is_cleaned_and_cut(name, read):
    text = write_postscript(Postscript([Someone([1])], group=GroupMark(1, name)))
    assert read_postscript(text).group.name == read


def test_a_post_to_one_group_holds_nobody_from_another():
    codes = {own: daily_code("clock", TODAY, player=own, nickname=f"p{own}") for own in (2, 4)}
    lines = [{"line": f"p{own}", "person": own, "codes": [code]} for own, code in codes.items()]
    known = roster_json(FOUNDED, [result(own, 9) for own in (2, 3, 4)])
    [post] = messages.table("", "day", lines, signing(known) | {"group": FAMILY})
    results, links = read_chat(post["text"])
    assert "p4" not in post["text"].split()
    assert [own["device"] for own in results] == [2]
    assert {device for own in links["statements"] for device in own["devices"]} == {1, 2, 3}
    [group] = roster_json(links["statements"], me=9)["groups"]
    assert (group["id"], group["name"], group["people"]) == (FAMILY, "Family", [1, 2, 3])
    assert links["groups"] == [FAMILY]


def invitation(**given):
    return messages.invitation(["Join"], signing(roster_json(FOUNDED)) | given)["text"]


def test_an_invitation_names_its_sender_and_its_group_wherever_it_stands():
    code = daily_code(player=5)
    for text in (invitation(group=WORK), f"{code} {invitation(group=WORK)} POST PoSt PoSt1"):
        links = read_chat(text)[1]
        known = roster_json(links["statements"], me=9)
        assert (links["inviters"], Roster(known).describe(1)["name"]) == ([1], "Оля")
        assert [(own["name"], own["people"]) for own in known["groups"]] == [("Work", [1, 3, 4])]
    links = read_chat(invitation())[1]
    assert (links["inviters"], links["groups"]) == ([1], [])


def test_an_invitation_renames_nobody_and_tells_its_sender_nothing():
    friend = roster_of(results=[result(1, 9)], me=9)
    assert [own["kind"] for own in read_chat(invitation(), friend)[1]["statements"]] == ["heard"]
    assert read_chat(invitation(group=WORK), roster_of())[1]["statements"] == []


def test_a_postscript_that_has_lost_its_codes_is_no_invitation():
    text = write_postscript(Postscript([Someone([2])], group=GroupMark(1, "Family")))
    assert read_chat(text)[1]["statements"] == []


def test_a_released_backup_and_invitation_keep_their_groups():
    said = read_backup(sample("backup-2-groups.jsonl"))["statements"]
    assert groups(*said) == [("Клас 5-Б", [3, 6]), ("Сім’я", [3, 5])]
    said = read_chat(sample("invitation-1.txt"))[1]["statements"]
    assert roster_json(said, me=9)["groups"] == [
        {"id": FAMILY, "name": "Сім’я", "people": [1, 3, 5], "founder": False, "as_of": 4}
    ]
