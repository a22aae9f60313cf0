"""Brings what another copy of the player's roster knows into this one."""

from diceoclock.league.roster import Device, Roster


def absorb(roster: Roster, other: Roster) -> None:
    """Adds a backup's devices, names, merges and removals. A name or merge made here stays."""
    roster.claim(other.me)
    for player, theirs in other.friends.items():
        if player != roster.me:
            ours = roster.friends.setdefault(player, Device())
            ours.nickname = ours.nickname or theirs.nickname
            ours.name = ours.name or theirs.name
            ours.removed = ours.removed or theirs.removed
            ours.animal = ours.animal or theirs.animal
            ours.apart = ours.apart or theirs.apart
    for player, theirs in other.friends.items():
        if theirs.same_as is not None and player != roster.me and roster.person(player) == player:
            roster.merge(player, theirs.same_as)


def apply_difference(roster: Roster, before: Roster, after: Roster) -> None:
    """Repeats the changes that led from one copy to another, and leaves all else as it is.

    With the two copies swapped, it undoes those changes.
    """
    if roster.me == before.me:
        roster.sign_as(after.me)
    known_before = {before.me, *before.friends}
    gone = known_before - {after.me, *after.friends}
    moved = [
        player
        for player in after.friends
        if player != roster.me
        and (player not in known_before or _owner(before, player) != _owner(after, player))
    ]
    for player in moved:
        roster.friends.setdefault(player, Device())
        # A device that is new in that copy may be known here, and then keeps its person.
        if player in known_before:
            roster.split(player)
    for player in gone & roster.friends.keys():
        roster.split(player)
        del roster.friends[player]
    for player in moved:
        person = after.person(player)
        if person in (roster.me, *roster.friends) and roster.person(player) == player:
            roster.merge(player, person)
    for player in after.friends.keys() & roster.friends.keys():
        old, new = before.friends.get(player, Device()), after.friends[player]
        for name in ("nickname", "name", "removed", "animal", "apart"):
            if getattr(old, name) != getattr(new, name):
                setattr(roster.friends[player], name, getattr(new, name))


def _owner(roster: Roster, player: int) -> int | None:
    """A device's person, or None for the player, whose id may differ between copies."""
    person = roster.person(player)
    return None if person == roster.me else person
