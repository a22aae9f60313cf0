"""Who is who, as `people.py` has worked it out. A person goes by the id of one of their devices."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypedDict

from diceoclock.league.results import ResultFact
from diceoclock.sharing.postscript import ANIMALS

# Raise this when `RosterJson` changes. The page then works the stored one out again.
ROSTER_VERSION = 2


class Device(TypedDict):
    device: int
    person: int
    # Its person by the player's own word alone, which is all that their links pass on.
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


class RosterJson(TypedDict):
    # The id that signs the games played here.
    me: int
    devices: Sequence[Device]
    questions: Sequence[MergeQuestion]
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
    # Empty until a link has told it.
    animal: str


class Roster:
    def __init__(self, source: RosterJson) -> None:
        self.me = source["me"]
        self._devices = {own["device"]: own for own in source["devices"]}
        self._described: dict[int, Person] = {}
        # By person, with the device that they go by first.
        self._groups: dict[int, list[Device]] = {}
        for own in sorted(source["devices"], key=lambda own: own["device"] != own["person"]):
            self._groups.setdefault(own["person"], []).append(own)

    def person(self, device: int) -> int:
        return self._devices[device]["person"] if device in self._devices else device

    def devices(self, person: int) -> list[Device]:
        return self._groups.get(person, [])

    def friends(self) -> list[int]:
        """A statement alone makes no friend, since the results may have been taken back."""
        return [
            person
            for person, group in self._groups.items()
            if person != self.me and any(own["results"] or own["nickname"] for own in group)
        ]

    def shown(self, device: int) -> bool:
        head = self._devices.get(self.person(device))
        return head is None or not head["removed"]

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
        group, name = self.devices(person), self._name(person)
        return {
            "person": person,
            "name": name,
            "signs_as": next((own["nickname"] for own in group if own["nickname"]), ""),
            "me": person == self.me,
            "namesake": self._namesakes.get(person, 0),
            "animal": self._animal(person),
        }

    def _name(self, person: int) -> str:
        group = self.devices(person)
        names = [*(own["name"] for own in group[:1]), *(own["nickname"] for own in group)]
        return next(filter(None, names), "")

    def _animal(self, person: int) -> str:
        return next((own["animal"] for own in self.devices(person) if own["animal"]), "")

    @cached_property
    def _namesakes(self) -> dict[int, int]:
        """In order of id, so that two phones with the same friends number them alike."""
        alike: dict[tuple[str, str], list[int]] = {}
        for person in sorted(self.friends()):
            name = self._name(person).casefold()
            animal = "" if name else self._animal(person) or ANIMALS[person % len(ANIMALS)]
            alike.setdefault((name, animal), []).append(person)
        shared = (people for people in alike.values() if len(people) > 1)
        return {person: number for people in shared for number, person in enumerate(people, 1)}
