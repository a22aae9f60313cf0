"""What may be taken from the links of a chat, besides their results."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.core.dates import day_number
from diceoclock.league.hearsay import statements_of
from diceoclock.league.results import device_of
from diceoclock.league.roster import Roster
from diceoclock.league.statements import Statement, statement
from diceoclock.sharing.chat import ChatReader, Link
from diceoclock.sharing.postscript import TableMark

# A link that brings more new people than this needs the reader's consent.
MOST_NEW_PEOPLE = 50


class Links(TypedDict):
    statements: Sequence[Statement]
    # The groups to which the links were posted, the latest last.
    groups: Sequence[int]
    # The devices that sent a link with no codes.
    inviters: Sequence[int]
    # Whether a link was posted from a table.
    tabled: bool
    # What the latest such link says of its table. None if its end was lost.
    table: TableMark | None
    # The codes that are dated after tomorrow.
    too_early: Sequence[str]
    # Other people's codes that stand only in links of somebody who was removed.
    unwanted: Sequence[str]
    # The devices that sent a link: those of removed people, and those that made it for themselves.
    removed: Sequence[int]
    carried: Sequence[int]
    # The most new people in one link, if that needs consent. Otherwise 0.
    crowd: int


def links_of(reader: ChatReader, roster: Roster, today: str, at: int) -> Links:
    """The statements get times from `at` on, in the order of the chat."""
    senders = {code: device_of(own.player, own.nickname) for code, own in reader.senders.items()}
    tomorrow = day_number(today) + 1
    too_early = {
        code for code, own in reader.senders.items() if own.date and day_number(own.date) > tomorrow
    }
    links = reader.links
    removed = {own for own in map(_sender, links) if own is not None and not roster.shown(own)}
    heeded = [link for link in links if _sender(link) not in removed]
    wanted = {code for link in heeded for code in link.codes}
    friends = {roster.me, *roster.friends()}
    people = ({roster.person(senders[c]) for c in set(link.codes) - too_early} for link in heeded)
    crowd = max((len(own - friends) for own in people), default=0)
    timely = [link for link in heeded if not link.codes or set(link.codes) - too_early]
    said = [link.postscript for link in timely if link.postscript]
    statements = (
        own
        for n, link in enumerate(timely)
        if link.postscript
        for own in statements_of(link.postscript, at + n, map(senders.__getitem__, link.codes))
    )
    invitations = {own.sender: own.inviter for own in said if own.inviter is not None}
    inviters = [own for own in invitations if own is not None]
    # An inviter may have sent no result here, and so has no other way to a name.
    introductions = [
        statement("nickname", at, [device], nickname)
        for device in inviters
        if (nickname := invitations[device]) and roster.person(device) not in friends
    ]
    return {
        # The player's own link tells them nothing of people.
        "statements": [own for own in statements if own.get("by") != roster.me] + introductions,
        "groups": [own.group.id for own in said if own.group],
        "inviters": inviters,
        "tabled": reader.has_packs or any(own.group for own in said),
        "table": next((own.table for own in reversed(said) if own.table), None),
        "too_early": sorted(too_early),
        "unwanted": [c for c, own in senders.items() if c not in wanted and roster.shown(own)],
        "removed": sorted(removed),
        "carried": [own.sender for own in said if own.carried and own.sender is not None],
        "crowd": crowd if crowd > MOST_NEW_PEOPLE else 0,
    }


def _sender(link: Link) -> int | None:
    return link.postscript.sender if link.postscript else None
