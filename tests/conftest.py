"""A site is built only for a test that asks for it, and only if its sources have changed."""

import pytest


def built(dev):
    from web.packaging.site import build_site

    return build_site(dev)


@pytest.fixture(scope="session")
def site():
    return built(dev=False)


@pytest.fixture(scope="session")
def dev_site():
    return built(dev=True)


@pytest.fixture(scope="session")
def shipped(site, tmp_path_factory):
    from tests.site.shipped import unpack

    return unpack(site, tmp_path_factory.mktemp("shipped"))
