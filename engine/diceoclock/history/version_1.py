"""Turns version 1 of the backup and of the browser's storage into facts.

That version stored a list of friends in place of statements, a result beside each game of the
player's, and the days restored from codes as if they had been played.

The friends become statements, which anything said later outranks. An unnamed result that was
received when a game began is that game's, and only gives it its device. A daily that equals what an
own device's code restores is derived again.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress

from diceoclock.core.errors import DiceOClockError
from diceoclock.core.fields import Unchecked, as_object, load_object, optional, required
from diceoclock.core.names import NAME_LIMIT, clean_name
from diceoclock.history.copies import GameFact, restored_day, second_copy
from diceoclock.league.hearsay import leg
from diceoclock.league.results import ResultFact, device_of
from diceoclock.league.statements import Statement, read_device, statement
from diceoclock.play.record import CHALLENGE, SEED_DIGITS, read_record, read_series_mark
from diceoclock.sharing.code import read_label

_DAY_MS = 86_400_000


class Upgrade:
    """Is told the profile, then the games and then the results, which is their order in a file."""

    def __init__(self, stored_here: bool) -> None:
        # Version 1 kept no times. All that is said later outranks it, and this device a backup.
        self._at = int(stored_here)
        self._said: list[Statement] = []
        self._own: set[int] = set()
        # By the start and the seed: each game's id and mode.
        self._begun: dict[tuple[int, str], tuple[str, object]] = {}
        self._starts: set[int] = set()
        self._noon_dates: set[str | None] = set()
        self._players: dict[str, int] = {}
        self._noon_results: list[ResultFact] = []
        self._last_received: dict[int, int] = defaultdict(int)
        # The id that signed the last game, for a profile that has lost its own.
        self.id: int | None = None
        self._last_start = 0

    def note_friends(self, me: int, friends: Sequence[object]) -> None:
        entries = [as_object(friend, "a friend") for friend in friends]
        # The id 0 stood for everyone at a terminal, under the latest nickname.
        ids = {
            read_device(own.get("player")): device_of(
                required(own, "player", int), _name(own, "nickname")
            )
            for own in entries
        }
        said = [statement("mine", self._at, [me])]
        for own in entries:
            device, at = [ids[required(own, "player", int)]], self._at
            person = None if own.get("same_as") is None else read_device(own["same_as"])
            if nickname := _name(own, "nickname"):
                said.append(statement("nickname", at, device, nickname))
            if name := _name(own, "name"):
                said.append(statement("name", at, device, name))
            if animal := (optional(own, "animal", str) or "")[:NAME_LIMIT]:
                said.append({**statement("heard", at, device, animal), "by": me, "as_of": 0})
            if own.get("apart"):
                said.append(statement("split", at, device))
            if person == me:
                said.append(statement("mine", at, device))
            elif person is not None:
                said.append(statement("same", at, [ids.get(person, person), *device]))
            elif required(own, "removed", bool):
                said.append(statement("remove", at, device))
        self._said += said
        self._own |= {own["devices"][0] for own in said if own["kind"] == "mine"}

    def note_game(self, game: GameFact) -> None:
        with suppress(DiceOClockError):
            fields = load_object(game["record"], "the record")
            started = required(fields, "started", int)
            seed = optional(required(fields, "setup", dict), "seed", str) or ""
            self._begun[started, seed] = game["id"], fields.get("mode")
            self._starts.add(started)
            if started % _DAY_MS == _DAY_MS // 2:
                self._noon_dates.add(optional(fields, "date", str))

    def keeps(self, result: ResultFact, entry: Unchecked) -> bool:
        """False for the result that finishing a game stored: unnamed, and dated by its start."""
        device, received = result["device"], result["received"]
        mark = read_series_mark(optional(entry, "series", dict))
        may_be_played = received in self._starts and not result["nickname"]
        seed = (read_label(result["code"]).setup.seed or "") if mark or may_be_played else ""
        if mark and mark["players"][1:]:
            self._said.append(leg(seed[:SEED_DIGITS], mark, self._at))
        if not may_be_played or (received, seed) not in self._begun:
            self._last_received[device] = max(self._last_received[device], received)
            if result["date"] in self._noon_dates:
                self._noon_results.append(result)
            return True
        name, mode = self._begun[received, seed]
        self._players[name] = device
        if received >= self._last_start:
            self.id, self._last_start = device, received
        if (mark or mode == CHALLENGE) and not entry.get("unsent"):
            self._said.append(statement("sent", self._at, text=seed[:SEED_DIGITS]))
        return False

    def played(self, games: Sequence[GameFact], me: int | None) -> list[GameFact]:
        """Without the restored days, and the copies of what they displaced. Both are derived."""
        own = (result for result in self._noon_results if result["device"] in {me, *self._own})
        restored = {day["record"] for day in map(restored_day, own) if day}
        copies = Counter(game["id"] for game in games)
        derived = set()
        for game in games:
            with suppress(DiceOClockError):
                if copies[game["id"]] > 1:
                    derived.add(second_copy(read_record(game["record"])).id)
        return [
            {**game, "device": self._players.get(game["id"], game["device"])}
            for game in games
            if game["id"] not in derived
            and (game["record"] not in restored or game["id"] in self._players)
        ]

    def statements(self, me: int | None) -> list[Statement]:
        """Version 1 counted every result of the player's devices."""
        own = {me, *self._own}
        agreed = [
            statement("agree", received, [device])
            for device, received in self._last_received.items()
            if device in own
        ]
        return self._said + agreed


def _name(source: Unchecked, field: str) -> str:
    return clean_name(required(source, field, str))[:NAME_LIMIT]
