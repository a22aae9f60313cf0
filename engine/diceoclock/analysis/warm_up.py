"""Fills a game's caches before its first review, in steps short enough to run between moves."""

from collections.abc import Callable, Iterator
from itertools import islice

from diceoclock.core.contract import GameId, VariantId
from diceoclock.play.variants import registered, start_of


def warm_up(game: GameId | VariantId, step: int) -> bool:
    """Does one step, counted from 0, and says whether there is another.

    A collection is too large to warm with its game, so each of its variants is asked for by name.
    """
    tasks = list(islice(_tasks(game), max(step, 0), max(step, 0) + 2))
    if tasks:
        tasks[0]()
    return len(tasks) > 1


def _tasks(game: str) -> Iterator[Callable[[], object]]:
    for variant in registered():
        if variant.grading and game == (variant.name if variant.collection else variant.game):
            yield from variant.grading.warm_up(start_of(variant))
