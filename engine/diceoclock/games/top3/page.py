"""What the build takes from TOP 3 for the page. It is not in the wheel."""

from itertools import zip_longest
from typing import Literal, TypedDict, cast

from diceoclock.core.page import Page
from diceoclock.games.top3 import attempt, bots
from diceoclock.games.top3.events import Event
from diceoclock.games.top3.graph import attempt_graph
from diceoclock.games.top3.ideas import Habit, Idea
from diceoclock.games.top3.match import ATTEMPTS_IN_A_GAME, DAILY_ATTEMPTS
from diceoclock.games.top3.moves import CHOICES
from diceoclock.games.top3.prospects import mean_points
from diceoclock.games.top3.reasons import Reason
from diceoclock.games.top3.script import SCRIPT
from diceoclock.games.top3.solver import expected_points
from diceoclock.games.top3.story import AwardKind
from diceoclock.games.top3.view import Top3View


class Types(TypedDict):
    view: Top3View
    event: Event
    reason: Reason
    idea: Idea
    habit: Habit
    award: AwardKind


_NUMBERS = {
    "JOKER_COST": attempt.JOKER_COST,
    "FIRST_SCORING_DIE": attempt.FIRST_SCORING_DIE,
    "JOKER_GAP": bots.JOKER_GAP,
    "GAME_ATTEMPTS": ATTEMPTS_IN_A_GAME,
    "DAILY_ATTEMPTS": DAILY_ATTEMPTS,
}

_EXAMPLES = {
    "one": ("top3", "4,4,5,6,6 keep4 1,2,3,4"),
    "two": ("top3", "2,3,3,5,6 keep2 1,1,2,6 keep6"),
    "three": ("top3", "1,2,4,4,6 keep1 3,3,5,6 keep3 2,5,5 keep5 1,4"),
    "four": ("top3", "1,2,4,4,6 keep1 2,3,5,6 keep2 1,4,5 keep4 3,6 keep6"),
    "five": ("top3", "1,2,4,4,6 keep1 2,3,5,6 keep2 1,3,5 keep3 2,5 keep5 6 keep6"),
    "rescue": ("top3-joker", "1,2,4,4,6/5 keep1 3,3,5,6 keep3 1,2,2 joker 2,6 keep6"),
    "lower": ("top3-joker", "3,4,4,5,6/1 joker 2,3,5,6 keep2 1,4,5 keep4 2,3"),
}
_ROLLS_IN_PYTHON = f"""\
for attempt in range(1, {DAILY_ATTEMPTS + 1}):
    dice = faces(f"SEED/{{attempt}}", {attempt.SIDES})
    print(*(list(islice(dice, n)) for n in {(1, *range(attempt.DICE, 0, -1))}))"""


class Choice(TypedDict):
    kind: Literal["keep", "joker", "end"]
    face: int


class Thumbs(TypedDict):
    """The mean points of someone who follows each rule of thumb."""

    lowest: float
    rescue: float
    joker_first: float


class ExampleRoll(TypedDict):
    faces: list[int]
    # The place of the die that was kept, or that the joker replaced, and the move that did it.
    place: int | None
    move: str | None
    joker: int | None


class Lessons(TypedDict):
    """Means are rounded as they are printed, since the page subtracts them."""

    best: float
    thumbs: Thumbs
    # The points that one attempt can score.
    most: int
    least: int
    least_with_joker: int
    # Every decision, parsed, by its text. The page never takes a move's text apart.
    choices: dict[str, Choice]
    # By example.
    rolls: dict[str, list[ExampleRoll]]


def _possible_points(with_joker: bool) -> list[int]:
    graph = attempt_graph(with_joker)
    return graph.endings([graph.slot(attempt.FRESH_ATTEMPT)])


def _example_rolls(moves: str) -> list[ExampleRoll]:
    """The examples' rolls are written in rising order, and the first ends in the joker's face."""
    words = moves.split()
    joker = words[0].partition("/")[2]
    rolls: list[ExampleRoll] = []
    for roll, move in zip_longest(words[::2], words[1::2]):
        faces = list(map(int, roll.partition("/")[0].split(",")))
        by_joker = move == "joker"
        place = None if move is None else 0 if by_joker else faces.index(CHOICES[move].face)
        used = int(joker) if by_joker else None
        rolls.append({"faces": faces, "place": place, "move": move, "joker": used})
    return rolls


def _lessons() -> Lessons:
    means = {name: round(expected_points(True, rule), 2) for name, rule in bots.THUMBS.items()}
    return {
        "best": round(mean_points(with_joker=True), 2),
        "thumbs": cast(Thumbs, means),
        "most": max(_possible_points(with_joker=False)),
        "least": min(_possible_points(with_joker=False)),
        "least_with_joker": min(_possible_points(with_joker=True)),
        "choices": {text: {"kind": c.kind, "face": c.face} for text, c in CHOICES.items()},
        "rolls": {name: _example_rolls(moves) for name, (_, moves) in _EXAMPLES.items()},
    }


PAGE = Page(Types, _NUMBERS, SCRIPT, _EXAMPLES, _lessons, _ROLLS_IN_PYTHON)
