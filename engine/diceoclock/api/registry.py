"""The calls that the page may make. A call's signature is its contract with the page."""

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

# By the name that the page uses, such as `play.move`.
CALLS: dict[str, Callable[..., object]] = {}


def call(function: F, name: str = "") -> F:
    """Registers a function. The build writes its argument and answer types as TypeScript.

    One from outside `api/` needs a `name`, which starts with the module that registers it.
    """
    CALLS[name or f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function
