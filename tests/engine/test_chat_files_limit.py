"""The limit on text holds for all the files of `results` together."""

import pytest

from diceoclock.cli import files
from diceoclock.core.errors import TooLarge


def test_a_file_after_a_mailbox_that_grew_when_decoded_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_CHARACTERS", 1000)
    monkeypatch.chdir(tmp_path)
    # Each of these letters is one byte in the file, and three once it is read as UTF-8.
    mailbox = "From a\nMIME-Version: 1.0\n\nhi\n\nFrom b\nFrom: b\n\n" + "я" * 600
    (tmp_path / "mail").write_text(mailbox, "cp1251")
    (tmp_path / "chat").write_text("hi")
    with pytest.raises(TooLarge, match="with 'chat' the text is over"):
        files.ChatFiles(["mail", "chat"])
