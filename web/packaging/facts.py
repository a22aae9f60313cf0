"""What the page shows before Python has started, taken from the engine so that it holds no rule."""

from functools import partial

from diceoclock import new_game
from diceoclock.api.table import moment_of
from diceoclock.clock import bots as clock_bots
from diceoclock.clock import turn
from diceoclock.clock.standing import turns_left
from diceoclock.core.fields import Json
from diceoclock.core.names import NAME_LIMIT, NICKNAME_BYTES
from diceoclock.core.setup import MAX_PLAYERS
from diceoclock.history.league import COUNTED_DAYS, PLACE_POINTS
from diceoclock.play.bots import LEVELS
from diceoclock.play.daily import daily_variants
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing.chat import MOST_CHARACTERS
from diceoclock.sharing.code import PLAYER_IDS
from diceoclock.top3 import attempt
from diceoclock.top3 import bots as top3_bots
from diceoclock.top3.graph import attempt_graph
from diceoclock.top3.match import ATTEMPTS_IN_A_GAME
from diceoclock.top3.par import DAILY_ATTEMPTS
from diceoclock.top3.standing import mean_points
from solver import clock as clock_solver
from solver import top3 as top3_solver

_CLOCK_EXAMPLES = {
    "turn": "8 12 10 stop 8 6 12 5",
    "finish": "8 12 10 stop 8 6 12 5 stop 9 8",
}
_TOP3_EXAMPLES = {
    "one": ("top3", "4,4,5,6,6 keep4 1,2,3,4"),
    "two": ("top3", "2,3,3,5,6 keep2 1,1,2,6 keep6"),
    "three": ("top3", "1,2,4,4,6 keep1 3,3,5,6 keep3 2,5,5 keep5 1,4"),
    "four": ("top3", "1,2,4,4,6 keep1 2,3,5,6 keep2 1,4,5 keep4 3,6 keep6"),
    "five": ("top3", "1,2,4,4,6 keep1 2,3,5,6 keep2 1,3,5 keep3 2,5 keep5 6 keep6"),
    "rescue": ("top3-joker", "1,2,4,4,6/5 keep1 3,3,5,6 keep3 1,2,2 joker 2,6 keep6"),
    "lower": ("top3-joker", "3,4,4,5,6/1 joker 2,3,5,6 keep2 1,4,5 keep4 2,3"),
}
_GUIDED_TURNS = {
    "clock": ("clock", "8 6 12 5 stop 7 7"),
    "top3": ("top3", "3,1,5,2,4 keep1 4,2,6,2 keep2 4,6,1 keep4 1,6 keep6"),
}


def facts() -> Json:
    """The numbers and limits that screens and sentences mention."""
    return {
        "games": {game: _game(game) for game in daily_variants()},
        "bots": LEVELS,
        "limits": {
            "players": MAX_PLAYERS,
            "name": NAME_LIMIT,
            "nickname": NICKNAME_BYTES,
            "text": MOST_CHARACTERS,
            "playerIds": PLAYER_IDS,
        },
        "placePoints": PLACE_POINTS,
        "numbers": {
            "TARGET": turn.CLASSIC.target,
            "KIDS_TARGET": turn.KIDS.target,
            "DEAD_END": _dead_end(turn.CLASSIC),
            "KIDS_DEAD_END": _dead_end(turn.KIDS),
            "HOURS": turn.SIDES,
            "HALF_ROLL": turn.HALF_CIRCLE_ROLL,
            "HALF_BONUS": turn.HALF_CIRCLE_BONUS,
            "JUMP_EVERY": turn.JUMP_EVERY,
            "JUMP_BONUS": turn.JUMP_BONUS,
            "JOKER_COST": attempt.JOKER_COST,
            "GAME_ATTEMPTS": ATTEMPTS_IN_A_GAME,
            "DAILY_ATTEMPTS": DAILY_ATTEMPTS,
            "COUNTED_DAYS": COUNTED_DAYS,
            "MAX_PLAYERS": MAX_PLAYERS,
            "MAX_MB": MOST_CHARACTERS // 10**6,
        },
    }


def lessons() -> Json:
    """Recorded moments and solved figures, for the guided turn, the rules and the strategy page."""
    return {
        "guides": {game: _moments(*guide) for game, guide in _GUIDED_TURNS.items()},
        "clock": _clock_lessons(),
        "top3": _top3_lessons(),
    }


def _game(game: str) -> Json:
    variants = [variant for variant in VARIANTS.values() if variant.game == game]
    first = variants[0]
    return {
        "measure": first.measure,
        "lowerIsBetter": first.lower_is_better,
        "sides": first.sides,
        "variants": {variant.name: {"headStart": variant.max_head_start} for variant in variants},
        "formats": {kind: rules._asdict() for kind, rules in first.formats.items()},
        "tableFormat": first.table_format,
    }


def _dead_end(rules: turn.Rules) -> int:
    return next(total for total in range(rules.target) if rules.dead_end(total))


def _moments(variant: str, moves: str) -> list[Json]:
    game = new_game(variant)
    return [moment_of(game.position), *(moment_of(game.play(move)) for move in moves.split())]


def _clock_lessons() -> Json:
    rules = turn.CLASSIC
    parking = clock_bots.parking(rules)
    return {
        "examples": {name: _moments("clock", moves)[-1] for name, moves in _CLOCK_EXAMPLES.items()},
        "turnsLeft": [round(turns_left(rules, score), 2) for score in range(_dead_end(rules))],
        "best": turns_left(rules, 0),
        "thumbs": {
            name: clock_solver.expected_turns(rules, partial(stops, rules))
            for name, stops in clock_bots.THUMBS.items()
        },
        "numbers": {
            "enough": clock_bots.ENOUGH,
            "beforeDouble": clock_bots.ENOUGH_BEFORE_A_DOUBLE,
            "forJump": clock_bots.ENOUGH_FOR_A_JUMP,
            "from": parking[0],
            "to": parking[-1],
        },
    }


def _top3_lessons() -> Json:
    def score_range(with_joker: bool) -> list[int]:
        graph = attempt_graph(with_joker)
        ends = {slot for row in graph.rows for slots, _ in row for slot in slots}
        points = [slot for slot in ends if slot <= attempt.MOST_POINTS]
        return [min(points), max(points)]

    ends = {name: _moments(*example)[-1]["events"] for name, example in _TOP3_EXAMPLES.items()}
    return {
        "examples": {name: events[-1] for name, events in ends.items()},
        "range": score_range(with_joker=False),
        "jokerRange": score_range(with_joker=True),
        "best": mean_points(with_joker=True),
        "thumbs": {
            name: top3_solver.expected_points(True, choose)
            for name, choose in top3_bots.THUMBS.items()
        },
        "numbers": {"gap": top3_bots.JOKER_GAP},
    }
