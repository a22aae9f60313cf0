"""Everything that is settled before the first move."""

from dataclasses import dataclass, field

from diceoclock.core.errors import BadSetup, quoted, seed_text, wrong_type
from diceoclock.core.names import NAME_LIMIT, clean_name

MAX_PLAYERS = 8


@dataclass(frozen=True)
class Seat:
    """A place at the table. `bot` names a level, and `head_start` is a house rule."""

    name: str = ""
    bot: str | None = None
    head_start: int = 0
    # Only the page knows the animals. One does not make it another seat, or another game.
    animal: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if len(self.animal) > NAME_LIMIT:
            raise BadSetup(f"there is no animal {quoted(self.animal)}")
        if len(self.name) > NAME_LIMIT:
            raise BadSetup(f"a name has at most {NAME_LIMIT} characters: {quoted(self.name)}")
        object.__setattr__(self, "name", clean_name(self.name))


@dataclass(frozen=True)
class Format:
    """When a match ends, such as after 5 `attempts`."""

    kind: str
    length: int


@dataclass(frozen=True)
class Setup:
    """With a seed the dice come from it. Without one, each roll is written out as a move.

    `real_dice` marks a scorekeeper's game, in which a variant may take shorter entries.
    """

    variant: str
    seats: tuple[Seat, ...] = (Seat(),)
    format: Format | None = None
    seed: str | None = None
    real_dice: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.variant, str):
            raise wrong_type("a variant", "a name such as 'clock'", self.variant)
        seats = self.seats
        if not (isinstance(seats, tuple | list) and all(isinstance(s, Seat) for s in seats)):
            raise wrong_type("seats", "those of another setup; new_game takes a number", seats)
        if not isinstance(self.format, Format | None):
            raise wrong_type("a format", "that of another setup; new_game takes one", self.format)
        check_player_count(len(seats))
        if self.seed is None:
            return
        object.__setattr__(self, "seed", seed_text(self.seed))
        if self.real_dice:
            raise BadSetup("a game with real dice has no seed")
        if not self.seed.isprintable():
            raise BadSetup(f"a seed is printable text, not {quoted(self.seed)}")

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [place for place, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def own_seat(self) -> int | None:
        """The seat of the device's owner. With several people at the table it is not known."""
        return self.people[0] if len(self.people) == 1 else None


def check_player_count(players: int) -> None:
    if not 1 <= players <= MAX_PLAYERS:
        raise BadSetup(f"a game has 1 to {MAX_PLAYERS} players, not {players}")
