"""Works out the groups from the statements. docs/rules.md has the main rules.

A group has a random id, so two of one name never mix. Its name has at most 24 characters. It stays
while any post of it does. One made from a paste goes with that paste, unless it was changed since
or its people have sent more. A player's own day or daily is posted with no friend and no group.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.league.roster import Device, Group, Roster, RosterJson
from diceoclock.league.statements import Statement

# For a name of which nothing can be printed.
_NAMELESS = "…"


def groups_of(said: Sequence[Statement], devices: Mapping[int, Device], me: int) -> list[Group]:
    """`said` are the statements in force, in order."""
    by_group: dict[int, list[Statement]] = {}
    for own in said:
        sender = devices.get(own.get("by", -1))
        if "group" in own and not (sender and sender["removed"]):
            by_group.setdefault(own["group"], []).append(own)
    # These can change a group's people without naming the group.
    unnamed = ("remove", "split", "undo")
    parted = max((own["at"] for own in said if own["kind"] in unnamed), default=0)
    groups = [
        group
        for number, about in by_group.items()
        for group in _group(number, about, parted, devices, me)
    ]
    return sorted(groups, key=lambda own: (own["name"].casefold(), own["id"]))


def group_of_links(
    roster: RosterJson, named: Sequence[int], devices: Sequence[int], tabled: bool
) -> int | None:
    """The group that links belong to, which then goes on show. With None the choice stays as it is.

    It is the last of the groups that they name, or else the one with the most of their results'
    `devices`. Of equals it is the one on show, to which `roster` is narrowed.
    """
    groups = {own["id"]: own for own in roster["groups"]}
    if named and named[-1] in groups:
        return named[-1]
    everyone = Roster({**roster, "only": None})
    senders = set(map(everyone.person, filter(everyone.shown, devices))) - {everyone.me}
    shared = {number: len(senders & set(own["people"])) for number, own in groups.items()}
    # A table with an outsider in it is some other group's.
    fitting = [own for own, n in shared.items() if n and (n == len(senders) or not tabled)]
    return max(fitting, key=lambda own: (shared[own], own == roster.get("only")), default=None)


def _group(
    number: int, about: Sequence[Statement], parted: int, devices: Mapping[int, Device], me: int
) -> Iterator[Group]:
    """Nothing for a group that was deleted, or whose links were all taken back."""
    kinds = {own["kind"] for own in about}
    if "disband" in kinds or not kinds & {"found", "listed"}:
        return
    words = [own for own in about if own["kind"] == "listed"]
    founders = [own for own in words if own["founder"]]
    is_ours = "found" in kinds
    editions = [own["as_of"] for own in (founders if founders or is_ours else words)]
    if is_ours:
        editions += [own["at"] for own in about if own["kind"] in ("title", "join", "leave")]
        editions += [parted] * (parted > about[0]["at"])
    as_of = max(editions, default=0)
    # The founder needs no editions, since their own word says who has left.
    current = [own for own in words if own["as_of"] >= as_of or is_ours]
    names = [
        *(text for _, text in sorted((own["founder"], own["text"]) for own in current)),
        *(clean_name(own["text"]) for own in about if own["kind"] in ("found", "title")),
    ]

    def people(said: Iterable[Statement]) -> set[int]:
        named = {device for own in said for device in own["devices"]}
        known = [devices[own] for own in named & devices.keys()]
        return {own["person"] for own in known if not own["removed"]} | (named - devices.keys())

    # No member's link brings back somebody whom the founder has taken out.
    taken_out = people(founders) - people(own for own in current if own["founder"])
    members = people(current) - taken_out
    for own in about:
        if own["kind"] in ("found", "join"):
            members |= people([own])
        elif own["kind"] == "leave":
            members -= people([own])
    yield {
        "id": number,
        "name": next(filter(None, reversed(names)), _NAMELESS)[:NAME_LIMIT],
        "people": sorted(members - {me}),
        "founder": is_ours,
        "as_of": as_of,
    }
