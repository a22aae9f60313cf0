"""`results` on zips, mail and several files. `chat-files.test.ts` asks the page the same."""

import json
import subprocess
import sys

import pytest

from diceoclock.cli import files, main
from tests.chat_files import CHAT, CODES, KINDS, LOCKED, zipped
from tests.games import day
from web.packaging.paths import ROOT


def run(tmp_path, capsys, contents, *flags):
    paths = [tmp_path / f"file{place}.dat" for place in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    status = main(["results", *map(str, paths), *flags])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_gives_the_same_results(kind, tmp_path, capsys):
    found = json.loads(run(tmp_path, capsys, KINDS[kind], "--json")[1])
    assert ([own["date"] for own in found["results"]], found["problems"]) == (
        [day(-n) for n in range(3)],
        [],
    )


def test_a_zip_can_be_piped():
    command = [sys.executable, "-m", "diceoclock", "results", "-", "--json"]
    found = subprocess.check_output(command, input=KINDS["zip"][0], cwd=ROOT / "engine")
    assert len(json.loads(found)["results"]) == 3


def test_a_problem_names_its_file_where_there_are_several(tmp_path, capsys):
    contents = [CHAT.encode(), zipped({"chat.txt": f"\n{CODES[0][:-3]}"})]
    (problem,) = json.loads(run(tmp_path, capsys, contents, "--json")[1])["problems"]
    assert (problem["line"], problem["file"]) == (2, f"{tmp_path}/file1.dat/chat.txt")
    assert "chat.txt', line 2:" in run(tmp_path, capsys, contents)[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"a.txt": " " * 600, "b.txt": " " * 600}), "b.txt' the text is over"),
        (zipped({str(n): "" for n in range(11)}), "has over 10 entries"),
        (KINDS["zip"][0][:-30], "cannot be read"),
        (LOCKED, "password"),
    ],
    ids=["text", "entries", "cut", "locked"],
)
def test_a_zip_past_a_limit_is_refused_by_name(content, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(files, "MOST_CHARACTERS", 1000)
    monkeypatch.setattr(files, "MOST_ENTRIES", 10)
    status, out, err = run(tmp_path, capsys, [content])
    assert (status, out) == (2, "")
    assert cause in err and "file0.dat" in err
