"""Who is who: the player's own id, and the friends' names, merges and removals."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from diceoclock.core.errors import Damaged, DiceOClockError, quoted
from diceoclock.core.fields import Json, as_object, optional, required
from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.sharing.code import PLAYER_IDS


@dataclass
class Friend:
    """`nickname` is theirs, `name` is the player's choice, `same_as` joins two devices."""

    nickname: str = ""
    name: str = ""
    same_as: int | None = None
    removed: bool = False


@dataclass
class Roster:
    me: int
    friends: dict[int, Friend] = field(default_factory=dict)

    def person(self, player: int) -> int:
        """The id that a device's results count for."""
        friend = self.friends.get(player)
        return player if friend is None or friend.same_as is None else friend.same_as

    def devices(self, person: int) -> list[int]:
        return [person, *(p for p, friend in self.friends.items() if friend.same_as == person)]

    def shown(self, player: int) -> bool:
        friend = self.friends.get(self.person(player))
        return friend is None or not friend.removed

    def describe(self, person: int) -> Json:
        friend = self.friends.get(person, Friend())
        return {"player": person, "name": friend.name or friend.nickname, "me": person == self.me}

    def listing(self) -> list[Json]:
        return [
            self.describe(player) | {"removed": friend.removed, "devices": self.devices(player)}
            for player, friend in self.friends.items()
            if friend.same_as is None
        ]

    def meet(self, results: Iterable[Json]) -> None:
        """Notes the senders of new results, each under their latest nickname."""
        for result in results:
            if result["player"] != self.me:
                friend = self.friends.setdefault(result["player"], Friend())
                friend.nickname = result["nickname"] or friend.nickname

    def rename(self, player: int, name: str) -> None:
        self._friend(player).name = clean_name(name)[:NAME_LIMIT]

    def set_removed(self, player: int, removed: bool) -> None:
        self._friend(player).removed = removed

    def merge(self, player: int, into: int) -> None:
        into = self.person(into)
        if self.person(player) != into:
            for device in self.devices(self.person(player)):
                self._friend(device).same_as = into

    def claim(self, player: int, adopt: bool) -> None:
        """Counts a device's results as the player's own. With `adopt`, its id becomes theirs."""
        if player != self.me:
            self.friends.setdefault(player, Friend())
            self.merge(player, self.me)
        if adopt and player != self.me:
            del self.friends[player]
            for device in self.devices(self.me)[1:]:
                self.friends[device].same_as = player
            self.me = player

    def absorb(self, other: "Roster", adopt: bool) -> None:
        """Adds what another copy of the player's roster knows, and overwrites nothing."""
        self.claim(other.me, adopt)
        new = [p for p in other.friends if p not in self.friends and p != self.me]
        for player in new:
            friend = other.friends[player]
            self.friends[player] = Friend(friend.nickname, friend.name, None, friend.removed)
        for player in new:
            self.merge(player, other.person(player))

    def _friend(self, player: int) -> Friend:
        if player not in self.friends:
            raise DiceOClockError(f"there is no friend with the id {player}")
        return self.friends[player]

    def to_json(self) -> Json:
        friends = [{"player": player} | vars(friend) for player, friend in self.friends.items()]
        return {"me": self.me, "friends": friends}


def read_roster(source: Json) -> Roster:
    roster = Roster(_player_id(required(source, "me", int)))
    for item in required(source, "friends", list):
        entry = as_object(item, "a friend")
        roster.friends[_player_id(required(entry, "player", int))] = Friend(
            nickname=clean_name(required(entry, "nickname", str))[:NAME_LIMIT],
            name=clean_name(required(entry, "name", str))[:NAME_LIMIT],
            same_as=optional(entry, "same_as", int),
            removed=required(entry, "removed", bool),
        )
    people = {roster.me, *(p for p, friend in roster.friends.items() if friend.same_as is None)}
    if roster.me in roster.friends or not people.issuperset(map(roster.person, roster.friends)):
        raise Damaged("the friends are merged in a circle, or into nobody")
    return roster


def _player_id(number: int) -> int:
    if not 0 <= number < PLAYER_IDS:
        raise Damaged(f"{quoted(number)} is not a player's id")
    return number
