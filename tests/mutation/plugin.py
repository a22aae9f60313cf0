"""How pytest runs under mutmut."""

import os
import signal
import sys

from hypothesis import Phase, settings

# A broken rule can make a game endless. Processor time is the same on a busy machine.
CPU_SECONDS_A_TEST = 10


def pytest_configure():
    # That a test fails is enough, so its example is not shrunk.
    settings.register_profile("mutation", settings(), phases=[Phase.explicit, Phase.generate])
    settings.load_profile("mutation")
    signal.signal(signal.SIGVTALRM, lambda *_: os._exit(1))


def pytest_sessionstart():
    """Importing the tests filled the caches before the mutant was switched on."""
    clear_caches(engine_modules())


def pytest_runtest_setup():
    # A test that got a cached answer would not count as reaching the function.
    clear_caches(own for own in engine_modules() if "_mutmut_mutated" in vars(own))
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_A_TEST)


def pytest_sessionfinish():
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def engine_modules():
    return [module for name, module in sys.modules.items() if name.startswith("diceoclock")]


def clear_caches(modules):
    for module in modules:
        for value in vars(module).values():
            if hasattr(type(value), "cache_clear") and value.__module__ == module.__name__:
                value.cache_clear()
