"""What follows the codes in a link: animals, merged devices, a series and a group.

Nothing in it can be checked by a replay. See docs/formats.md.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict, get_args

from diceoclock.core.errors import Damaged
from diceoclock.core.fields import LAST_TIMESTAMP
from diceoclock.core.names import NAME_LIMIT, clean_name, clean_nickname
from diceoclock.play.record import PLAYER_IDS, SEED_DIGITS
from diceoclock.sharing.envelope import seal, unseal

POSTSCRIPT_MARKER = "PoSt"
# An animal is written as its place here, from 1, so new ones go at the end.
ANIMALS = ("fox", "frog", "bear", "cat", "lion", "penguin", "panda", "pig")
MOST_DEVICES = 6
_GROUP_BYTES = 4
GROUP_IDS = 1 << 8 * _GROUP_BYTES

# Links have been posted with an empty item of kind 0, so that number stays unused.
_SOMEONE, _SERIES, _CARRIED, _BEST_OF, _AS_OF = 1, 2, 3, 4, 5
_GROUP, _MEMBERS, _INVITER, _RELAYED, _TABLE = 6, 7, 8, 9, 10
_ID_BYTES = 3
_TIME_BYTES = 7
_SEED_BYTES = SEED_DIGITS // 2
# An item's length is one byte.
_MOST_SEEDS = (255 - 2 * _ID_BYTES) // _SEED_BYTES
_MOST_MEMBERS = 255 // _ID_BYTES
# In the byte after a group's id. The bits below it hold the length of the edition.
_FOUNDER = 8
_COUNT_BYTES = 2

# `game` is one daily's own table for a day. A kind is written as its place here.
TableKind = Literal["day", "week", "game"]
_TABLE_KINDS: tuple[TableKind, ...] = get_args(TableKind)


class TableMark(TypedDict):
    """The table from which a link was posted."""

    kind: TableKind
    # How many people it has, if it took several messages. Otherwise 0.
    people: int


@dataclass(frozen=True)
class Someone:
    devices: Sequence[int]
    animal: str = ""


@dataclass(frozen=True)
class Relayed:
    """What the link of the device `by` has said of somebody, and that link's `as_of`."""

    by: int
    as_of: int
    someone: Someone


@dataclass(frozen=True)
class Chain:
    """A series: its two players' devices, the challenger's first, and its games in order."""

    players: Sequence[int]
    seeds: Sequence[str]
    # 0 if the link does not say.
    best_of: int = 0


@dataclass(frozen=True)
class GroupMark:
    """The group to which a link was posted. Everybody in the link is in it too."""

    id: int
    name: str
    # A device of each further member.
    others: Sequence[int] = ()
    as_of: int = 0
    # Whether the sender made the group.
    founder: bool = False


@dataclass(frozen=True)
class Postscript:
    # The sender first.
    people: Sequence[Someone] = ()
    chain: Chain | None = None
    # Whether the sender made the link for another browser of their own.
    carried: bool = False
    # When the sender last changed who is who, or 0. Of two links the later one's word counts.
    as_of: int = 0
    group: GroupMark | None = None
    # Only of a link with no codes: the sender's nickname, which may be empty.
    inviter: str | None = None
    relayed: Sequence[Relayed] = ()
    table: TableMark | None = None

    @property
    def sender(self) -> int | None:
        return self.people[0].devices[0] if self.people and self.people[0].devices else None


def write_postscript(postscript: Postscript) -> str:
    items = [(_SOMEONE, _someone_bytes(someone)) for someone in postscript.people]
    if chain := postscript.chain:
        seeds = bytes.fromhex("".join(chain.seeds[:_MOST_SEEDS]))
        items.append((_SERIES, _ids(chain.players) + seeds))
        if chain.best_of:
            items.append((_BEST_OF, bytes([chain.best_of])))
    if postscript.as_of > 0:
        items.append((_AS_OF, postscript.as_of.to_bytes(_TIME_BYTES).lstrip(b"\0")))
    if postscript.carried:
        items.append((_CARRIED, b""))
    if group := postscript.group:
        items.append((_GROUP, _group_bytes(group)))
        named = {own for someone in postscript.people for own in someone.devices[:MOST_DEVICES]}
        if others := [own for own in group.others if own < PLAYER_IDS and own not in named]:
            items.append((_MEMBERS, _ids(others[:_MOST_MEMBERS])))
    if postscript.inviter is not None:
        items.append((_INVITER, clean_nickname(postscript.inviter).encode()))
    for word in (own for own in postscript.relayed if own.by < PLAYER_IDS):
        source = _ids([word.by]) + max(word.as_of, 0).to_bytes(_TIME_BYTES)
        items.append((_RELAYED, source + _someone_bytes(word.someone)))
    if table := postscript.table:
        count = min(table["people"], (1 << 8 * _COUNT_BYTES) - 1).to_bytes(_COUNT_BYTES)
        items.append((_TABLE, bytes([_TABLE_KINDS.index(table["kind"])]) + count))
    body = b"".join(bytes([kind, len(data)]) + data for kind, data in items)
    return seal(int.from_bytes(b"\1" + body), marker=POSTSCRIPT_MARKER) or ""


def _someone_bytes(someone: Someone) -> bytes:
    animal = ANIMALS.index(someone.animal) + 1 if someone.animal in ANIMALS else 0
    # A terminal's device is known by its nickname, which no postscript holds.
    posted = [device for device in someone.devices if device < PLAYER_IDS]
    return bytes([animal]) + _ids(posted[:MOST_DEVICES])


def _group_bytes(group: GroupMark) -> bytes:
    edition = group.as_of.to_bytes(_TIME_BYTES).lstrip(b"\0")
    flags = bytes([_FOUNDER * group.founder + len(edition)])
    name = clean_name(group.name)[:NAME_LIMIT]
    return group.id.to_bytes(_GROUP_BYTES) + flags + edition + name.encode()


def _ids(players: Sequence[int]) -> bytes:
    return b"".join(player.to_bytes(_ID_BYTES) for player in players)


def read_postscript(text: str) -> Postscript:
    """Skips items of unknown kinds. Raises `Damaged`, `CutShort` or `TooNew`."""
    payload = unseal(text, POSTSCRIPT_MARKER)
    people, relayed, others = [], [], {}
    for kind, data in _items(payload.to_bytes((payload.bit_length() + 7) // 8)[1:]):
        if kind == _SOMEONE and data:
            people.append(_read_someone(data))
        elif kind == _RELAYED and (about := data[_ID_BYTES + _TIME_BYTES :]):
            time = min(int.from_bytes(data[_ID_BYTES:][:_TIME_BYTES]), LAST_TIMESTAMP)
            relayed.append(Relayed(int.from_bytes(data[:_ID_BYTES]), time, _read_someone(about)))
        others[kind] = data
    series, chain = others.get(_SERIES, b""), None
    if seeds := [seed.hex() for seed in _pieces(series[2 * _ID_BYTES :], _SEED_BYTES)]:
        best_of = int.from_bytes(others.get(_BEST_OF, b"")[:1])
        chain = Chain(_read_ids(series[: 2 * _ID_BYTES]), seeds, best_of)
    as_of = int.from_bytes(others.get(_AS_OF, b"")[:_TIME_BYTES])
    group = _read_group(others.get(_GROUP, b""), others.get(_MEMBERS, b""))
    inviter = clean_nickname(_text(others[_INVITER])) if _INVITER in others else None
    as_of = min(as_of, LAST_TIMESTAMP)
    table = _read_table(others.get(_TABLE, b""))
    carried = _CARRIED in others
    return Postscript(people, chain, carried, as_of, group, inviter, tuple(relayed), table)


def _read_table(data: bytes) -> TableMark | None:
    if not data or data[0] >= len(_TABLE_KINDS):
        return None
    return {"kind": _TABLE_KINDS[data[0]], "people": int.from_bytes(data[1:][:_COUNT_BYTES])}


def _read_someone(data: bytes) -> Someone:
    animal = ANIMALS[data[0] - 1] if 1 <= data[0] <= len(ANIMALS) else ""
    return Someone(_read_ids(data[1:])[:MOST_DEVICES], animal)


def _read_group(data: bytes, members: bytes) -> GroupMark | None:
    """None for a group with no name."""
    number, rest = int.from_bytes(data[:_GROUP_BYTES]), data[_GROUP_BYTES + 1 :]
    flags = int.from_bytes(data[_GROUP_BYTES : _GROUP_BYTES + 1])
    length = flags % _FOUNDER
    as_of = min(int.from_bytes(rest[:length]), LAST_TIMESTAMP)
    name = clean_name(_text(rest[length:]))[:NAME_LIMIT].strip()
    founder = bool(flags & _FOUNDER)
    return GroupMark(number, name, _read_ids(members), as_of, founder) if name else None


def _text(data: bytes) -> str:
    return data.decode(errors="ignore")


def _items(body: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(body):
        if at + 2 > len(body) or (end := at + 2 + body[at + 1]) > len(body):
            raise Damaged("the postscript ends inside an item")
        yield body[at], body[at + 2 : end]
        at = end


def _pieces(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data) - size + 1, size)]


def _read_ids(data: bytes) -> list[int]:
    return [int.from_bytes(piece) for piece in _pieces(data, _ID_BYTES)]
