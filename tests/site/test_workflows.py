"""What publishing waits for, and what it tells an owner who has not switched Pages on."""

import json
import os
import subprocess

import pytest

from web.packaging.paths import ROOT, WEB

SLOWEST_QUICK_RUN_MINUTES = 25


def workflow(name):
    script = "JSON.stringify(require('js-yaml').load(fs.readFileSync(0, 'utf8')))"
    text = (ROOT / ".github" / "workflows" / f"{name}.yml").read_bytes()
    return json.loads(subprocess.check_output(["node", "-p", script], input=text, cwd=WEB))


def test_publishing_waits_for_pages_and_then_for_the_quick_tests_alone():
    jobs, tests, long = workflow("pages")["jobs"], workflow("test"), workflow("long")
    assert jobs["publish"]["needs"] == "test"
    assert jobs["test"] == {"needs": "pages-is-on", "uses": "./.github/workflows/test.yml"}
    assert "check-pages.sh" in jobs["pages-is-on"]["steps"][-1]["run"]
    (job,) = tests["jobs"].values()
    assert job["steps"][-1]["run"] == "bash .ci/run"
    assert job["timeout-minutes"] >= 2 * SLOWEST_QUICK_RUN_MINUTES
    assert "push" in long["on"]
    assert long["jobs"]["long"]["steps"][-1]["run"].endswith("test --long")


@pytest.mark.parametrize(
    ("gh", "told"),
    [
        ("echo workflow", ""),
        ("echo legacy", "set to publish a branch. Open https://host.test/a/b/settings/pages"),
        ("echo 'gh: Not Found (HTTP 404)' >&2; exit 1", "switched off. Open https://host.test/"),
        ("echo 'gh: HTTP 502' >&2; exit 1", "did not say whether Pages is on"),
    ],
)
def test_the_check_of_pages_names_the_cause(tmp_path, gh, told):
    (tmp_path / "gh").write_text(f"#!/bin/sh\n{gh}\n")
    (tmp_path / "gh").chmod(0o755)
    environment = {
        "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_SERVER_URL": "https://host.test",
        "GITHUB_REPOSITORY": "a/b",
    }
    command = ["bash", ROOT / ".github" / "check-pages.sh"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, told in done.stdout) == (1 if told else 0, True)
