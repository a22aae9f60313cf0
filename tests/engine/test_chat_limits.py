"""Chats that are large, or full of false codes."""

import json
import tracemalloc
from itertools import islice, product
from string import ascii_letters

import pytest

from diceoclock.cli import main
from diceoclock.sharing.chat import find_results
from tests.games import daily_code

CODE = daily_code()


def words(count):
    return map("".join, islice(product(ascii_letters, repeat=3), count))


FALSE_CHATS = {
    "overlapping": lambda n: "".join(f"DoCk1zz{word}" for word in words(n)),
    "wrapped": lambda n: "".join(f"DoCk1zz{word}\n" for word in words(n)),
    "apart": lambda n: "".join(f"DoCk1zz{word} " for word in words(n)),
    "shortened": lambda n: "".join(
        f"DoCk1zz{word}" + "…" * (place % 300 == 0) for place, word in enumerate(words(n))
    ),
    "links": lambda n: "".join(f"#/r/abc{word} " for word in words(n)),
}


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", FALSE_CHATS)
@pytest.mark.long
def test_false_codes_take_little_memory(kind):
    short, long = FALSE_CHATS[kind](6000), FALSE_CHATS[kind](12_000)
    growth = peak_bytes(lambda: find_results(long)) - peak_bytes(lambda: find_results(short))
    assert growth < 10 * (len(long) - len(short))


@pytest.mark.parametrize("kind", FALSE_CHATS)
def test_the_first_thousand_problems_are_listed_and_all_are_counted(kind):
    findings = find_results(f"{FALSE_CHATS[kind](1500)} {CODE}")
    assert (len(findings.problems), findings.problem_count) == (1000, 1500)
    assert list(findings.results) == [CODE]


def test_shortened_links_take_no_place_in_the_list():
    codes = [daily_code(player=player) for player in range(100)]
    shortened = {f"{code[:length]}…" for code in codes for length in range(16, 28)}
    assert len(shortened) > 1000
    findings = find_results(" ".join([*sorted(shortened), "\nDoCk1zz\n.", *codes]))
    assert ([problem.line for problem in findings.problems], findings.problem_count) == ([2], 1)


def test_the_command_says_how_many_problems_it_leaves_out(tmp_path, capsys):
    chat = tmp_path / "chat.txt"
    chat.write_text(FALSE_CHATS["apart"](2200))
    main(["results", str(chat), "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert (len(answer["problems"]), answer["problem_count"]) == (1000, 2200)
    main(["results", str(chat)])
    assert "Problems not listed: 1,200 more." in capsys.readouterr().out.splitlines()
