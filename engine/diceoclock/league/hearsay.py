"""Takes in what a link's postscript says of people and of a series."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from diceoclock.league.roster import Device, Roster
from diceoclock.play.record import SeriesMark
from diceoclock.sharing.postscript import Postscript


class Mention(TypedDict):
    """One person, as a sender knows them."""

    devices: Sequence[int]
    animal: str
    # Whether it is the sender's word about themselves, and was meant for a browser of their own.
    sender: bool
    carried: bool


def mentions(postscript: Postscript) -> list[Mention]:
    return [
        {
            "devices": someone.devices,
            "animal": someone.animal,
            "sender": not place,
            "carried": postscript.carried and not place,
        }
        for place, someone in enumerate(postscript.people)
    ]


def series_marks(postscript: Postscript) -> dict[str, SeriesMark]:
    """By the start of the seed. Many may answer a first leg, so its key is `SEED/DEVICE`."""
    chain = postscript.chain
    if chain is None or not chain.seeds:
        return {}
    first = chain.seeds[0]
    return {
        seed if number > 1 else f"{seed}/{chain.players[1]}": {
            "first": first,
            "number": number,
            "players": chain.players,
        }
        for number, seed in enumerate(chain.seeds, 1)
    }


def hear(roster: Roster, heard: Iterable[Mention]) -> None:
    """Merges friends' devices and notes their animals. The player's own devices never change."""
    for mention in heard:
        devices = mention["devices"]
        if roster.me in map(roster.person, devices):
            continue
        joinable = [d for d in devices if not roster.friends.get(d, Device()).apart]
        people = [roster.person(device) for device in joinable if device in roster.friends]
        if not people:
            continue
        head = max(people, key=lambda person: _claim_to_lead(roster.friends[person]))
        for device in joinable:
            roster.friends.setdefault(device, Device())
            roster.merge(device, head)
        if mention["animal"] and (mention["sender"] or not roster.friends[head].animal):
            roster.friends[head].animal = mention["animal"]


def _claim_to_lead(device: Device) -> tuple[bool, ...]:
    """What the player has decided about a person must outlast a merge."""
    return bool(device.name), device.removed, bool(device.nickname)


def said_to_be_me(roster: Roster, heard: Iterable[Mention]) -> set[int]:
    """The people whom the player may want to claim."""
    groups = [(m["carried"], set(map(roster.person, m["devices"]))) for m in heard]
    return {p for carried, people in groups if carried or roster.me in people for p in people}
