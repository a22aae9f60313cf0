"""Calls that read or change the roster: who the friends are, and which devices are the player's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from diceoclock.api.registry import call
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.fields import load_object
from diceoclock.league.combining import absorb, apply_difference
from diceoclock.league.hearsay import Mention, hear, said_to_be_me
from diceoclock.league.results import SharedResult, Signature
from diceoclock.league.roster import Device, Person, Roster, RosterJson, read_roster
from diceoclock.sharing.code import read_code, write_code


class DeviceName(TypedDict):
    player: int
    nickname: str


class PersonDetail(Person):
    removed: bool
    devices: Sequence[DeviceName]


class People(TypedDict):
    me: PersonDetail
    friends: Sequence[PersonDetail]


class Sender(Person):
    # Whether their nickname or a link suggests that they are the player on another device.
    like_me: bool
    removed: bool
    # Those of the asked devices that are theirs.
    devices: Sequence[int]


class Rename(TypedDict):
    type: Literal["rename"]
    name: str


class MergeInto(TypedDict):
    type: Literal["merge"]
    into: int


class PlainEdit(TypedDict):
    type: Literal["remove", "bring_back", "split"]


@call
def people(roster: RosterJson) -> People:
    known = read_roster(roster)

    def detail(person: int) -> PersonDetail:
        devices: list[DeviceName] = [
            {"player": device, "nickname": known.friends.get(device, Device()).nickname}
            for device in known.devices(person)
        ]
        return {**known.describe(person), "removed": not known.shown(person), "devices": devices}

    return {"me": detail(known.me), "friends": [detail(person) for person in known.people()]}


@call
def devices(roster: RosterJson, player: int) -> Sequence[int]:
    """All devices of the person that one belongs to."""
    known = read_roster(roster)
    return known.devices(known.person(player))


@call
def senders(
    roster: RosterJson, players: Sequence[int], nickname: str, heard: Sequence[Mention]
) -> Sequence[Sender]:
    """The people whose devices these are, each once. `nickname` is the player's."""
    known, own = read_roster(roster), nickname.strip().casefold()
    said = said_to_be_me(known, heard)

    def like_me(person: int) -> bool:
        device = known.friends.get(person)
        return person in said or bool(own and device and device.nickname.casefold() == own)

    found = dict.fromkeys(map(known.person, players))
    return [
        {
            **known.describe(person),
            "like_me": like_me(person),
            "removed": not known.shown(person),
            "devices": [player for player in players if known.person(player) == person],
        }
        for person in found
    ]


@call
def meet(roster: RosterJson, results: Sequence[Signature]) -> RosterJson:
    known = read_roster(roster)
    known.meet(results)
    return known.to_json()


@call
def take_in(roster: RosterJson, heard: Sequence[Mention]) -> RosterJson:
    known = read_roster(roster)
    hear(known, heard)
    return known.to_json()


@call
def edit_friend(
    roster: RosterJson, player: int, edit: Rename | MergeInto | PlainEdit
) -> RosterJson:
    """Changes to the player's own devices also change their days, and have calls of their own."""
    known = read_roster(roster)
    involved = [player, edit["into"]] if edit["type"] == "merge" else [player]
    if known.me in map(known.person, involved):
        raise DiceOClockError("that device is the player's own, and not a friend's")
    if edit["type"] == "rename":
        known.rename(player, edit["name"])
    elif edit["type"] == "merge":
        known.merge(player, edit["into"])
    elif edit["type"] == "split":
        known.split(player)
        known.friends[player].apart = True
    else:
        known.set_removed(player, edit["type"] == "remove")
    return known.to_json()


@call
def claim(roster: RosterJson, player: int, take_id: bool) -> RosterJson:
    known = read_roster(roster)
    (known.sign_as if take_id else known.claim)(player)
    return known.to_json()


@call
def disown(roster: RosterJson, player: int, spare_id: int) -> RosterJson:
    """Splits off one of the player's own devices. With no other left, `spare_id` is theirs."""
    known = read_roster(roster)
    if player == known.me:
        known.sign_as([*known.devices(player), spare_id][1])
    known.split(player)
    known.set_removed(player, False)
    return known.to_json()


@call
def sign_again(results: Sequence[SharedResult], player: int) -> Sequence[SharedResult]:
    """The results of games played here, under another id."""
    codes = [write_code(replace(read_code(own["code"]), player=player)) for own in results]
    return [
        own | {"code": code or "", "player": player}
        for own, code in zip(results, codes, strict=True)
    ]


@call
def add_backup(
    roster: RosterJson,
    backup: RosterJson,
    own_id: Literal["keep_id", "adopt_and_keep_alias", "adopt_and_forget"],
) -> RosterJson:
    """`own_id` says whether the device adopts the backup's id, and what becomes of its own."""
    known, other = read_roster(roster), read_roster(backup)
    absorb(known, other)
    if own_id != "keep_id":
        known.sign_as(other.me)
    if own_id == "adopt_and_forget" and roster["me"] not in other.friends:
        known.friends.pop(roster["me"], None)
    return known.to_json()


@call
def undo(roster: RosterJson, before: RosterJson, after: RosterJson) -> RosterJson:
    """Takes back the change from `before` to `after`, and keeps what has happened since."""
    known = read_roster(roster)
    apply_difference(known, read_roster(after), read_roster(before))
    return known.to_json()


@call
def migrate(roster: RosterJson | None, text: str, earlier_text: str | None) -> RosterJson:
    """Takes in the roster that the first release keeps in localStorage, or what is new in it."""
    theirs = _from_text(text)
    if roster is None:
        return theirs.to_json()
    known = read_roster(roster)
    if earlier_text is None:
        absorb(known, theirs)
    else:
        apply_difference(known, _from_text(earlier_text), theirs)
    return known.to_json()


def _from_text(text: str) -> Roster:
    return read_roster({"friends": [], **load_object(text, "the roster")})
