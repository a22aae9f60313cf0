"""Endless positions for one idea, like those in which the player goes wrong.

Each is modelled on one of the player's latest mistakes, and the lesson's example on the costliest
of the latest game. It has that mistake's stage: as many dice kept in TOP 3, and the same dozen of
the score in Clock. The same choice never comes twice in a row. Those asked least come first, and
then those nearest to the mistake.

Stopping is never right in the last round, so that idea's practice also has stops near the target
before a rival has finished. A missed position waits until its answer is the one wanted.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, TypedDict

from diceoclock.analysis.advice import compared
from diceoclock.core.protocol import AnyVariant, Position
from diceoclock.core.setup import Seat, Setup
from diceoclock.play.bots import best_move
from diceoclock.puzzles.search import Path, Puzzle, Wanted, decisions, drawn, fits, turn_starts

# In the search's units. Lower than for the day's puzzles: some ideas never have a large margin.
_LEAST_MARGIN = 0.5
# No answer is right in more than three positions of five.
_MOST, _OF = 3, 5
# After so many games, a position from another stage will do: some answers are never right in one.
_GAMES_FOR_THE_STAGE = 5
_RECENT = 3


class Likeness(TypedDict):
    """What makes two decisions alike. `Ideas` describes each field."""

    answer: str
    stage: int
    choice: Sequence[int]
    obvious: bool


class _Found(NamedTuple):
    # From the stage that is wanted, how often its choice was asked, and from the choice wanted.
    distance: tuple[int, int, int]
    puzzle: Puzzle


def likeness(variant: AnyVariant, position: Position, played: str | None = None) -> Likeness:
    """Of the choice between the best move and the one played, or else the next best."""
    ideas, best = variant.ideas, best_move(variant, position)
    if ideas is None:
        return {"answer": best, "stage": 0, "choice": [], "obvious": False}
    other = compared(variant.solved.values(position), best, played)
    return {
        "answer": ideas.answer(position, best),
        "stage": ideas.stage(position),
        "choice": list(ideas.choice(position, best, other)),
        "obvious": ideas.obvious(position, best, other),
    }


def like_mistake(variant: AnyVariant, idea: str, position: Position, played: str) -> Likeness:
    """Its answer is one that the idea has, and never the kind of move that was played."""
    own, wrong = likeness(variant, position, played), variant.taught.answer(position, played)
    cures = [answer for answer in variant.taught.IDEAS[idea].answers if answer != wrong]
    return own if own["answer"] in cures else {**own, "answer": cures[0]}


def next_answer(
    answers: Sequence[str], mistake: Likeness | None, asked: Sequence[Likeness], seed: str
) -> str:
    """The answer that the mistake missed comes first, and then at least half of the time."""
    given = Counter(own["answer"] for own in asked)
    most = max(_MOST, (len(asked) + 1) * _MOST // _OF)
    allowed = [answer for answer in answers if given[answer] < most]
    cure = mistake["answer"] if mistake else None
    if cure not in allowed:
        return drawn(seed, allowed)
    if not asked or 2 * given[cure] < len(asked):
        return cure
    return drawn(seed, [cure, *allowed])


def repeats(own: Likeness, asked: Sequence[Likeness]) -> bool:
    return bool(asked) and own["choice"] == asked[-1]["choice"]


def to_practise(
    variant: AnyVariant,
    idea: str,
    answer: str,
    mistake: Likeness | None,
    asked: Sequence[Likeness],
    seed: str,
) -> Puzzle:
    """The position with this answer that is most like the mistake, of those that a search meets."""
    teaching = variant.taught.IDEAS[idea]
    about = teaching.borrowed.get(answer, idea)
    # Whoever has missed an obvious answer needs to practise it.
    obvious = bool(mistake and mistake["obvious"] and mistake["answer"] == answer)
    wanted = Wanted(about, answer, teaching.players, least_margin=_LEAST_MARGIN, obvious=obvious)
    setup = Setup(variant.name, (Seat(),) * wanted.players, variant.default_format)
    found: list[_Found] = []
    for game in count(1):
        dice, like = f"{seed}/{game}", mistake if game <= _GAMES_FOR_THE_STAGE else None
        for start in _starts(variant, setup, about, like, dice):
            found += [
                _Found(_distance(own, mistake, asked), Puzzle(setup, *path, ranked[0], idea))
                for path, ranked in decisions(variant, start, dice)
                if fits(variant, wanted, path[1], ranked)
                and not repeats(own := likeness(variant, path[1]), asked)
            ]
        at_the_stage = any(not own.distance[0] for own in found)
        if at_the_stage or (found and game >= _GAMES_FOR_THE_STAGE):
            break
    return min(found, key=lambda own: own.distance).puzzle


def _starts(
    variant: AnyVariant, setup: Setup, about: str, like: Likeness | None, dice: str
) -> Iterator[Path]:
    """The promising turn nearest to the mistake's stage, and any turn at it if that one is not."""
    ideas = variant.taught
    starts = {path[1].scores: path for path in turn_starts(variant, variant.start(setup), dice)}

    def apart(path: Path) -> int:
        return abs(ideas.stage(path[1]) - like["stage"]) if like else 0

    promising = [path for path in starts.values() if ideas.promising(path[1], about)]
    least = min(map(apart, promising), default=None)
    if like and least != 0 and (there := [path for path in starts.values() if not apart(path)]):
        yield drawn(dice, there)
    if promising:
        yield drawn(dice, [path for path in promising if apart(path) == least])


def _distance(
    own: Likeness, mistake: Likeness | None, asked: Sequence[Likeness]
) -> tuple[int, int, int]:
    times = sum(other["choice"] == own["choice"] for other in asked)
    if mistake is None:
        return 0, times, 0
    pairs = zip(own["choice"], mistake["choice"], strict=True)
    # A choice that was just asked is no better than a new one from the next stage.
    recent = any(other["choice"] == own["choice"] for other in asked[-_RECENT:])
    return abs(own["stage"] - mistake["stage"]) + recent, times, sum(abs(a - b) for a, b in pairs)


def example(variant: AnyVariant, idea: str, mistake: Likeness | None) -> Puzzle:
    """The position in the idea's lesson: one like the player's mistake, or else the usual one."""
    if mistake:
        return to_practise(variant, idea, mistake["answer"], mistake, (), idea)
    teaching = variant.taught.IDEAS[idea]
    match = variant.default_format and replace(variant.default_format, length=1)
    setup, moves = (
        Setup(variant.name, (Seat(),) * teaching.players, match),
        teaching.example.split(),
    )
    position = variant.start(setup)
    for move in moves:
        position = position.play(move)
    return Puzzle(setup, tuple(moves), position, best_move(variant, position), idea)
