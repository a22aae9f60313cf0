"""Text as people really paste it."""

import html
import json
import quopri
import re
from urllib.parse import quote

import pytest

from diceoclock import daily_game
from diceoclock.cli import main
from diceoclock.cli.report import share_text
from diceoclock.core.errors import TooLarge
from diceoclock.sharing.chat import MOST_CHARACTERS, find_results
from diceoclock.sharing.code import SharedGame, write_code
from diceoclock.sharing.envelope import seal
from tests.games import TODAY, played

SITE = "https://example.org/dice/"
SHARED = [
    SharedGame(played(daily_game("clock", TODAY)), TODAY, 7, "Оля"),
    SharedGame(played(daily_game("top3", TODAY)), TODAY),
]
CODES = [write_code(shared) for shared in SHARED]
MESSAGES = [share_text(shared, SITE) for shared in SHARED]


def links(change):
    return lambda text: re.sub(r"https://\S+", lambda link: change(link[0]), text)


def wrapped(width, prefix):
    def wrap(text):
        rows = (
            line[at : at + width] for line in text.split("\n") for at in range(0, len(line), width)
        )
        return "\n".join(prefix + row for row in rows)

    return wrap


def telegram_json(text):
    body, _, link = text.rpartition("\n")
    entity = {"type": "link", "text": link}
    return json.dumps({"text": [body + "\n", entity], "text_entities": [entity]}, indent=1)


STYLES = {
    "clean": str,
    "whatsapp android": lambda text: f"01.01.27, 12:03 - Оля: {text}",
    "whatsapp ios": lambda text: f"\u200e[1/1/27, 12:03:44\u202fPM] \u202a+380\u202c: {text}\u200e",
    "telegram copy": lambda text: f"Оля, [1 січ 2027 о 12:03]\n{text}\n",
    "telegram html": lambda text: links(lambda a: f'<a href="{a}">{a}</a>')(
        html.escape(text)
    ).replace("\n", "<br>"),
    "telegram json": telegram_json,
    "viber": lambda text: f"[ 1 января 2027 г. 12:03 ] \u2068Max\u2069: {text}",
    "discord": lambda text: "Max — Today at 12:03\n" + links(lambda a: f"||<{a}>||")(text),
    "slack": links(lambda a: f"<{a}|{a[:-12]}…>"),
    "markdown": links(lambda a: f"[*{a}*]({a})"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "quoted printable": lambda text: quopri.encodestring(
        ("x" * 20 + text).replace("\n", " ").encode()
    ).decode(),
    "punctuation": links(lambda a: f"(«{a}»)!,"),
    "a word against the link": links(lambda a: f"see{a}wow"),
    "percent-encoded": links(lambda a: f"https://out.example/?u={quote(a, safe='')}&h=AT0"),
    "encoded twice": links(lambda a: f"https://out.example/?u={quote(quote(a, safe=''), safe='')}"),
    "tracking": links(lambda a: a.replace("#", "?utm_source=x#") + "?fbclid=IwAR2"),
    "bare code": links(lambda a: a.rpartition("/")[2]),
    "another host": lambda text: text.replace(SITE, "http://localhost:8000/"),
    "emoji stripped": lambda text: text.encode("ascii", "ignore").decode(),
    "invisible breaks": links("\u200b".join),
    "forwarded twice": lambda text: f"Forwarded\n{text}\nПереслано\n{text}",
    "edited numbers": lambda text: re.sub(r"\d+ (turns|points)", r"1 \1", text),
    **{f"email wrapped at {width}": wrapped(width, "> > ") for width in range(20, 40)},
}


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_the_clean_results(style):
    findings = find_results("\nну таке 🙂\n".join(map(STYLES[style], MESSAGES)))
    assert (list(findings.results), findings.problems) == (CODES, [])


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
def test_every_encoding_gives_the_clean_results(encoding, tmp_path, capsys):
    chat = tmp_path / "chat.txt"
    chat.write_bytes("\r\nПривіт!\r\n".join(MESSAGES).encode(encoding, "replace"))
    assert main(["results", str(chat), "--json"]) == 0
    first = {"variant": "clock", "date": TODAY, "turns": 10, "rolls": 24, "player": 7}
    second = {"variant": "top3-joker", "date": TODAY, **SHARED[1].game.position.result(0)}
    results = [first | {"nickname": "Оля"}, second]
    assert json.loads(capsys.readouterr().out) == {
        "results": results,
        "problems": [],
        "problem_count": 0,
    }


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_bad_code_is_reported_with_its_line_and_the_rest_is_read(ending):
    good = CODES[0]
    altered = good[:12] + good[12].swapcase().replace(good[12], "x") + good[13:]
    lines = ["hi", good[:-9], CODES[1], altered, seal(5, version=3), f"{good[:20]} oops", good]
    findings = find_results(ending.join(lines))
    assert list(findings.results) == [CODES[1], good]
    problems = [(problem.line, problem.cause) for problem in findings.problems]
    assert problems == [(2, "cut"), (4, "damaged"), (5, "newer"), (6, "cut")]


def test_a_link_whose_marker_is_damaged_is_reported():
    for spoilt in (CODES[0].lower(), "Do", "X" + CODES[0][1:]):
        findings = find_results(f"hi\n{SITE}#/r/{spoilt}\n{MESSAGES[1]}")
        assert [problem.line for problem in findings.problems] == [2]
        assert list(findings.results) == CODES[1:]


def test_a_tables_link_holds_several_codes():
    assert list(find_results(f"{SITE}#/r/{''.join(CODES)}").results) == CODES


def test_ordinary_talk_is_no_problem():
    findings = find_results("Docker, DOCK, dock, DOC-2027.pdf, https://example.org/r/dice " * 50)
    assert (findings.results, findings.problems) == ({}, [])


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(TooLarge, match="over 50 MB"):
        find_results(" " * (MOST_CHARACTERS + 1))
