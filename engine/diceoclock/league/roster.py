"""Who is who: the player's own id, and the friends' names, merges and removals.

Each device has a random id. A person is one or more devices, and goes by the id of one of them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NotRequired, TypedDict

from diceoclock.core.errors import Damaged, DiceOClockError, quoted
from diceoclock.core.fields import Unchecked, as_object, optional, required
from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.league.results import Signature
from diceoclock.play.record import PLAYER_IDS


class DeviceJson(TypedDict):
    player: int
    nickname: str
    name: str
    same_as: int | None
    removed: bool
    animal: NotRequired[str]
    apart: NotRequired[bool]


class RosterJson(TypedDict):
    me: int
    friends: Sequence[DeviceJson]


class Person(TypedDict):
    player: int
    name: str
    # Their own nickname. A name that the player has given them is never posted.
    signs_as: str
    me: bool
    # Whether somebody else goes by the same name, so that the id must be shown too.
    namesake: bool
    # Empty until a link has told it.
    animal: str


@dataclass
class Device:
    """`nickname` is the sender's choice and `name` the player's. `same_as` names its person."""

    nickname: str = ""
    name: str = ""
    same_as: int | None = None
    removed: bool = False
    animal: str = ""
    # The player has split it off, so no link may merge it again.
    apart: bool = False


@dataclass
class Roster:
    """`me` signs this device's results. `friends` has every other device, the player's too."""

    me: int
    friends: dict[int, Device] = field(default_factory=dict)

    def person(self, player: int) -> int:
        """The id that a device's results count for."""
        device = self.friends.get(player)
        return player if device is None or device.same_as is None else device.same_as

    def devices(self, person: int) -> list[int]:
        return [person, *(p for p, device in self.friends.items() if device.same_as == person)]

    def people(self) -> list[int]:
        """Everybody but the player."""
        return [player for player, device in self.friends.items() if device.same_as is None]

    def shown(self, player: int) -> bool:
        device = self.friends.get(self.person(player))
        return device is None or not device.removed

    def describe(self, person: int) -> Person:
        name, me = self._name(person), person == self.me
        namesake = bool(name) and self._name_counts[name.casefold()] > 1
        device = self.friends.get(person, Device())
        return {
            "player": person,
            "name": name,
            "signs_as": device.nickname,
            "me": me,
            "namesake": namesake,
            "animal": device.animal,
        }

    def _name(self, person: int) -> str:
        device = self.friends.get(person, Device())
        return device.name or device.nickname

    @cached_property
    def _name_counts(self) -> Counter[str]:
        """Counted once, so `describe` belongs after all changes."""
        return Counter(self._name(person).casefold() for person in self.people())

    def meet(self, results: Iterable[Signature]) -> None:
        """Adds the senders. Each is named by the latest-dated of these results that has a name."""
        for result in sorted(
            results, key=lambda r: (r["date"] or "", r["received"], r["nickname"])
        ):
            if result["player"] != self.me:
                device = self.friends.setdefault(result["player"], Device())
                device.nickname = result["nickname"] or device.nickname

    def rename(self, player: int, name: str) -> None:
        self._device(player).name = clean_name(name)[:NAME_LIMIT]

    def set_removed(self, player: int, removed: bool) -> None:
        self._device(player).removed = removed

    def merge(self, player: int, into: int) -> None:
        """Makes all devices of one person another's."""
        into = self.person(into)
        if into != self.me:
            self._device(into)
        if self.person(player) != into:
            for device in self.devices(self.person(player)):
                self._device(device).same_as = into

    def split(self, player: int) -> None:
        """Makes a device a person of its own. The name that the player gave stays with the rest."""
        device = self._device(player)
        rest = self.devices(player)[1:]
        device.same_as = None
        if rest:
            for other in rest:
                self.friends[other].same_as = rest[0]
            heir = self.friends[rest[0]]
            heir.same_as, heir.removed = None, device.removed
            heir.name, device.name = device.name or heir.name, ""

    def claim(self, player: int) -> None:
        """Counts a person's devices as the player's own."""
        if player != self.me:
            self.friends.setdefault(player, Device())
            self.merge(player, self.me)

    def sign_as(self, player: int) -> None:
        """Claims a device and takes its id. The present id stays one of the player's devices."""
        self.claim(player)
        if player != self.me:
            others = [device for device in self.devices(self.me) if device != player]
            del self.friends[player]
            self.me = player
            for device in others:
                self.friends.setdefault(device, Device()).same_as = player

    def _device(self, player: int) -> Device:
        if player not in self.friends:
            raise DiceOClockError(f"there is no friend with the id {player}")
        return self.friends[player]

    def to_json(self) -> RosterJson:
        return {"me": self.me, "friends": [_device_json(*own) for own in self.friends.items()]}


def _device_json(player: int, device: Device) -> DeviceJson:
    written: DeviceJson = {
        "player": player,
        "nickname": device.nickname,
        "name": device.name,
        "same_as": device.same_as,
        "removed": device.removed,
    }
    if device.animal:
        written["animal"] = device.animal
    if device.apart:
        written["apart"] = True
    return written


def read_roster(source: Unchecked) -> Roster:
    roster = Roster(_player_id(required(source, "me", int)))
    for item in required(source, "friends", list):
        entry = as_object(item, "a friend")
        roster.friends[_player_id(required(entry, "player", int))] = Device(
            nickname=clean_name(required(entry, "nickname", str))[:NAME_LIMIT],
            name=clean_name(required(entry, "name", str))[:NAME_LIMIT],
            same_as=optional(entry, "same_as", int),
            removed=required(entry, "removed", bool),
            animal=(optional(entry, "animal", str) or "")[:NAME_LIMIT],
            apart=optional(entry, "apart", bool) or False,
        )
    people = {roster.me, *roster.people()}
    if roster.me in roster.friends or not people.issuperset(map(roster.person, roster.friends)):
        raise Damaged("the friends are merged in a circle, or into nobody")
    return roster


def _player_id(number: int) -> int:
    if not 0 <= number < PLAYER_IDS:
        raise Damaged(f"{quoted(number)} is not a player's id")
    return number
