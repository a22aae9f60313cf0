import doctest
import json
import re
import shlex
import tomllib

import pytest

import diceoclock
from diceoclock.cli import main
from web.packaging.paths import ROOT

PAGES = [ROOT / f"{name}.md" for name in ("README", "CONTRIBUTING", "CHANGELOG")]
PAGES += sorted((ROOT / "docs").glob("*.md"))


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/bots.md"])
def test_the_examples_run(page):
    outcome = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


def test_the_readmes_commands_run(capsys):
    commands = re.findall(r"^diceoclock (?!play)(.*)", PAGES[0].read_text("utf-8"), re.MULTILINE)
    assert {main(shlex.split(command, comments=True)) for command in commands} == {0}


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in diceoclock.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_bots_of_write_a_bot_get_better_and_the_last_beats_steady(
    tmp_path, monkeypatch, capsys
):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    first, last = map(shlex.split, re.findall(r"^\$ diceoclock (.*)", page, re.MULTILINE))
    monkeypatch.chdir(tmp_path)

    def bots(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)["bots"]

    skills = []
    for source in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        (tmp_path / "mybot.py").write_text(source)
        skills.append(bots(*first, "--runs=60")[0]["skill"]["mean"])
    assert skills == sorted(skills) and len(skills) == 3
    mine, _ = bots(*last)
    assert mine["mean"] - mine["margin"] > 0.5


def test_the_changelog_starts_with_the_packages_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    versions = re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    assert versions[0] == project["version"] and len(set(versions)) == len(versions)
