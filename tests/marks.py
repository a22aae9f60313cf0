import pytest

# For a browser test that needs the page's own workers, but has no other use for `server`.
own_workers = pytest.mark.usefixtures("server")


def long(*values):
    """One case of a test that is left out of `build.py test`, and run by `--long`."""
    return pytest.param(*values, marks=pytest.mark.long)
