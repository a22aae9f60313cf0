"""Ghosts: other players' games on the same dice, as far as they tell nothing of dice to come."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from diceoclock.core.protocol import Position, Racing
from diceoclock.core.setup import Setup
from diceoclock.league.roster import Person
from diceoclock.league.standings import Standing, person_of, ranked_friends
from diceoclock.play.bots import best_move
from diceoclock.play.game import Game
from diceoclock.sharing.code import read_code

GHOSTS_SHOWN = 3


class Ghost(TypedDict):
    # None for the Watchmaker.
    friend: Person | None
    # After each turn that shows.
    scores: Sequence[int]
    # Whether a turn that the player has finished does not show yet. No lead may be claimed then.
    held_back: bool


class Stake(TypedDict):
    """A finish that is within reach. `n` is the game's own number for it, such as the face."""

    n: int
    # How many numbers, `n` among them, give this outcome.
    ways: int
    outcome: Literal["won", "drawn"]
    friend: Person


class Race(TypedDict):
    ghosts: Sequence[Ghost]
    stake: Stake | None


class TurnEnd(NamedTuple):
    dice: int
    score: int
    last: bool


def race(game: Game, rows: Sequence[Standing], chosen: int | None = None) -> Race:
    """`rows` are the standings on the game's dice. `chosen` is the friend whose link led here."""
    racing = game.variant.racing
    if racing is None or not game.setup.solo or game.setup.seed is None:
        return {"ghosts": [], "stake": None}
    friends = ranked_friends(rows)
    if friends:
        racers = _mattering(game, racing, friends)
        invited = [row for row in friends if row["person"] == chosen and row not in racers]
        ghosts = [
            ghost(game, racing, person_of(row), _friends_turns(row["code"]))
            for row in [*racers[: GHOSTS_SHOWN - len(invited)], *invited]
        ]
        return {"ghosts": ghosts, "stake": None if game.over else _stake(game, racing, friends)}
    if game.variant.strategy is None:
        return {"ghosts": [], "stake": None}
    turns = None if game.over else racing.progress(game.position)[0]
    return {
        "ghosts": [ghost(game, racing, None, _watchmakers_turns(game.setup, turns))],
        "stake": None,
    }


def ghost(
    game: Game, racing: Racing[Position], friend: Person | None, ends: Sequence[TurnEnd]
) -> Ghost:
    turns, dice = racing.progress(game.position)
    shown = ends if game.over else [end for end in ends[:turns] if end.dice <= dice]
    if friend is None and not game.over:
        # The Watchmaker's result stays hidden until the end.
        shown = [end for end in shown if not end.last]
    finished = bool(shown) and shown[-1].last
    scores = [end.score for end in shown]
    return {"friend": friend, "scores": scores, "held_back": len(shown) < turns and not finished}


def turn_ends(racing: Racing[Position], positions: Iterable[Position]) -> Iterator[TurnEnd]:
    ended = 0
    for position in positions:
        turns, dice = racing.progress(position)
        if turns > ended:
            ended = turns
            yield TurnEnd(dice, position.scores[0], position.to_move is None)


@lru_cache(maxsize=32)
def _friends_turns(code: str) -> list[TurnEnd]:
    game = read_code(code).game
    racing = game.variant.racing
    return list(turn_ends(racing, (after for _, _, after in game.steps()))) if racing else []


@lru_cache(maxsize=4)
def _watchmakers_turns(setup: Setup, turns: int | None) -> list[TurnEnd]:
    """Only so many turns are played, since each new score takes the solver a moment."""
    game = Game(setup)
    racing = game.variant.racing
    if racing is None:
        return []
    positions = []
    while not game.over and racing.progress(game.position)[0] != turns:
        positions.append(game.play(best_move(game.variant, game.position)))
    return list(turn_ends(racing, positions))


def _mattering(game: Game, racing: Racing[Position], friends: list[Standing]) -> list[Standing]:
    """The leader, and the best of those who can still be caught, or else the nearest."""
    leader, *others = friends
    best = game.position.result(0) if game.over else racing.best_case(game.position)
    out_of_reach = sum(game.variant.compare(best, row["result"]) == "lost" for row in others)
    room = GHOSTS_SHOWN - 1
    start = max(0, min(out_of_reach, len(others) - room))
    return [leader, *others[start : start + room]]


def _stake(game: Game, racing: Racing[Position], friends: list[Standing]) -> Stake | None:
    """Against the best friend whom a finish would beat, or at least equal."""
    finishes = list(racing.finishes(game.position))
    for row in friends:
        for wanted in ("won", "drawn"):
            ways = [n for n, end in finishes if game.variant.compare(end, row["result"]) == wanted]
            if ways:
                friend = person_of(row)
                return {"n": ways[0], "ways": len(ways), "outcome": wanted, "friend": friend}
    return None
