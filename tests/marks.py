import pytest


def long(*values):
    """One case of a test that is left out of `build.py test`, and run by `--long`."""
    return pytest.param(*values, marks=pytest.mark.long)
