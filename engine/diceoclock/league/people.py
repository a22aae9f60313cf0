"""Works out who is who from the statements and the senders. docs/rules.md has the main rules.

- A friend is named by their latest-dated result, unless the player has renamed them. That name
  stays with the device that it was given to.
- Of two things said about one person, on any of the player's devices, the later counts.
- Of a link's sender only the latest word counts. A merge in it is taken where the people do not go
  by different names, and otherwise the reader is asked. It never touches the reader's devices.
- Of a removed person's link only their own results are kept, unseen until they are brought back.
- Splitting a claimed device off again returns everything, an unplayed daily included.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import TypedDict

from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.league.groups import groups_of
from diceoclock.league.hearsay import latest_words, merge_words
from diceoclock.league.roster import Device, MergeQuestion, RosterJson
from diceoclock.league.statements import Statement, in_force

# The end of the year 9999. New facts get times after `latest`, and those must stay possible.
_MOST_LATEST = 253_402_300_800_000


class Signature(TypedDict):
    """Some results of one device under one nickname: how many, and the latest date and arrival."""

    device: int
    nickname: str
    count: int
    date: str | None
    received: int


def who_is_who(statements: Sequence[Statement], signatures: Sequence[Signature]) -> RosterJson:
    """One of the statements must give the device its id."""
    said = in_force(statements)
    people = _People([own["devices"][0] for own in said if own["kind"] == "id"][-1])
    for own in said:
        people.apply(own)
    # No link repeats a merge that the player has undone.
    times = {own["at"] for own in said}
    for own in statements:
        if own["kind"] == "same" and own["at"] not in times:
            people.keep_apart(own["devices"])
    for signed in sorted(signatures, key=lambda s: (s["date"] or "", s["received"], s["nickname"])):
        people.meet(signed)
    questions = people.hear(said)
    merging = ("same", "mine", "split", "undo")
    latest = [*(own["at"] for own in statements), *(own["received"] for own in signatures)]
    return {
        "me": people.me,
        "devices": [people.known[device] for device in sorted(people.known)],
        "groups": groups_of(said, people.known, people.me),
        "questions": questions,
        "words": merge_words(said),
        "as_of": max((own["at"] for own in statements if own["kind"] in merging), default=0),
        "latest": min(max(latest), _MOST_LATEST),
    }


class _People:
    def __init__(self, me: int) -> None:
        self.me = me
        self.known: dict[int, Device] = {}
        # By person.
        self._owned: dict[int, list[Device]] = {}
        self._split_off: set[int] = set()
        # By device: those that the player has said are somebody else.
        self._distinct: dict[int, set[int]] = defaultdict(set)
        self._device(me)

    def meet(self, signed: Signature) -> None:
        device = self._device(signed["device"])
        device["nickname"] = signed["nickname"] or device["nickname"]
        device["results"] += signed["count"]
        device["latest"] = signed["date"]

    def apply(self, said: Statement) -> None:
        kind, devices = said["kind"], said["devices"]
        if kind == "distinct":
            self.keep_apart(devices)
            # It outranks an earlier merge of the two.
            if len(set(map(self._person, devices))) == 1 and devices[-1] != self.me:
                self._split(self._device(devices[-1]))
        elif kind not in ("id", "heard") and "group" not in said:
            for device in devices:
                self._apply_to(self._device(device), said)

    def keep_apart(self, devices: Sequence[int]) -> None:
        for device in devices:
            self._distinct[device].update(devices)

    def _apply_to(self, device: Device, said: Statement) -> None:
        kind, number = said["kind"], device["device"]
        if kind == "nickname":
            device["nickname"] = said["text"]
        elif kind == "name":
            device["name"] = clean_name(said["text"])[:NAME_LIMIT]
            self._join(number, number)
        elif kind == "same":
            self._join(self._person(said["devices"][0]), number)
        elif kind == "mine":
            self._join(self.me, number)
        elif kind == "agree":
            device["agreed"] = said["at"]
        elif kind == "split" and number != self.me:
            self._split(device)
        elif kind in ("remove", "restore") and device["person"] != self.me:
            for own in self._devices_of(number):
                own["removed"] = kind == "remove"

    def hear(self, said: Sequence[Statement]) -> list[MergeQuestion]:
        """Merges what links may merge, and returns what they leave to the reader."""
        for known in self.known.values():
            known["said_person"] = known["person"]
        pairs: list[tuple[int, int, int]] = []
        for word, devices in latest_words(said):
            by = word["by"]
            if self._device(self._person(by))["removed"]:
                continue
            for device in map(self._device, devices):
                if word["text"] and (by in devices or not device["animal"]):
                    device["animal"] = word["text"]
            pairs += [(by, *pair) for pair in combinations(devices, 2)]
        pairs.sort()
        for _, one, other in pairs:
            if self._is_open(one, other) and not self._differ_by_name(one, other):
                heads = self._person(one), self._person(other)
                head = max(heads, key=self._claim_to_lead)
                self._join(head, one)
                self._join(head, other)
        asked = {
            frozenset(map(self._person, pair)): (by, pair)
            for by, *pair in pairs
            if self._is_open(*pair) and not any(self.known[own]["removed"] for own in pair)
        }
        return [
            {"by": self._person(by), "people": list(map(self._person, pair))}
            for by, pair in asked.values()
        ]

    def _claim_to_lead(self, device: int) -> tuple[bool, bool, int]:
        """A name is given to the leading device. On a nameless one it would undo the merge."""
        own = self.known[device]
        return bool(own["name"]), bool(own["nickname"]), -device

    def _is_open(self, one: int, other: int) -> bool:
        """Whether two devices are apart, and the reader has said nothing that keeps them so."""
        heads = self._person(one), self._person(other)
        if heads[0] == heads[1] or self.me in heads or self._split_off & {one, other}:
            return False
        if self.known[heads[0]]["removed"] != self.known[heads[1]]["removed"]:
            return False
        fewer, more = sorted(heads, key=lambda head: len(self._owned[head]))
        others = (d for own in self._owned[fewer] for d in self._distinct.get(own["device"], ()))
        return more not in map(self._person, others)

    def _differ_by_name(self, one: int, other: int) -> bool:
        given = [self.known[self._person(device)]["name"].casefold() for device in (one, other)]
        if all(given):
            return given[0] != given[1]
        names = [
            {name, *(own["nickname"].casefold() for own in self._devices_of(device))} - {""}
            for name, device in zip(given, (one, other), strict=True)
        ]
        return all(names) and names[0].isdisjoint(names[1])

    def _join(self, head: int, device: int) -> None:
        """The device's person then goes by `head`, unless it is the player."""
        people = {self._person(device), self._person(head)}
        removed = self.me not in people and self.known[head]["removed"]
        head = self.me if self.me in people else head
        for person in people - {head}:
            for own in self._owned.pop(person):
                own["person"], own["removed"] = head, removed
                self._owned.setdefault(head, []).append(own)

    def _split(self, device: Device) -> None:
        number, head = device["device"], device["person"]
        if rest := [own for own in self._owned.pop(head) if own is not device]:
            head = min(own["device"] for own in rest) if head == number else head
            self._owned[head] = rest
            for own in rest:
                own["person"] = head
        self._owned[number] = [device]
        device["person"], device["agreed"] = number, None
        self._split_off.add(number)

    def _person(self, device: int) -> int:
        return self._device(device)["person"]

    def _devices_of(self, device: int) -> list[Device]:
        return self._owned[self._person(device)]

    def _device(self, number: int) -> Device:
        if number not in self.known:
            self.known[number] = {
                "device": number,
                "person": number,
                "said_person": number,
                "nickname": "",
                "name": "",
                "animal": "",
                "removed": False,
                "agreed": None,
                "results": 0,
                "latest": None,
            }
            self._owned[number] = [self.known[number]]
        return self.known[number]
