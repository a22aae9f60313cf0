"""Reading JSON that came from outside: a value of the right type, or a named error."""

import json
from typing import Any, TypeVar

from diceoclock.core.errors import Damaged, TooNew, quoted

Json = dict[str, Any]
T = TypeVar("T")
_LAST_MOMENT = 8_640_000_000_000_000


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def load_object(text: str, what: str) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise Damaged(f"{what} is not valid JSON") from None
    return as_object(value, what)


def as_object(value: object, what: str) -> Json:
    if not isinstance(value, dict):
        raise Damaged(f"{what} is not a JSON object")
    return value


def required(source: Json, name: str, kind: type[T]) -> T:
    value = source.get(name)
    if type(value) is not kind:  # isinstance would let true pass for a number
        raise Damaged(f"the field {name!r} must be of type {kind.__name__}, not {quoted(value)}")
    return value


def optional(source: Json, name: str, kind: type[T]) -> T | None:
    return None if source.get(name) is None else required(source, name, kind)


def check_version(source: Json, newest: int, what: str) -> None:
    version = required(source, "version", int)
    if version > newest:
        raise TooNew(f"{what} has format version {version}; this release reads up to {newest}")
    if version < 1:
        raise Damaged(f"{what} has no format version {version}")


def moment(source: Json, name: str, what: str) -> int:
    """Milliseconds since 1970, within what a browser's dates can hold."""
    value = required(source, name, int)
    if abs(value) > _LAST_MOMENT:
        raise Damaged(f"{what} is no possible time: {quoted(value)}")
    return value
