import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from diceoclock import dailies
from diceoclock.dailies.daily import DiceDaily

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture
def add_daily(monkeypatch):
    """Adds a daily on a variant's dice, as its module and its line in the list would."""

    def add(name, variant):
        members = {"name": name, "variant": variant, "dice": lambda *_: [], "dice_text": str}
        members["par"] = lambda *_: {variant.measure: 1}
        module = SimpleNamespace(DAILY=type(name, (DiceDaily,), members)())
        monkeypatch.setitem(sys.modules, f"diceoclock.dailies.{name}", module)
        dailies.DAILIES.append(name)

    listed = list(dailies.DAILIES)
    yield add
    dailies.DAILIES[:] = listed
    dailies._loaded.cache_clear()
