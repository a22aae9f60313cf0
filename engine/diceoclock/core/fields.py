"""Reading JSON that came from outside: a value of the right type, or a named error."""

import json
import re
from collections.abc import Mapping
from typing import TypeVar

from diceoclock.core.errors import Damaged, TooDeep, TooNew, quoted

# A JSON object whose fields have not been checked yet.
Unchecked = Mapping[str, object]
T = TypeVar("T")
MOST_DEPTH = 32
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]'
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
LAST_TIMESTAMP = 8_640_000_000_000_000


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def load_object(text: str, what: str) -> Unchecked:
    _check_depth(text, what)
    try:
        value = json.loads(text)
    except ValueError:
        raise Damaged(f"{what} is not valid JSON") from None
    return as_object(value, what)


def _check_depth(text: str, what: str) -> None:
    """Runs before the parser, whose recursion would overflow the browser's stack."""
    if text.count("[") + text.count("{") <= MOST_DEPTH:
        return
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text, re.DOTALL):
        depth += _DEPTH_STEPS.get(text[token.start()], 0)
        if depth > MOST_DEPTH:
            raise TooDeep(f"{what} is nested more than {MOST_DEPTH} levels deep")


def as_object(value: object, what: str) -> Unchecked:
    if not isinstance(value, dict):
        raise Damaged(f"{what} is not a JSON object")
    return value


def required(source: Unchecked, name: str, kind: type[T]) -> T:
    value = source.get(name)
    if type(value) is not kind:  # isinstance would let true pass for a number
        raise Damaged(f"the field {name!r} must be of type {kind.__name__}, not {quoted(value)}")
    return value


def optional(source: Unchecked, name: str, kind: type[T]) -> T | None:
    return None if source.get(name) is None else required(source, name, kind)


def check_version(source: Unchecked, newest: int, what: str) -> None:
    version = required(source, "version", int)
    if version > newest:
        raise TooNew(f"{what} has format version {version}; this release reads up to {newest}")
    if version < 1:
        raise Damaged(f"{what} has no format version {version}")


def timestamp(source: Unchecked, name: str, what: str) -> int:
    """Milliseconds since 1970, within what a browser's dates can hold."""
    value = required(source, name, int)
    if abs(value) > LAST_TIMESTAMP:
        raise Damaged(f"{what} is no possible time: {quoted(value)}")
    return value
