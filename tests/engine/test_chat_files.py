"""`results` on the list of files that `files.test.ts` gives to the page."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from diceoclock.cli import files as chat_files
from diceoclock.cli import main
from diceoclock.core.errors import TooLarge
from tests.chat_files import (
    CHAT,
    CLOSED,
    DATES,
    PHOTO,
    READ,
    REFUSED,
    mailed,
    nested,
    with_photos,
    zipped,
)
from tests.engine.test_chat_limits import peak_bytes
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


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("kinds", CLOSED)
def test_no_results_because_of_a_closed_file_is_an_error(kinds, flags, results):
    name, words = CLOSED[kinds]
    status, out, err = results([nested(kinds)], *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and f"'{name}' {words}" in err


def dates_in(out):
    return [own["date"] for own in json.loads(out)["results"]]


WITH_PHOTOS = with_photos(400_000)


@pytest.mark.parametrize("kind", WITH_PHOTOS)
def test_the_photos_in_mail_count_as_no_text_and_are_not_held(kind, results, monkeypatch):
    monkeypatch.setattr(chat_files, "MOST_CHARACTERS", 100_000)
    data, answers = WITH_PHOTOS[kind](), []
    results([mailed(CHAT)])
    peak = peak_bytes(lambda: answers.extend(results([data], "--json")))
    assert answers[0] == 0 and dates_in(answers[1]) == DATES
    assert peak < 2_000_000


@pytest.mark.parametrize("encoding", ["base64", "8bit"])
def test_the_text_in_mail_has_its_limit(encoding, results, monkeypatch):
    monkeypatch.setattr(chat_files, "MOST_CHARACTERS", 100_000)
    status, _, err = results([mailed("hello\n" * 20_000, encoding)])
    assert status == 2 and "with '0' the text is over" in err


@pytest.mark.parametrize("pack", [bytes, lambda mail: zipped({"a": mail})])
def test_all_mail_together_has_a_limit(pack, results, monkeypatch):
    mail = mailed(CHAT, attached={"a": PHOTO})
    monkeypatch.setattr(chat_files, "MOST_MAIL_BYTES", len(mail) + 1)
    status, _, err = results([mail, pack(mail)])
    assert status == 2 and "with '1" in err and "the mail is over" in err


def test_a_zip_can_be_piped():
    command = [sys.executable, "-m", "diceoclock", "results", "-", "--json"]
    found = subprocess.check_output(command, input=READ["a zip"].files[0], cwd=ROOT / "engine")
    assert len(json.loads(found)["results"]) == 3


def test_a_file_after_a_mailbox_that_grew_when_decoded_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(chat_files, "MOST_CHARACTERS", 1000)
    monkeypatch.chdir(tmp_path)
    # Each of these letters is one byte in the file, and three once it is read as UTF-8.
    mailbox = "From a\nMIME-Version: 1.0\n\nhi\n\nFrom b\nFrom: b\n\n" + "я" * 600
    (tmp_path / "mail").write_text(mailbox, "cp1251")
    (tmp_path / "chat").write_text("hi")
    with pytest.raises(TooLarge, match="with 'chat' the text is over"):
        chat_files.ChatFiles(["mail", "chat"])


@pytest.mark.parametrize(
    ("parameters", "shown"),
    [
        ('filename="привіт.txt"', "0/привіт.txt"),
        ("filename*", "0"),
        ('filename*0="a"; filename*="b"', "0/a"),
    ],
)
def test_an_attachment_is_named_however_its_name_is_written(parameters, shown, results):
    mail = f"MIME-Version: 1.0\nContent-Disposition: attachment; {parameters}\n\nDoCk1zzA"
    _, out, _ = results([mail.encode(), b"hello"], "--json")
    assert [own["file"] for own in json.loads(out)["problems"]] == [shown]
