"""Every language has every sentence, with the same blanks and all of its plural forms."""

import json
import re
import subprocess

import pytest

from diceoclock.games.clock import wording as clock_wording
from diceoclock.games.top3 import wording as top3_wording
from tests.browser.player import sentences
from web.packaging.paths import WEB

LANGUAGES = [path.stem for path in (WEB / "src" / "locales").glob("*.json")]
ENGLISH = sentences("en")
BLANK = re.compile(r"\{(\w+)(?:\|([^}]*))?\}")
SOURCE = "\n".join(path.read_text("utf-8") for path in (WEB / "src").rglob("*.ts*"))


def plural_forms(language):
    script = (
        f"new Intl.PluralRules({json.dumps(language)}).resolvedOptions().pluralCategories.length"
    )
    return int(subprocess.check_output(["node", "-p", f"String({script})"]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_complete(language):
    own, forms = sentences(language), plural_forms(language)
    assert own.keys() == ENGLISH.keys()
    for key, sentence in own.items():
        blanks = BLANK.findall(sentence)
        shown = {name for name, plural in blanks if not plural}
        assert sentence.strip() and not re.search("[{}]", BLANK.sub("", sentence)), key
        assert shown == {name for name, plural in BLANK.findall(ENGLISH[key]) if not plural}, key
        for _, plural in blanks:
            assert not plural or (plural.count("|") + 1 == forms and all(plural.split("|"))), key


def test_every_key_that_the_page_names_exists():
    assert set(re.findall(r'\bt\(\s*"([\w.-]+)"', SOURCE)) <= ENGLISH.keys()


def test_no_sentence_is_left_unused():
    patterns = [
        re.sub(r"\\\$\\\{.*?\\\}", r"[\\w.-]*", re.escape(template))
        for template in re.findall(r"`((?:[\w.]|\$\{[^`}]*\})+)`", SOURCE)
        if re.search("[a-z]", re.sub(r"\$\{.*?\}", "", template))
    ]
    patterns += [rf"{prefix}\.\w+" for prefix in re.findall(r'prefix="([\w.]+)"', SOURCE)]
    named = re.compile("|".join(patterns))
    assert [key for key in ENGLISH if f'"{key}"' not in SOURCE and not named.fullmatch(key)] == []


@pytest.mark.parametrize(("game", "wording"), [("clock", clock_wording), ("top3", top3_wording)])
def test_the_page_can_say_all_that_the_engine_can(game, wording):
    # The result screen speaks for the end of a game.
    for kind in wording._SENTENCES.keys() - {"won", "drawn"}:
        assert f"{game}.event.{kind}" in ENGLISH or f"{game}.reason.{kind}" in ENGLISH
