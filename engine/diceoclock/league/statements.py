"""What the player, or a link, has said about people, results and challenges.

A statement is never changed. A later one outranks it. docs/formats.md lists the kinds.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypedDict, cast, get_args

from diceoclock.core.errors import Damaged, quoted
from diceoclock.core.fields import Unchecked, required, timestamp
from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.league.results import DEVICE_IDS
from diceoclock.play.record import SeriesMark, read_series_mark
from diceoclock.sharing.postscript import GROUP_IDS, MOST_DEVICES

# Statements with the same time apply in this order.
StatementKind = Literal[
    # The player's, about `devices`.
    "id",
    "split",
    "name",
    "same",
    "mine",
    "agree",
    "distinct",
    "remove",
    "restore",
    # The player's, about `group`.
    "found",
    "title",
    "join",
    "leave",
    "disband",
    # The player's, about what `text` names.
    "ignore",
    "sent",
    "dismiss",
    "undo",
    # The player's, about the person of the household whose name is `text`.
    "rename",
    "merge",
    "forget",
    "recall",
    "owner",
    # Other people's.
    "nickname",
    "heard",
    "leg",
    "listed",
]
_KINDS: tuple[str, ...] = get_args(StatementKind)
_NEED_NO_DEVICE = ("found", "title", "disband", "ignore", "sent", "dismiss", "undo", "leg")
HOUSEHOLD_KINDS = ("rename", "merge", "forget", "recall", "owner")
_NAME_A_GROUP = ("found", "title", "disband", "listed")


class Statement(TypedDict):
    kind: StatementKind
    # Milliseconds since 1970, and later than all that the device knew of then.
    at: int
    devices: Sequence[int]
    text: str
    # Of `heard`: the sender's device, and when the sender last changed who is who.
    by: NotRequired[int]
    # Of `listed`: the sender's device, and the group's edition.
    as_of: NotRequired[int]
    group: NotRequired[int]
    # Of `listed`: whether its sender made the group.
    founder: NotRequired[bool]
    # Of `leg`.
    mark: NotRequired[SeriesMark]
    # Of `rename` and `merge`: the name that the person goes by from then on.
    to: NotRequired[str]


def statement(
    kind: StatementKind, at: int, devices: Sequence[int] = (), text: str = ""
) -> Statement:
    return {"kind": kind, "at": at, "devices": list(devices), "text": text}


def in_order(statements: Iterable[Statement]) -> list[Statement]:
    """The earliest first, and the same whatever order they came in."""
    return sorted(statements, key=lambda s: (s["at"], _KINDS.index(s["kind"]), content_of(s)))


def in_force(statements: Sequence[Statement]) -> list[Statement]:
    """In order, without those that were undone. A device's first id, at the time 0, stays."""
    undone = {own["text"] for own in statements if own["kind"] == "undo"} - {"0"}
    return in_order(own for own in statements if str(own["at"]) not in undone)


def texts_of(statements: Sequence[Statement], kind: StatementKind) -> set[str]:
    return {own["text"] for own in in_force(statements) if own["kind"] == kind}


def content_of(said: Statement) -> str:
    """All but its time."""
    mark = sorted(said.get("mark", {}).items())
    names = said["kind"], said["text"], list(said["devices"])
    group = said.get("group"), said.get("founder")
    return repr((names, said.get("by"), said.get("as_of"), mark, group, said.get("to")))


def read_statement(source: Unchecked) -> Statement:
    kind, text = required(source, "kind", str), required(source, "text", str)
    devices = [read_device(device) for device in required(source, "devices", list)]
    if kind not in _KINDS or not (devices or kind in _NEED_NO_DEVICE + HOUSEHOLD_KINDS):
        raise Damaged(f"there is no such statement as {quoted(kind)} about {quoted(devices)}")
    if kind in ("name", "nickname", "heard", *_NAME_A_GROUP, *HOUSEHOLD_KINDS):
        text = clean_name(text)[:NAME_LIMIT]
    said = statement(cast(StatementKind, kind), timestamp(source, "at", "its time"), devices, text)
    if kind in ("join", "leave", *_NAME_A_GROUP):
        said["group"] = required(source, "group", int)
        if not 0 <= said["group"] < GROUP_IDS:
            raise Damaged(f"{quoted(said['group'])} is not a group's id")
    if kind in ("rename", "merge"):
        said["to"] = clean_name(required(source, "to", str))[:NAME_LIMIT]
    if kind == "listed":
        said["founder"] = required(source, "founder", bool)
    if kind == "heard" and len(devices) > MOST_DEVICES:
        raise Damaged(f"a link tells of at most {MOST_DEVICES} devices of one person")
    if kind in ("heard", "listed"):
        said["by"] = read_device(source.get("by"))
        said["as_of"] = timestamp(source, "as_of", "its sender's time")
    if kind == "leg" and (mark := read_series_mark(required(source, "mark", dict))):
        said["mark"] = mark
    return said


def read_device(number: object, ids: int = DEVICE_IDS) -> int:
    if type(number) is not int or not 0 <= number < ids:
        raise Damaged(f"{quoted(number)} is not a player's id")
    return number
