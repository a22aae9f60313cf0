"""What a game must offer so that saving, sharing, bots and the review work for it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, Self, TypeVar, cast

from diceoclock.core.contract import Event, Outcome, Reason, Result, Rolled, View
from diceoclock.core.departures import is_departure, leavers_of
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.setup import Format, Setup

# A move needs none of it, so the page starts without it.
if TYPE_CHECKING:
    from diceoclock.core.feats import Story
    from diceoclock.core.scorekeeping import Scorekeeping

ROLL = "roll"
NO_DICE = "a position has no dice: write the faces, or let a seeded game play it"


class Position(Protocol):
    """A game between two moves. It never changes, and it does not know the seed."""

    @property
    def to_move(self) -> int | None:
        """The seat to move, from 0, or None once the game is over."""

    @property
    def winner(self) -> int | None:
        """None until the game is over, and in a draw."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move did. Each has a `type` and a `seat`; a `rolled` has `faces`."""

    def legal(self) -> tuple[str, ...]:
        """The moves open now, with `roll` standing for any roll."""

    def play(self, move: str) -> Self:
        """The position after a decision or a written roll. Raises a `MoveError`."""

    def outcomes(self) -> Sequence[tuple[str, float]]:
        """Every written roll with its probability, where `roll` is legal."""

    def draw(self, seed: str) -> str:
        """The written roll that a seed gives here."""

    def result(self, seat: int) -> Result:
        """A seat's result as named numbers, the variant's `measure` first."""

    def report(self) -> Mapping[str, object]:
        """The game's own fields of `replay --json`."""

    def view(self) -> View:
        """All that a front end needs to draw the position without knowing a rule."""


P = TypeVar("P", bound=Position)
P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Strategy(Protocol[P_contra]):
    """Best play. Solo values are in the variant's measure; others are chances to win."""

    def values(self, position: P_contra) -> dict[str, float]:
        """What each legal move is worth to the mover."""

    def worth(self, position: P_contra, end: P_contra) -> tuple[float, ...]:
        """Each seat's expected final result, in a game that came to `end`."""

    def exact(self, position: P_contra) -> bool:
        """Whether the values are solved rather than estimated."""

    def reason(self, position: P_contra, best: str, other: str) -> Reason | None:
        """Why the best move beats another: a `type` and its sentence's numbers, if one fits."""


class Yardstick(NamedTuple):
    """What a solo game's skill and luck are measured against."""

    # Decisions that cost this much halve the skill.
    halving_cost: float
    # How often best play ends on each whole result, from 0.
    chances: Sequence[float]


class Grading(Protocol[P_contra]):
    """What a game provides so that its solo results get skill and luck."""

    def yardstick(self, start: P_contra, end: P_contra) -> Yardstick | None:
        """None for a game that gets no skill and luck."""

    def warm_up(self, start: P_contra) -> Iterable[Callable[[], object]]:
        """Short tasks that fill the caches, for the page to run before the first review."""


class Racing(Protocol[P_contra]):
    """What a game provides so that ghosts can be shown beside a solo game."""

    def progress(self, position: P_contra) -> tuple[int, int]:
        """The turns finished, and the dice used so far if all turns share one row of dice."""

    def best_case(self, position: P_contra) -> Result:
        """No finish from here is better than this."""

    def finishes(self, position: P_contra) -> Iterable[tuple[int, Result]]:
        """The results within one step, the worst first, each with the face or points needed."""


class Stories(Protocol[P_contra]):
    """What a game provides so that the result of a party has a chart and awards."""

    def story(self, steps: Iterable[tuple[P_contra, str, P_contra]]) -> "Story":
        """From all the steps of a finished game."""


class Teaching(NamedTuple):
    """How an idea is practised."""

    players: int
    # The kinds of best move to draw from, so that one answer is not always right.
    answers: tuple[str, ...]
    # The moves that lead to its lesson's position, in a match of one attempt if it has any.
    example: str
    # For an answer that is never right in this idea, the idea that its positions come from.
    borrowed: Mapping[str, str] = {}


class Ideas(Protocol[P_contra]):
    """What a game provides so that mistakes can be sorted, and positions found to practise."""

    @property
    def IDEAS(self) -> Mapping[str, Teaching]: ...

    def idea(self, position: P_contra, best: str, other: str) -> str:
        """What the choice between two moves is about."""

    def habit(self, position: P_contra, best: str, played: str) -> str:
        """The kind of mistake, such as `stopping_early`. It starts with the idea's name."""

    def tell(self, habit: str) -> str:
        """In English, such as "stops too soon"."""

    def answer(self, position: P_contra, move: str) -> str:
        """A move's kind, such as the lowest die."""

    def stage(self, position: P_contra) -> int:
        """Which part of the game or the turn this is. Near numbers stand for like parts."""

    def choice(self, position: P_contra, best: str, other: str) -> tuple[int, ...]:
        """The numbers that a player weighs. They do not tell which of the two moves is best."""

    def obvious(self, position: P_contra, best: str, other: str) -> bool:
        """Whether the screen already shows the answer, so that it is no puzzle."""

    def between_turns(self, position: P_contra) -> bool: ...

    def promising(self, start: P_contra, about: str) -> bool:
        """Whether a turn from here is worth searching for an idea."""


class Wording(Protocol[P_contra]):
    """The game as plain text, for the terminal and for chats."""

    def picture(self, position: P_contra) -> str:
        """The dial, the row or whatever the mover looks at."""

    def tell(self, event: Event) -> str:
        """One English sentence for an event or a reason."""

    def mark(self, position: P_contra) -> str:
        """The emoji for the turn that the last move ended, or nothing."""


class FormatRules(NamedTuple):
    default: int
    limit: int


@dataclass(frozen=True)
class Variant(Generic[P]):
    """One way to play a game. `number` stands for it in share codes, and never changes."""

    name: str
    game: str
    # None for a variant of a collection, which share codes name by its `place`.
    number: int | None
    sides: int
    measure: str
    lower_is_better: bool
    start: Callable[[Setup], P]
    # None for a game that is not solved. It then has no Watchmaker, hints or review.
    strategy: Strategy[P] | None
    wording: Wording[P]
    roll_off_dice: int = 1
    # The first format is the default, and the only one in which a solo game can be the best.
    formats: Mapping[str, FormatRules] = field(default_factory=dict)
    # The format that a table of two or more is offered first.
    table_format: str | None = None
    max_head_start: int = 0
    # Gives the bot with a name, such as `steady`, or None if the variant has no such bot.
    simple_bot: Callable[[str], Callable[[P], str] | None] = lambda name: None
    # Whether real-dice entries say enough about the rolls for a review.
    reviews_real_dice: bool = True
    # None for a game whose solo results get no skill and luck.
    grading: Grading[P] | None = None
    # By seat, in a match that is decided by games and not by the scores.
    games_won: Callable[[P], Sequence[int] | None] = lambda position: None
    # For the terminal: the game's English name, and its bots besides the three levels.
    title: str = ""
    bot_help: str = ""
    racing: Racing[P] | None = None
    # Results that have this number are ranked by it first, fewer being better.
    fewest_first: str | None = None
    ideas: Ideas[P] | None = None
    # A solo position with only what bears on the moves to come, and how much of `measure` that
    # leaves out. It must be hashable. Games that reach an equal one then share their replay.
    without_past: Callable[[P], tuple[P, int]] | None = None
    # For one of many variants named `COLLECTION-NAME`, which lists and menus do not spell out.
    collection: str | None = None
    # Its place in the catalogue, from 0, which stands for it in share codes. It never changes.
    place: int | None = None
    # Whether players may join, leave and hand a seat to a bot. Its positions are then `Seated`.
    open_table: bool = False
    # None for a game whose turns with real dice cannot be corrected.
    scorekeeping: "Scorekeeping[P] | None" = None
    stories: Stories[P] | None = None

    @property
    def solved(self) -> Strategy[P]:
        """The strategy, for work that cannot be done without one."""
        if self.strategy is None:
            raise DiceOClockError(f"{self.name} is not solved, so it has no advice or review")
        return self.strategy

    @property
    def taught(self) -> Ideas[P]:
        """The ideas, for work that cannot be done without them."""
        if self.ideas is None:
            raise DiceOClockError(f"{self.name} has no ideas to practise")
        return self.ideas

    def direction(self, position: P) -> int:
        """1 where a higher value is better, and -1 where a lower one is."""
        return -1 if self.lower_is_better and len(position.scores) == 1 else 1

    @property
    def default_format(self) -> Format | None:
        return next((Format(kind, rules.default) for kind, rules in self.formats.items()), None)

    def offered_format(self, players: int) -> Format | None:
        """The format that a new game starts on until the players choose another."""
        if players > 1 and self.table_format:
            return Format(self.table_format, self.formats[self.table_format].default)
        return self.default_format

    def head_to_head(self, end: P, seat: int, other: int) -> Outcome:
        """How a seat fared against one other, whoever won the game."""
        scores = self.games_won(end) or end.scores
        mine, theirs = ((end.winner == own, scores[own]) for own in (seat, other))
        return "won" if mine > theirs else "lost" if mine < theirs else "drawn"

    def criteria(self, result: Mapping[str, int]) -> tuple[str, ...]:
        """The numbers of a solo result, in the order in which they decide."""
        return _ordered(tuple(result), (self.fewest_first, self.measure))

    def rank(self, result: Mapping[str, int]) -> tuple[int, ...]:
        """Sorts solo results, the best first."""
        sign = 1 if self.lower_is_better else -1
        fewest = self.fewest_first
        return tuple([result[n] * (1 if n == fewest else sign) for n in self.criteria(result)])

    def compare(self, mine: Result, theirs: Result) -> Outcome:
        """How one solo result fares against another."""
        first, second = self.rank(mine), self.rank(theirs)
        return "won" if first < second else "lost" if first > second else "drawn"


AnyVariant = Variant[Any]


@lru_cache(maxsize=32)
def _ordered(names: tuple[str, ...], leading: tuple[str | None, ...]) -> tuple[str, ...]:
    first = [name for name in leading if name and name in names]
    return (*first, *sorted(set(names) - set(first)))


def last_roll(position: Position) -> Rolled | None:
    """The roll that led to a position, if its last move was one."""
    for event in position.events:
        if event["type"] == "rolled":
            return cast(Rolled, event)
    return None


def move_name(before: Position, written: str) -> str:
    """A written move as `legal` names it: any roll is `roll`. A departure keeps its text."""
    return written if written in before.legal() or is_departure(written) else ROLL


def drawing(
    position: P, picture: Callable[[P], str], name: Callable[[int], str] = "Player {}".format
) -> str:
    """A position as the terminal shows it. `name` takes a seat's number, from 1."""
    scores = "   ".join(
        f"{'> ' * (seat == position.to_move)}{name(seat + 1)}: {score}"
        + " (left)" * (seat in leavers_of(position))
        for seat, score in enumerate(position.scores)
    )
    if position.to_move is not None:
        return f"{scores}\n{picture(position)}"
    if len(position.scores) == 1:
        return f"Finished: {result_text(position.result(0))}."
    winner = position.winner
    return f"{scores}\n" + ("A draw." if winner is None else f"{name(winner + 1)} wins.")


def result_text(result: Result) -> str:
    return ", ".join(
        f"{number} {name.removesuffix('s') if number == 1 else name}"
        for name, number in result.items()
    )
