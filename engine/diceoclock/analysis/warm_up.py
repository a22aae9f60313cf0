"""Does a game's first-use work ahead of time, in steps that fit between moves."""

from collections.abc import Callable, Iterator
from itertools import islice

from diceoclock.core.setup import Setup
from diceoclock.play.variants import registered


def warm_up(game: str, step: int) -> bool:
    """Does one step, counted from 0, and says whether there is another."""
    tasks = list(islice(_tasks(game), max(step, 0), max(step, 0) + 2))
    if tasks:
        tasks[0]()
    return len(tasks) > 1


def _tasks(game: str) -> Iterator[Callable[[], object]]:
    for variant in registered():
        if variant.game == game and variant.grading:
            setup = Setup(variant.name, format=variant.default_format)
            yield from variant.grading.warm_up(variant.start(setup))
