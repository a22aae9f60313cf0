"""Who is who, as `people.py` has worked it out. A person goes by the id of one of their devices."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NotRequired, TypedDict

from diceoclock.league.results import ResultFact
from diceoclock.sharing.postscript import ANIMALS, GroupMark

# Raise this when `RosterJson` changes. The page then works the stored one out again.
ROSTER_VERSION = 3


class Device(TypedDict):
    device: int
    person: int
    # Its person by the player's own word alone.
    said_person: int
    # The sender's choice, and the player's.
    nickname: str
    name: str
    animal: str
    removed: bool
    # Of the player's own device: its results count as theirs if received by this time.
    agreed: int | None
    # How many results it has sent, and the date of the latest.
    results: int
    latest: str | None


class MergeQuestion(TypedDict):
    """A link of `by` says that two people with different names are one."""

    by: int
    people: Sequence[int]


class Word(TypedDict):
    """A link of `by` has these devices as one person."""

    by: int
    as_of: int
    devices: Sequence[int]
    animal: str


class Group(TypedDict):
    # Drawn by its founder, and the same on every device.
    id: int
    name: str
    # Without the player, who is in all their groups. Some may have sent no result here yet.
    people: Sequence[int]
    # Whether the player made it.
    founder: bool
    # Its edition: when its founder last changed its name or its people, or 0.
    as_of: int


class RosterJson(TypedDict):
    # The id that signs the games played here.
    me: int
    devices: Sequence[Device]
    # By name.
    groups: Sequence[Group]
    # The id of the group to which the roster is narrowed. Without it, everyone is shown.
    only: NotRequired[int | None]
    questions: Sequence[MergeQuestion]
    # What links have said of merges, for the player's links to pass on.
    words: Sequence[Word]
    # When the player last changed who is who, or 0.
    as_of: int
    # The latest time in any fact. A new fact gets a later one, whatever the clock says.
    latest: int


class Person(TypedDict):
    person: int
    name: str
    # Their own nickname. A name that the player has given them is never posted.
    signs_as: str
    me: bool
    # Their number, from 1, among those who go by the same name, or 0 if nobody else does.
    # The nameless go by their animals.
    namesake: int
    # The same among those who sign alike, for a post.
    signs_number: int
    # Empty until a link has told it.
    animal: str


class Roster:
    def __init__(self, source: RosterJson) -> None:
        self.me = source["me"]
        self._devices = {own["device"]: own for own in source["devices"]}
        only = source.get("only")
        self.group = next((own for own in source["groups"] if own["id"] == only), None)
        # A group that has gone shows nobody, rather than everyone.
        self._members = None if only is None else {self.me}
        if self.group:
            self._members = {self.me, *self.group["people"]}
        self._described: dict[int, Person] = {}
        # By person, with the device that they go by first.
        self._owned: dict[int, list[Device]] = {}
        for own in sorted(source["devices"], key=lambda own: own["device"] != own["person"]):
            self._owned.setdefault(own["person"], []).append(own)

    def person(self, device: int) -> int:
        return self._devices[device]["person"] if device in self._devices else device

    def devices(self, person: int) -> list[Device]:
        return self._owned.get(person, [])

    def friends(self) -> list[int]:
        """A statement alone makes no friend, since the results may have been taken back."""
        return [
            person
            for person, owned in self._owned.items()
            if person != self.me and any(own["results"] or own["nickname"] for own in owned)
        ]

    def shown(self, device: int) -> bool:
        head = self._devices.get(person := self.person(device))
        return self._is_member(person) and (head is None or not head["removed"])

    def _is_member(self, person: int) -> bool:
        return self._members is None or person in self._members

    def group_mark(self) -> GroupMark | None:
        """What a link says of the group to which the roster is narrowed."""
        own = self.group
        return own and GroupMark(
            own["id"], own["name"], own["people"], own["as_of"], own["founder"]
        )

    def is_agreed(self, result: ResultFact) -> bool:
        """Whether a received result is the player's. An id is public, so it proves nothing."""
        own = self._devices.get(result["device"])
        agreed = own["agreed"] if own and own["person"] == self.me else None
        return agreed is not None and result["received"] <= agreed

    def describe(self, person: int) -> Person:
        if person not in self._described:
            self._described[person] = self._describe(person)
        return self._described[person]

    def _describe(self, person: int) -> Person:
        return {
            "person": person,
            "name": self._name(person),
            "signs_as": self._nickname(person),
            "me": person == self.me,
            "namesake": self._namesakes.get(person, 0),
            "signs_number": self._signing_alike.get(person, 0),
            "animal": self._animal(person),
        }

    def _name(self, person: int) -> str:
        owned = self.devices(person)
        names = [*(own["name"] for own in owned[:1]), *(own["nickname"] for own in owned)]
        return next(filter(None, names), "")

    def _nickname(self, person: int) -> str:
        return next((own["nickname"] for own in self.devices(person) if own["nickname"]), "")

    def _animal(self, person: int) -> str:
        return next((own["animal"] for own in self.devices(person) if own["animal"]), "")

    @cached_property
    def _namesakes(self) -> dict[int, int]:
        return self._numbered(self._name)

    @cached_property
    def _signing_alike(self) -> dict[int, int]:
        return self._numbered(self._nickname)

    def _numbered(self, name_of: Callable[[int], str]) -> dict[int, int]:
        """In order of id, so that two phones with the same friends number them alike."""
        alike: dict[tuple[str, str], list[int]] = {}
        for person in sorted(filter(self._is_member, self.friends())):
            name = name_of(person).casefold()
            animal = "" if name else self._animal(person) or ANIMALS[person % len(ANIMALS)]
            alike.setdefault((name, animal), []).append(person)
        shared = (people for people in alike.values() if len(people) > 1)
        return {person: number for people in shared for number, person in enumerate(people, 1)}
