"""Reading a chat a slice at a time."""

import gc
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock import DiceOClockError, Game
from diceoclock.api import receiving
from diceoclock.core.errors import TooLarge
from diceoclock.league.results import result_fact
from diceoclock.sharing import chat as chat_module
from diceoclock.sharing.chat import MOST_CHARACTERS, ChatReader, find_results
from diceoclock.sharing.envelope import seal
from tests.engine.friends import roster_json
from tests.games import TODAY, daily_code

CODES = [daily_code(game, player=player) for game in ("clock", "top3") for player in range(2)]
LONGEST_GAP = ("<br />" + "&gt;" * 24) * 8
FILLERS = ["DoCk", "DoCk1zz", "#/r/", "…", "\r\n", "\r", "\n> ", "\u200b", " ", "x", LONGEST_GAP]
PARTS = st.one_of(
    st.sampled_from([*CODES, *FILLERS, seal(5, version=3), " " * 4090, "a" * 3000]),
    st.builds(
        lambda code, at, filler, whole: code[:at] + filler + code[at:] * whole,
        st.sampled_from(CODES),
        st.integers(0, 25),
        st.sampled_from(FILLERS),
        st.booleans(),
    ),
)


@pytest.fixture(autouse=True)
def forget_the_chat():
    yield
    receiving.forget("chat")


def slices_of(*texts):
    for text in texts:
        receiving.add_to_chat("chat", text)
    slices = [receiving.read_chat("chat", len(texts))]
    while slices[-1]["done"] < 1:
        slices.append(receiving.read_chat("chat", len(texts)))
    return slices


@settings(max_examples=150)
@given(st.lists(PARTS, max_size=30), st.sampled_from([1, 7, 4097]), st.integers(1, 20_000))
def test_any_pieces_and_slices_give_the_findings_of_the_whole(parts, size, budget):
    text, reader, codes = "".join(parts), ChatReader(), []
    for at in range(0, len(text), size):
        reader.add(text[at : at + size])
    while not reader.finished:
        codes += [code for code, _ in reader.read(budget)]
    whole = find_results(text)
    assert codes == list(whole.results)
    assert (reader.problems, reader.problem_count) == (whole.problems, whole.problem_count)


def test_results_come_once_each_in_their_order():
    codes = [daily_code(player=player) for player in range(300)]
    links = "".join(f"#/r/x{number} " for number in range(60))
    slices = slices_of("\n".join(codes), f" {codes[0]} ", links)
    expected = [result_fact(code, 0) for code in codes]
    assert [result for piece in slices for result in piece["results"]] == expected
    assert max(len(piece["results"]) for piece in slices) < 150
    done = [piece["done"] for piece in slices]
    assert all(0 <= before <= after for before, after in pairwise(done))
    assert done[-2] < done[-1] == 1
    end = receiving.end_chat("chat", 3, roster_json(), TODAY, 1)
    assert (len(end["problems"]), end["problem_count"]) == (50, 60)


@pytest.mark.parametrize("unit", [" ", "DoCk1zz", "DoCk1zz\n", "#/r/x ", "a\u200b"])
def test_work_is_sliced_and_follows_the_size(unit):
    def count(characters):
        receiving.forget("chat")
        return len(slices_of("DoCk" + unit * (characters // len(unit))))

    size = 2_000_000 if unit == " " else 60_000
    assert 1 < count(size) < count(3 * size) <= 3 * count(size) + 1


def test_a_repeated_code_is_replayed_once(monkeypatch):
    codes, read_label = [], chat_module.read_label
    monkeypatch.setattr(chat_module, "read_label", lambda own: codes.append(own) or read_label(own))
    find_results(f"{CODES[0]} {seal(77)} " * 20)
    assert len(codes) == 2


def test_replayed_games_are_not_kept():
    def games():
        gc.collect()
        return sum(isinstance(thing, Game) for thing in gc.get_objects())

    text = " ".join(daily_code(player=player) for player in range(50))
    before = games()
    slices_of(text)
    assert games() <= before


def test_an_empty_chat_is_finished_at_once():
    assert slices_of() == [{"results": [], "done": 1}]


def test_a_restarted_engine_is_noticed():
    receiving.add_to_chat("chat", "hi")
    with pytest.raises(DiceOClockError, match="restarted"):
        receiving.read_chat("chat", 2)


def test_no_text_is_added_once_the_reading_has_begun():
    slices_of("hi")
    with pytest.raises(DiceOClockError, match="already being read"):
        receiving.add_to_chat("chat", CODES[0])


def test_pieces_past_the_limit_are_refused():
    with pytest.raises(TooLarge, match="over 50 MB"):
        slices_of(*[" " * (MOST_CHARACTERS // 50)] * 50, " ")
