"""The people who play on this device, and their wins. docs/rules.md has the main rules.

A seat has only a name, so games and statements are gone through in order of time. A name means
whoever bore it when the game began.

- A rename frees the old name, and a rematch takes the new one. Renaming to a name in use merges.
- A merged name goes on meaning that person, and a game that the two shared counts once. In a
  statement, a name that nobody bears means its last bearer.
- Wins against bots count. Somebody removed returns, with their wins, by playing again.
- The device's owner is whoever was marked so, or else bears the nickname. Only the owner's choices
  count for habits: those of a seat without a name, or with theirs, until a bot takes it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import TypedDict

from diceoclock.history.seatings import Seating, name_key
from diceoclock.league.statements import HOUSEHOLD_KINDS, Statement, in_force
from diceoclock.sharing.postscript import ANIMALS


class BorneName(TypedDict):
    name: str
    # When they gave it up.
    until: int | None


class Merge(TypedDict):
    name: str
    # Of the statement, which an `undo` names.
    at: int


class Housemate(TypedDict):
    name: str
    animal: str
    games: int
    wins: int
    owner: bool
    removed: bool
    names: Sequence[BorneName]
    merges: Sequence[Merge]


class Household(TypedDict):
    # Those who played last come first.
    people: Sequence[Housemate]
    # By id, the owner's seat in each game that shows their habits.
    own_seats: dict[str, int]
    # When the last game began. A new statement must be later.
    latest: int


@dataclass(eq=False)
class _Person:
    name: str
    removed: bool = False
    merges: list[Merge] = field(default_factory=list)
    merged_into: "_Person | None" = None
    animal: str = ""
    games: int = 0
    wins: int = 0

    def now(self) -> "_Person":
        person = self
        while person.merged_into:
            person = person.merged_into
        return person


class _Names:
    """Who bears each name, at one moment after another."""

    def __init__(self) -> None:
        self.borne: list[tuple[_Person, BorneName]] = []
        # By key, its latest bearer.
        self._latest: dict[str, tuple[_Person, BorneName]] = {}
        self.owner_is_said = False
        self._owner: _Person | None = None

    def seat(self, name: str | None) -> _Person | None:
        if not (name and name_key(name)):
            return None
        person = self._bearer(name) or self._give(name, _Person(name))
        person.removed = False
        return person

    def owner(self, nickname: str) -> _Person | None:
        person = self._owner if self.owner_is_said else self._last_bearer(nickname)
        return person and person.now()

    def apply(self, said: Statement) -> None:
        kind, name, other = said["kind"], said["text"], said.get("to", "")
        person = self._meant_by(name) if name_key(name) else None
        if kind == "owner":
            self._owner, self.owner_is_said = person, True
        elif person and kind in ("forget", "recall"):
            person.removed = kind == "forget"
        elif person and name_key(other):
            kept = self._meant_by(other) if kind == "merge" else self._bearer(other)
            if kind == "rename" and name_key(name) != name_key(other) and self._bearer(name):
                self._latest[name_key(name)][1]["until"] = said["at"]
            if kept and kept is not person:
                kept.merges += [*person.merges, {"name": person.name, "at": said["at"]}]
                kept.removed &= person.removed
                person.merged_into = kept
            if kind == "rename" or kept is person:
                (self._bearer(other) or self._give(other, person.now())).name = other

    def _meant_by(self, name: str) -> _Person:
        """Another device may not have heard of a new name, and still uses the old one."""
        return self._last_bearer(name) or self._give(name, _Person(name))

    def _last_bearer(self, name: str) -> _Person | None:
        found = self._latest.get(name_key(name))
        return found[0].now() if found else None

    def _bearer(self, name: str) -> _Person | None:
        found = self._latest.get(name_key(name))
        return found[0].now() if found and found[1]["until"] is None else None

    def _give(self, name: str, person: _Person) -> _Person:
        self.borne.append((person, {"name": name, "until": None}))
        self._latest[name_key(name)] = self.borne[-1]
        return person


def household(
    seatings: Sequence[Seating], statements: Sequence[Statement], nickname: str
) -> Household:
    names = _Names()
    waiting = [own for own in in_force(statements) if own["kind"] in HOUSEHOLD_KINDS][::-1]
    games = sorted(seatings, key=lambda own: (own["started"], own["id"]))
    tables = []
    for game in games:
        while waiting and waiting[-1]["at"] <= game["started"]:
            names.apply(waiting.pop())
        tables.append([names.seat(name) for name in game["names"]])
    while waiting:
        names.apply(waiting.pop())
    tables = [[person and person.now() for person in table] for table in tables]
    people = _counted(games[::-1], tables[::-1])
    owner = names.owner(nickname)
    # Somebody who alone has ever played here need not say that the device is theirs.
    player = owner or (people[0] if len(people) == 1 and not names.owner_is_said else None)
    seats = {own["id"]: _own_seat(own, at, player) for own, at in zip(games, tables, strict=True)}
    borne: dict[_Person, list[BorneName]] = {}
    for person, name in names.borne:
        borne.setdefault(person.now(), []).append(name)
    return {
        "people": [_described(person, person is owner, borne[person]) for person in people],
        "own_seats": {game: seat for game, seat in seats.items() if seat is not None},
        "latest": games[-1]["started"] if games else 0,
    }


def _counted(games: list[Seating], tables: list[list[_Person | None]]) -> list[_Person]:
    """Gives each person their games, their wins and their animal. The latest game comes first."""
    people: dict[_Person, None] = {}
    for game, table in zip(games, tables, strict=True):
        for seat, person in enumerate(table):
            if person:
                people[person] = None
                person.animal = person.animal or game["animals"][seat]
                # Two people who were merged may have sat in one game.
                person.games += game["counts"] and table.index(person) == seat
                person.wins += game["winner"] == seat
    worn = [person.animal for person in people]
    for person in people:
        if person.animal not in ANIMALS:
            person.animal = min(ANIMALS, key=worn.count)
            worn.append(person.animal)
    return list(people)


def _own_seat(game: Seating, table: list[_Person | None], owner: _Person | None) -> int | None:
    if not game["shows_habits"]:
        return None
    named = [seat for seat, person in enumerate(table) if person and person is owner]
    # The table calls a person without a name "You".
    seats = named or [seat for seat, name in enumerate(game["names"]) if name == ""]
    return seats[0] if len(seats) == 1 else None


def _described(person: _Person, owner: bool, names: list[BorneName]) -> Housemate:
    return {
        "name": person.name,
        "animal": person.animal,
        "games": person.games,
        "wins": person.wins,
        "owner": owner,
        "removed": person.removed,
        "names": names,
        "merges": person.merges,
    }


def bearers(people: Sequence[Housemate], name: str) -> list[tuple[float, int]]:
    """Until when each person bore a name, with their place among the people. The earliest first."""
    return sorted(
        (inf if own["until"] is None else own["until"], place)
        for place, person in enumerate(people)
        for own in person["names"]
        if name_key(own["name"]) == name_key(name)
    )


def bearer_at(people: Sequence[Housemate], name: str, time: int) -> tuple[float, Housemate | None]:
    """Who a name meant at a time, and until when."""
    found = ((until, people[place]) for until, place in bearers(people, name) if time < until)
    return next(found, (inf, None))
