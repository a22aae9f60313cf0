import pytest

from diceoclock.core.names import clean_name, clean_nickname
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.plain import plain_line

FLAG, FAMILY, SCOTLAND = "🇺🇦", "👨\u200d👩\u200d👧", "🏴\U000e0067\U000e0062\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800\u2800", "\uffa0 \u115f\u1160", "\u200d", "\ufe0f", "\xad\u034f"]
)
def test_a_name_that_draws_nothing_is_no_name(blank):
    assert clean_name(blank) == ""


def test_a_blank_letter_is_a_space_and_emoji_stay_whole():
    assert clean_name(f"\u3164Ann\u3164\u2800{FAMILY}{SCOTLAND}") == f"Ann {FAMILY}{SCOTLAND}"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (f"Olya{FLAG * 3}", f"Olya{FLAG * 2}"),
        (f"Olya Ivanova {FAMILY}", "Olya Ivanova"),
        (f"Olya Ivanova {SCOTLAND}", "Olya Ivanova"),
        ("a" * 19 + "👍🏽", "a" * 19),
        ("a" * 23 + "e\u0301", "a" * 23),
        ("a" * 21 + "कि", "a" * 21),
        ("я" * 13, "я" * 12),
    ],
)
def test_a_nickname_is_cut_between_letters(typed, kept):
    assert clean_nickname(typed) == kept


def posted(name):
    return plain_line(f"1. \u2068{name}\u2069: 9 turns #8")


@pytest.mark.parametrize(
    ("name", "markup"),
    [
        ("@everyone", "@e"),
        ("<@123>", "@1"),
        ("\uff20everyone", "\uff20e"),
        ("8.8.8.8", "8.8"),
        ("evil\uff0ecom", "\uff0ec"),
        ("> quote", ">"),
        ("[win](https://e.test)", "]("),
        ("https://e", "://"),
        ("e.test", "e.t"),
        ("сайт.укр", "т.у"),
        ("/start", "/s"),
        ("#win", "#w"),
        (":smile:", ":s"),
        ("*a*", "*"),
        ("_a_", "_"),
        ("a__b", "__"),
        ("~a~", "~"),
        ("`a`", "`"),
        ("||a||", "|"),
        ("a\\", "\\"),
    ],
)
def test_a_posted_name_is_no_markup(name, markup):
    assert markup not in posted(name)
    assert posted(name).endswith(": 9 turns #8")


@pytest.mark.parametrize("name", ["DoCk", "xDoCk1", "PuZl", "Do\u200dCk", "#/r/abc"])
def test_a_posted_name_is_no_code(name):
    reader = ChatReader(posted(name))
    assert (list(reader.read()), reader.problems) == ([], [])


@pytest.mark.parametrize(
    "name",
    [
        "Оля",
        "max_99",
        "J. R.",
        "Ann (2)",
        "O’Neil-Smith",
        FAMILY,
        "<3 Olya",
        "❤\ufe0f",
        "#\ufe0f\u20e3",
    ],
)
def test_an_ordinary_name_is_posted_as_it_is(name):
    assert posted(name) == f"1. {name}: 9 turns #8"


def test_only_a_name_that_reads_from_the_right_stays_isolated():
    assert posted("שרה") == "1. \u2068שרה\u2069: 9 turns #8"
