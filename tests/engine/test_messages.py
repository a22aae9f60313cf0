"""What players post, and what its readers make of it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diceoclock.api import messages
from diceoclock.league.hearsay import hear, mentions, said_to_be_me
from diceoclock.league.roster import Device, Roster
from diceoclock.league.series import all_series
from diceoclock.league.standings import standings
from diceoclock.play.record import write_record
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.envelope import DIGITS, MARKERS, seal, unseal
from diceoclock.sharing.grid import grid
from diceoclock.sharing.postscript import (
    ANIMALS,
    Chain,
    Postscript,
    Someone,
    read_postscript,
    write_postscript,
)
from tests.games import (
    TODAY,
    challenge_result,
    daily_code,
    daily_record,
    daily_result,
    day,
    results_in,
)
from web.packaging.paths import ROOT

SITE = "https://someone-longer.github.io/dice-oclock/"
RUNS = [{"start": day(-4), "until": day(1), "length": 5}]
IDS = st.integers(0, 2**24 - 1)


def signing(roster=None, nickname="Оля"):
    return {
        "roster": (roster or Roster(1)).to_json(),
        "nickname": nickname,
        "animal": "cat",
        "site": SITE,
    }


def day_text(*records, line="Game", **sender):
    games = [{"record": write_record(record), "line": line} for record in records]
    return messages.day("Dice O’Clock #8", records[0].date, RUNS, games, signing(**sender))["text"]


def test_the_day_has_its_streak_and_each_games_grades_and_grid():
    *lines, link = day_text(daily_record("clock"), daily_record("top3", bot="beginner")).split("\n")
    assert lines[:7] == [
        "Dice O’Clock #8 🔥5",
        "",
        "Game",
        "🧠97 🍀76",
        "💥💥💥💥🟨",
        "🟨🟨🟨💥🎯",
        "",
    ]
    assert [len(line) for line in lines[9:]] == [5, 5]
    assert re.fullmatch(re.escape(SITE) + r"#/r/DoCk\w+DoCk\w+PoSt\w+", link)


def test_a_hinted_game_posts_no_grades_and_a_day_outside_the_streak_no_flame():
    text = day_text(daily_record("clock", day(-9), hinted=True, started_on=TODAY))
    assert not re.search("[🧠🍀🔥]", text)
    assert "🔥3\n" in day_text(daily_record("clock", day(-2)))


def test_the_day_fits_its_limits_in_games_of_up_to_100_turns():
    longest = "Циферблат: 100 ходів, 300 кидків · із запізненням"
    roster = Roster(2**24 - 1, {2: Device(same_as=2**24 - 1)})
    clocks = [
        daily_record("clock", day(n), bot)
        for n in range(60)
        for bot in ("stop-at-45", "stop-after-1")
    ]
    clocks = [own for own in clocks if own.game.position.turns[0] <= 100]
    assert max(own.game.position.turns[0] for own in clocks) > 90
    for clock in clocks:
        for records, limit in (([clock], 280), ([clock, daily_record("top3", clock.date)], 500)):
            text = day_text(*records, line=longest, roster=roster, nickname="я" * 12)
            assert len(text) <= limit
            assert "🎯" in text
            assert len(results_in(text)) == len(records)


def test_a_long_grid_counts_its_runs_and_then_loses_its_middle():
    assert grid([*"aaaaaaaaab"], 2) == ["aaaaa", "aaaab"]
    assert grid([*"aaaaaaaaaaabbbc"], 2) == ["a×11bbbc"]
    assert grid([*"abcdefghijklmnop"], 2) == ["abcde", "…mnop"]


def test_pinned_postscripts_open():
    reader = ChatReader((ROOT / "tests" / "samples" / "messages-2.txt").read_text("utf-8"))
    assert len(list(reader.read())) == 5
    assert list(reader.postscripts.values()) == [
        Postscript([Someone([1, 7], "cat")]),
        Postscript(
            [Someone([1], "cat"), Someone([2], "")], Chain([1, 2], ["ad573668", "16dc368a"]), True
        ),
    ]


SOMEONE = st.builds(Someone, st.lists(IDS, max_size=6), st.sampled_from(["", *ANIMALS]))
CHAINS = st.builds(
    Chain,
    st.lists(IDS, min_size=2, max_size=2),
    st.lists(st.from_regex("[0-9a-f]{8}", fullmatch=True), min_size=1, max_size=12),
)


@given(
    st.builds(Postscript, st.lists(SOMEONE, max_size=25), st.none() | CHAINS, st.booleans()),
    st.integers(9, 80),
)
def test_a_postscript_survives_wrapping_and_its_loss_is_no_problem(postscript, width):
    text = daily_code() + write_postscript(postscript)
    reader = ChatReader("\n> ".join(text[at : at + width] for at in range(0, len(text), width)))
    assert len(list(reader.read())) == 1
    assert (list(reader.postscripts.values()), reader.problems) == ([postscript], [])
    cut = ChatReader(f"{text[:-2]}\n{daily_code('top3')}")
    assert (len(list(cut.read())), cut.postscripts, cut.problems) == (2, {}, [])


@pytest.mark.parametrize("marker", MARKERS)
def test_a_marker_that_a_postscript_spells_by_chance_is_no_code(marker):
    payload = unseal(write_postscript(Postscript([Someone([5, 6, 7], "fox")])), "PoSt")
    ending = sum(DIGITS.index(digit) * 62**place for place, digit in enumerate(marker[::-1]))
    text = seal(payload - payload % 62**4 + ending, marker="PoSt")
    assert marker in text
    reader = ChatReader(f"{daily_code()}{text}{daily_code('top3')} {daily_code()}{text}")
    assert (len(list(reader.read())), reader.problems) == (2, [])
    assert list(reader.postscripts.values()) == [read_postscript(text)]


def test_a_posted_postscript_with_padding_opens():
    padded = seal(int.from_bytes(bytes([1, 1, 4, 1, 0, 0, 5, 0, 0])), marker="PoSt")
    assert read_postscript(padded) == Postscript([Someone([5], "fox")])


def test_a_later_releases_items_are_skipped():
    body = bytes([1, 99, 2, 7, 7, 1, 4, 200, 0, 0, 5])
    assert read_postscript(seal(int.from_bytes(body), marker="PoSt")) == Postscript([Someone([5])])


def heard(roster, *people, carried=False):
    said = mentions(Postscript(people, carried=carried))
    hear(roster, said)
    return said


def test_a_link_merges_friends_devices_and_keeps_what_the_player_decided():
    roster = Roster(1, {2: Device("Phone"), 3: Device("Tablet", "Sister"), 4: Device(apart=True)})
    heard(roster, Someone([2, 3, 4, 5], "pig"), Someone([8, 9], "cat"))
    assert [(roster.devices(p), roster.friends[p].animal) for p in roster.people()] == [
        ([3, 2, 5], "pig"),
        ([4], ""),
    ]
    heard(roster, Someone([4]), Someone([3], "frog"))
    assert roster.friends[3].animal == "pig"


def test_a_link_only_suggests_that_a_device_is_the_players():
    roster = Roster(1, {2: Device(), 3: Device(), 4: Device()})
    said = heard(roster, Someone([2, 1])) + heard(roster, Someone([3]), Someone([4]), carried=True)
    assert roster.people() == [2, 3, 4]
    assert said_to_be_me(roster, said) == {1, 2, 3}


def table_text(results, roster):
    rows = [row for row in standings(results, roster) if row["place"]]
    lines = [
        {
            "row": row,
            "name": f"p{row['player']}",
            "line": f"{row['place']}. p{row['player']}: 10 turns, 24 rolls · 🧠97",
        }
        for row in rows
    ]
    return messages.table("Title", lines, "No room for:", signing(roster))["text"]


def test_a_tables_link_ranks_people_as_its_text_does_after_a_merge():
    results = [
        daily_result(bot=bot, player=n, received=n)
        for n, bot in enumerate(["steady", "watchmaker", "beginner"], 1)
    ]
    poster = Roster(1, {2: Device(), 3: Device(same_as=2)})
    text = table_text(results, poster)
    assert re.findall(r"(\d)\. p(\d)", text) == [("1", "1"), ("2", "2")]
    reader = Roster(9)
    arrived = results_in(text, reader)
    assert [(row["place"], row["player"]) for row in standings(arrived, reader)] == [(1, 1), (2, 2)]
    assert (arrived[0]["nickname"], reader.person(3)) == ("Оля", 2)


@pytest.mark.parametrize("people", [20, 200])
def test_a_table_stays_within_a_message_and_says_who_is_left_out(people):
    results = [daily_result(player=n, nickname="я" * 12) for n in range(2, people + 2)]
    text = table_text(results, Roster(1))
    shown = len(results_in(text))
    assert 1800 < len(text) <= 2000
    assert len(re.findall(r"^1\. p", text, re.M)) == shown
    note = re.search(r"No room for: (.*?)(?: \+(\d+))?\n", text)
    assert shown + len(note[1].split(", ")) + int(note[2] or 0) == people


def test_a_series_message_alone_gives_a_stranger_the_same_score():
    second = {"first": challenge_result(100)["seed"][:8], "number": 2, "players": [1, 2]}
    results = [challenge_result(100, player=1), challenge_result(100, "beginner", player=2)]
    results.append(challenge_result(101, player=1) | {"series": second})
    (ours,) = all_series(results, Roster(1))
    text = messages.series(["Title"], ours, signing())["text"]
    stranger = Roster(9)
    arrived = results_in(text, stranger)
    theirs = next(own for own in all_series(arrived, stranger) if own["stage"] == "between_friends")
    assert (theirs["wins"], theirs["best_of"]) == (ours["wins"], 3) == ([1, 0], 3)
    assert arrived[0]["seed"] == results[2]["seed"]
