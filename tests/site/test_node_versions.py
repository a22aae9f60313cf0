"""npm installs the page's tools on the versions of Node that the docs name, and on no older one."""

import os
import shutil
import subprocess
import sys

import pytest

from web.packaging.paths import ROOT


@pytest.fixture
def run_on_node(tmp_path):
    """Runs a command in a folder with nothing installed, where Node claims to be that version."""
    (tmp_path / "web").mkdir()
    for name in ("build.py", "web/package.json", "web/package-lock.json", "web/.npmrc"):
        shutil.copy(ROOT / name, tmp_path / name)

    def run(version, *command):
        claim = f"Object.defineProperty(process,'version',{{value:'v{version}'}})"
        environment = os.environ | {
            "NODE_OPTIONS": f"--import=data:text/javascript,{claim}",
            "npm_config_offline": "true",
        }
        folder = tmp_path / "web"
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("version", ["20.19.0", "22.12.0", "24.0.0"])
def test_every_locked_package_runs_on_the_oldest_supported_node(run_on_node, version):
    done = run_on_node(version, shutil.which("npm"), "ci", "--dry-run")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("version", ["20.18.3", "22.11.0", "23.5.0"])
def test_another_node_is_refused_with_advice(run_on_node, version):
    done = run_on_node(version, sys.executable, "../build.py")
    assert done.returncode != 0
    for said in ("Unsupported engine", f"v{version}", "install the LTS of Node.js"):
        assert said in done.stderr
