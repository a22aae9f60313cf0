"""What a link says of the people whose results it holds, so that its reader counts them alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from diceoclock.league.roster import Roster, Word
from diceoclock.sharing.postscript import Relayed, Someone


class Introductions:
    """A merge that was only heard is passed on as its teller's word, and not as the player's.

    The teller's correction then outranks it on every device, by whichever way it arrives.
    """

    def __init__(self, roster: Roster, words: Iterable[Word], animal: str) -> None:
        self._roster = roster
        self._animal = animal
        # By friend.
        self._words: dict[int, list[Word]] = defaultdict(list)
        for word in words:
            person, *others = {roster.person(device) for device in word["devices"]}
            if not others and person != roster.me:
                self._words[person].append(word)

    def of(self, devices: Iterable[int]) -> tuple[list[Someone], list[Relayed]]:
        """The player comes first."""
        roster = self._roster
        posted = {roster.me: {roster.me}}
        for device in devices:
            posted.setdefault(roster.person(device), set()).add(device)
        people = [own for person in posted for own in self._own_words(person, posted[person])]
        relayed = [
            Relayed(word["by"], word["as_of"], Someone(word["devices"], word["animal"]))
            for person in posted
            for word in self._words[person]
            if roster.shown(word["by"])
        ]
        return people, relayed

    def _own_words(self, person: int, posted: set[int]) -> Iterator[Someone]:
        roster = self._roster
        animal = self._animal if person == roster.me else roster.describe(person)["animal"]
        # A link names only so many, so those that it needs go first.
        devices = sorted(
            roster.devices(person),
            key=lambda own: own["device"] != person and own["device"] not in posted,
        )
        # Somebody outside the group is not named, so the player vouches for what they have said.
        whole = person == roster.me or self._is_told_by_outsider(self._words[person])
        parts: dict[int, list[int]] = defaultdict(list)
        for own in devices:
            parts[person if whole else own["said_person"]].append(own["device"])
        return (Someone(own, animal) for own in parts.values() if posted.intersection(own))

    def _is_told_by_outsider(self, words: Sequence[Word]) -> bool:
        return any(len(own["devices"]) > 1 and not self._roster.shown(own["by"]) for own in words)
