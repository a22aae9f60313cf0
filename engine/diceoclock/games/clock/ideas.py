"""What a decision of Clock is about, and which way a mistake in it leans. Watches have none."""

from typing import Literal

from diceoclock.core.protocol import ROLL, Teaching
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import SIDES
from diceoclock.games.clock.values import plays_to_the_score

Idea = Literal["stopping", "trap", "jump", "double", "last_round", "score"]
Habit = Literal[
    "stopping_early",
    "stopping_late",
    "trap_early",
    "trap_late",
    "jump_early",
    "jump_late",
    "double_early",
    "double_late",
    "last_round",
    "score",
]

_TOLD: dict[str, str] = {
    "stopping_early": "stops too soon",
    "stopping_late": "rolls once too often",
    "trap_early": "stops too near the target",
    "trap_late": "rolls past a good place to finish from",
    "jump_early": "takes a jump that is too small",
    "jump_late": "passes up a jump",
    "double_early": "stops too early after a 12",
    "double_late": "risks too much after a 12",
    "last_round": "stops in the last round",
    "score": "ignores the rival's score",
}
_ON_76 = "8 12 10 stop 8 6 12 5 stop"
_ON_76_AND_68 = "8 12 10 stop 11 10 9 stop 8 6 12 5 stop 11 10 9 8 stop"
IDEAS: dict[str, Teaching] = {
    "stopping": Teaching(1, (ROLL, STOP), "6 7 9"),
    "trap": Teaching(1, (ROLL, STOP), f"{_ON_76} 9 8"),
    "jump": Teaching(1, (ROLL, STOP), "8 5"),
    "double": Teaching(1, (ROLL, STOP), "8 12"),
    "last_round": Teaching(2, (ROLL, STOP), f"{_ON_76_AND_68} 11 10 3 11 10", {STOP: "trap"}),
    "score": Teaching(2, (ROLL, STOP), f"{_ON_76_AND_68} 10 2 stop 8 7"),
}
# From so far away a turn often ends within one roll of the target.
_APPROACH = 3 * SIDES
# A rival's score matters most to where a player should wait for the finish.
_NEED_FOR_THE_SCORE = range(20, 39)


def idea(position: ClockPosition, best: str, other: str) -> Idea:
    rules, total = position.rules, position.total
    if position.last_round:
        return "last_round"
    if plays_to_the_score(position, best):
        return "score"
    if total >= rules.target - SIDES:
        return "trap"
    if rules.jump(total):
        return "jump"
    return "double" if position.turn.doubling else "stopping"


def habit(position: ClockPosition, best: str, played: str) -> str:
    about = idea(position, best, played)
    if IDEAS[about].players > 1:
        return about
    return f"{about}_early" if played == STOP else f"{about}_late"


def tell(habit: str) -> str:
    return _TOLD[habit]


def answer(position: ClockPosition, move: str) -> str:
    return move


def stage(position: ClockPosition) -> int:
    """0 within one roll of the target, 1 within two, and so on."""
    return (position.target - position.score - 1) // SIDES


def choice(position: ClockPosition, best: str, other: str) -> tuple[int, ...]:
    """Near the target the total counts, and elsewhere the bank."""
    return (position.total if position.total >= position.target - SIDES else position.bank,)


def obvious(position: ClockPosition, best: str, other: str) -> bool:
    """The button warns of a stop from which only one face finishes."""
    return position.view()["stop"]["only_face"] is not None


def between_turns(position: ClockPosition) -> bool:
    return not position.turn.bank


def promising(start: ClockPosition, about: str) -> bool:
    need = start.rules.target - start.total
    # From within one roll of the target there is little to decide.
    if need <= SIDES or start.last_round != (about == "last_round"):
        return False
    if about == "score":
        return need in _NEED_FOR_THE_SCORE and min(start.scores) > start.rules.target // 2
    return about not in ("trap", "last_round") or need <= _APPROACH
