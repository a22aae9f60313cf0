"""Reading a chat a slice at a time."""

import gc
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock import DiceOClockError, Game
from diceoclock.api import chats
from diceoclock.core.errors import TooLarge
from diceoclock.league.results import shared_result
from diceoclock.sharing import chat as chat_module
from diceoclock.sharing.chat import MOST_CHARACTERS, ChatReader, find_results
from diceoclock.sharing.envelope import seal
from tests.games import daily_code

CODES = [daily_code(game, player=player) for game in ("clock", "top3") for player in range(2)]
LONGEST_GAP = ("<br />" + "&gt;" * 24) * 8
FILLERS = ["DoCk", "DoCk1zz", "#/r/", "…", "\r\n", "\r", "\n> ", "\u200b", " ", "x", LONGEST_GAP]
PARTS = st.one_of(
    st.sampled_from([*CODES, *FILLERS, seal(5, version=2), " " * 4090, "a" * 3000]),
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
    chats.forget("chat")


def slices_of(*texts):
    for text in texts:
        chats.add_text("chat", text)
    slices = [chats.read_slice("chat", len(texts))]
    while not slices[-1]["finished"]:
        slices.append(chats.read_slice("chat", len(texts)))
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
    whole = find_results(" ".join(codes)).results.items()
    expected = [shared_result(code, shared, 0) for code, shared in whole]
    assert [result for piece in slices for result in piece["results"]] == expected
    assert max(len(piece["results"]) for piece in slices) < 150
    done = [piece["done"] for piece in slices]
    assert all(0 <= before <= after for before, after in pairwise(done))
    assert done[-2] < done[-1] == 1
    assert (len(slices[-1]["problems"]), slices[-1]["problem_count"]) == (50, 60)


@pytest.mark.parametrize("unit", [" ", "DoCk1zz", "DoCk1zz\n", "#/r/x ", "a\u200b"])
def test_work_is_sliced_and_follows_the_size(unit):
    def count(characters):
        chats.forget("chat")
        return len(slices_of("DoCk" + unit * (characters // len(unit))))

    size = 2_000_000 if unit == " " else 60_000
    assert 1 < count(size) < count(3 * size) <= 3 * count(size) + 1


def test_a_repeated_code_is_replayed_once(monkeypatch):
    payloads, read_payload = [], chat_module.read_payload
    monkeypatch.setattr(
        chat_module, "read_payload", lambda n, _: payloads.append(n) or read_payload(n)
    )
    find_results(f"{CODES[0]} {seal(77)} " * 20)
    assert len(payloads) == 2


def test_replayed_games_are_not_kept():
    def games():
        gc.collect()
        return sum(isinstance(thing, Game) for thing in gc.get_objects())

    text = " ".join(daily_code(player=player) for player in range(50))
    before = games()
    slices_of(text)
    assert games() <= before


def test_an_empty_chat_is_finished_at_once():
    empty = {"results": [], "done": 1, "finished": True, "problems": [], "problem_count": 0}
    assert slices_of() == [empty | {"mentions": [], "marks": {}}]


def test_a_restarted_engine_is_noticed():
    chats.add_text("chat", "hi")
    with pytest.raises(DiceOClockError, match="restarted"):
        chats.read_slice("chat", 2)


def test_no_text_is_added_once_the_reading_has_begun():
    slices_of("hi")
    with pytest.raises(DiceOClockError, match="already being read"):
        chats.add_text("chat", CODES[0])


def test_pieces_past_the_limit_are_refused():
    with pytest.raises(TooLarge, match="over 50 MB"):
        slices_of(*[" " * (MOST_CHARACTERS // 50)] * 50, " ")
