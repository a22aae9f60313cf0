"""Works out the groups from the statements. docs/rules.md has the rules."""

from collections.abc import Iterator, Mapping, Sequence

from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.league.roster import Device, Group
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
    # Either can take somebody out of a group without naming the group.
    parted = max((own["at"] for own in said if own["kind"] in ("remove", "split")), default=0)
    groups = [
        group
        for number, about in by_group.items()
        for group in _group(number, about, parted, devices, me)
    ]
    return sorted(groups, key=lambda own: (own["name"].casefold(), own["id"]))


def _group(
    number: int, about: Sequence[Statement], parted: int, devices: Mapping[int, Device], me: int
) -> Iterator[Group]:
    """Nothing for a group that was deleted, or whose links were all taken back."""
    kinds = {own["kind"] for own in about}
    if "disband" in kinds or not kinds & {"found", "listed"}:
        return
    words = [own for own in about if own["kind"] == "listed"]
    editions = [own["as_of"] for own in words]
    if "found" in kinds:
        editions += [own["at"] for own in about if own["kind"] in ("title", "leave")]
        editions += [parted] * (parted > about[0]["at"])
    as_of = max(editions, default=0)
    # Links of one edition only add people, so the order in which they come does not matter.
    # The founder needs no editions, since their own word says who has left.
    words = [own for own in words if own["as_of"] == as_of or "found" in kinds]
    names = [
        *(text for _, text in sorted((own["founder"], own["text"]) for own in words)),
        *(clean_name(own["text"]) for own in about if own["kind"] in ("found", "title")),
    ]
    is_in: dict[int, bool] = {}
    for own in [*words, *(own for own in about if own["kind"] in ("found", "join", "leave"))]:
        for device in own["devices"]:
            known = devices.get(device)
            if not (known and known["removed"]):
                is_in[known["person"] if known else device] = own["kind"] != "leave"
    yield {
        "id": number,
        "name": next(filter(None, reversed(names)), _NAMELESS)[:NAME_LIMIT],
        "people": sorted(person for person, inside in is_in.items() if inside and person != me),
        "founder": "found" in kinds,
        "as_of": as_of,
    }
