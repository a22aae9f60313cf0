"""What follows the codes in a link."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diceoclock.core.fields import LAST_TIMESTAMP
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.envelope import DIGITS, MARKERS, seal, unseal
from diceoclock.sharing.postscript import (
    ANIMALS,
    Chain,
    Postscript,
    Someone,
    read_postscript,
    write_postscript,
)
from tests.engine.friends import sample
from tests.games import NOON, daily_code

IDS = st.integers(0, 2**24 - 1)


def postscripts(reader):
    return [link.postscript for link in reader.links if link.postscript]


def test_pinned_postscripts_with_a_time_and_a_best_of_five_open():
    reader = ChatReader(sample("messages-3.txt"))
    assert len(list(reader.read())) == 7
    people = [Someone([1, 7], "cat"), Someone([2], "")]
    chain = Chain([1, 2], ["ad573668", "16dc368a", "b7a56873"], best_of=5)
    assert postscripts(reader) == [
        Postscript(people[:1], as_of=NOON),
        Postscript(people, chain, carried=True, as_of=NOON),
    ]


def test_pinned_postscripts_open():
    reader = ChatReader(sample("messages-2.txt"))
    assert len(list(reader.read())) == 5
    assert postscripts(reader) == [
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
    st.sampled_from([0, 3, 5]),
)


@given(
    st.builds(
        Postscript,
        st.lists(SOMEONE, max_size=25),
        st.none() | CHAINS,
        st.booleans(),
        st.integers(0, LAST_TIMESTAMP),
    ),
    st.integers(9, 80),
)
def test_a_postscript_survives_wrapping_and_its_loss_is_no_problem(postscript, width):
    text = daily_code() + write_postscript(postscript)
    reader = ChatReader("\n> ".join(text[at : at + width] for at in range(0, len(text), width)))
    assert len(list(reader.read())) == 1
    assert (postscripts(reader), reader.problems) == ([postscript], [])
    cut = ChatReader(f"{text[:-2]}\n{daily_code('top3')}")
    assert (len(list(cut.read())), postscripts(cut), cut.problems) == (2, [], [])


@pytest.mark.parametrize("marker", MARKERS)
def test_a_marker_that_a_postscript_spells_by_chance_is_no_code(marker):
    payload = unseal(write_postscript(Postscript([Someone([5, 6, 7], "fox")])), "PoSt")
    ending = sum(DIGITS.index(digit) * 62**place for place, digit in enumerate(marker[::-1]))
    text = seal(payload - payload % 62**4 + ending, marker="PoSt")
    assert marker in text
    reader = ChatReader(f"{daily_code()}{text}{daily_code('top3')} {daily_code()}{text}")
    assert (len(list(reader.read())), reader.problems) == (2, [])
    assert postscripts(reader) == [read_postscript(text)]


def test_a_posted_postscript_with_padding_opens():
    padded = seal(int.from_bytes(bytes([1, 1, 4, 1, 0, 0, 5, 0, 0])), marker="PoSt")
    assert read_postscript(padded) == Postscript([Someone([5], "fox")])


def test_a_later_releases_items_are_skipped():
    body = bytes([1, 99, 2, 7, 7, 1, 4, 200, 0, 0, 5])
    assert read_postscript(seal(int.from_bytes(body), marker="PoSt")) == Postscript([Someone([5])])


def test_an_impossible_time_is_read_as_the_last_possible_one():
    assert read_postscript(write_postscript(Postscript(as_of=2**56 - 1))).as_of == LAST_TIMESTAMP


def test_a_series_too_long_for_an_item_keeps_its_first_games():
    seeds = [f"{number:08x}" for number in range(70)]
    text = write_postscript(Postscript(chain=Chain([1, 2], seeds)))
    assert read_postscript(text).chain.seeds == seeds[:62]
