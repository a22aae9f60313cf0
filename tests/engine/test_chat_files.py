"""`results` on the list of files that `chat-files.test.ts` gives to the page."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from diceoclock.cli import main
from tests.chat_files import READ, REFUSED
from web.packaging.paths import ROOT


@pytest.fixture
def results(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *flags):
        names = [str(place) for place in range(len(files))]
        for name, content in zip(names, files, strict=True):
            Path(name).write_bytes(content)
        return main(["results", *names, *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", READ)
def test_a_file_gives_its_results_and_problems(name, results):
    case = READ[name]
    status, out, _ = results(case.files, "--json")
    found = json.loads(out)
    unread = [own for own in found["problems"] if "unread" in own]
    others = [own for own in found["problems"] if "unread" not in own]
    assert [own["date"] for own in found["results"]] == case.dates
    assert [[own.get("file"), own["line"], own["cause"]] for own in others] == case.problems
    assert [[own["file"], own["unread"]] for own in unread] == case.unread
    assert all((own["line"], own["cause"]) == (0, "damaged") for own in unread)
    assert (status, found["problem_count"]) == (0, len(found["problems"]))


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_is_refused_by_name(name, results):
    _, words, make = REFUSED[name]
    status, out, err = results([make()])
    assert (status, out) == (2, "")
    assert words in err and "'0" in err


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("UTF-8", "Line 5: the code is cut short"),
        ("a cut code in one of several files", "'1/chat.txt', line 2: the code is cut short"),
        ("an entry with cut data", "'0/a.txt': not read, since it is damaged"),
        ("an entry with a password", "'0/a.txt': not read, since it has a password"),
        (
            "only an unread entry, with an odd name",
            r"'0/../<b>Чат\x1b[2J\n\u202e.txt': not read, since its compression is not supported",
        ),
    ],
)
def test_a_problem_is_one_line_that_says_where(name, line, results):
    lines = results(READ[name].files)[1].splitlines()
    assert [own[: len(line)] for own in lines if ":" in own] == [line]


def test_a_zip_can_be_piped():
    command = [sys.executable, "-m", "diceoclock", "results", "-", "--json"]
    found = subprocess.check_output(command, input=READ["a zip"].files[0], cwd=ROOT / "engine")
    assert len(json.loads(found)["results"]) == 3
