"""Calls about who is who."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import DiceOClockError
from diceoclock.league.groups import group_of_links
from diceoclock.league.people import who_is_who
from diceoclock.league.results import ResultFact, result_fact
from diceoclock.league.roster import Device, Group, Person, Roster, RosterJson
from diceoclock.league.statements import Statement, in_force


class PersonDetail(Person):
    removed: bool
    devices: Sequence[Device]


class People(TypedDict):
    me: PersonDetail
    friends: Sequence[PersonDetail]
    groups: Sequence[Group]


class Refusals(TypedDict):
    """What the player has said no to. A result's `received` is the time of that statement."""

    results: Sequence[ResultFact]
    merges: Sequence[Statement]
    groups: Sequence[Statement]


@call
def everyone(roster: RosterJson) -> People:
    known = Roster(roster)

    def detail(person: int) -> PersonDetail:
        removed = not known.shown(person)
        return {**known.describe(person), "removed": removed, "devices": known.devices(person)}

    friends = [detail(person) for person in known.friends()]
    return {"me": detail(known.me), "friends": friends, "groups": roster["groups"]}


@call
def sender(code: str, roster: RosterJson) -> Person:
    """Whose game a code holds. Somebody who is not known here goes by the code's nickname."""
    known, result = Roster(roster), result_fact(code, 0)
    person = known.describe(known.person(result["device"]))
    return {**person, "name": person["name"] or result["nickname"]}


@call
def refusals(statements: Sequence[Statement]) -> Refusals:
    said, results = in_force(statements), []
    for own in said:
        with suppress(DiceOClockError):
            if own["kind"] == "ignore":
                results.append(result_fact(own["text"], own["at"]))
    return {
        "results": results,
        "merges": [own for own in said if own["kind"] == "distinct"],
        "groups": [own for own in said if own["kind"] == "disband"],
    }


call(who_is_who, "people.roster")
call(group_of_links, "people.group_of_links")
