"""Every language has every sentence, with the same blanks and all of its plural forms."""

import json
import re
import subprocess
from importlib import import_module

import pytest

from diceoclock.games import GAMES
from tests.site.sentence_use import unused_keys
from web.packaging.contract import game_types
from web.packaging.generate import generate
from web.packaging.paths import ROOT
from web.packaging.sentences import BLANK, LATER, kinds_of, languages, sentences
from web.packaging.site import SITE

ENGLISH = sentences("en")
SIDES = (6, 12)


def shown_in(sentence):
    return {name for name, choice in BLANK.findall(sentence) if not choice.startswith("|")}


def plural_forms(language):
    script = (
        f"new Intl.PluralRules({json.dumps(language)}).resolvedOptions().pluralCategories.length"
    )
    return int(subprocess.check_output(["node", "-p", f"String({script})"]))


@pytest.mark.parametrize("language", languages())
def test_a_language_is_complete(language):
    own, forms = sentences(language), plural_forms(language)
    assert own.keys() == ENGLISH.keys()
    for key, sentence in own.items():
        found = BLANK.findall(sentence)
        # An event that another screen speaks for has an empty sentence.
        assert bool(sentence.strip()) == (bool(ENGLISH[key]) or ".event." not in key), key
        assert not re.search("[{}]", BLANK.sub("", sentence)), key
        assert shown_in(sentence) == shown_in(ENGLISH[key]), key
        for _, choice in found:
            words = choice[1:].split("|")
            counts = (forms,) if choice.startswith("|") else SIDES
            assert not choice or (len(words) in counts and all(words)), key


def test_no_sentence_is_left_unused():
    generate()
    assert unused_keys(ROOT) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_terminal_can_say_every_event_and_reason(game):
    types = game_types(game)
    kinds = {
        kind for family in types.keys() & {"event", "reason"} for kind in kinds_of(types[family])
    }
    wording = import_module(f"diceoclock.games.{game}.wording")
    assert kinds == wording.SENTENCES.keys() | {"rolled"}


def test_the_first_screen_asks_for_no_sentence_that_comes_later(site):
    (script,) = SITE.glob("assets/index-*.js")
    (first,) = SITE.glob("assets/en-*.json")
    asked = re.findall(r"[`\"]((\w+)\.[\w$.]+)", script.read_text("utf-8"))
    assert "home" in {owner for _, owner in asked}
    exceptions = {key for key, owner in asked if owner in LATER}
    assert exceptions <= json.loads(first.read_bytes()).keys()
