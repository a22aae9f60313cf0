"""Does a game's first-use work ahead of time, in steps short enough to run between moves."""

from collections.abc import Callable, Iterator
from itertools import islice

from diceoclock.core.setup import Setup
from diceoclock.play.variants import VARIANTS


def warm_up(game: str, step: int) -> bool:
    """Does one step, counted from 0, and says whether there is another."""
    tasks = list(islice(_tasks(game), max(step, 0), max(step, 0) + 2))
    if tasks:
        tasks[0]()
    return len(tasks) > 1


def _tasks(game: str) -> Iterator[Callable[[], object]]:
    """A strategy may have a `warm_up`, which takes a solo game's start and yields tasks."""
    for variant in VARIANTS.values():
        if variant.game == game and (hook := getattr(variant.strategy, "warm_up", None)):
            yield from hook(variant.start(Setup(variant.name, format=variant.default_format)))
