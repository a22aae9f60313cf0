"""Clock on the score sheet: each turn's rolls and the score after it, then sudden death."""

from collections.abc import Sequence

from diceoclock.core.scorekeeping import Mark, Note, Place
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition

CLOSING = STOP


def place(position: ClockPosition) -> Place:
    seat = position.seat
    if not position.contenders:
        return Place(0, position.turns[seat] + 1, seat)
    # With the leavers, so that a pass stays the same one when a contender leaves it.
    among = tuple(sorted(position.contenders + position.leavers))
    return Place(1, len(position.passes) + 1, seat, among)


def note(start: ClockPosition, steps: Sequence[ClockPosition]) -> Note:
    rolls: list[str] = []
    mark: Mark | None = None
    bonus = 0
    for event in (event for step in steps for event in step.events):
        match event["type"]:
            case "rolled" if start.contenders:
                return Note([], event["faces"][0])
            case "rolled":
                rolls.append(str(event["faces"][0]))
            case "doubled":
                rolls[-1] += "×2"
            case "subtracted":
                rolls[-1] = f"−{rolls[-1]}" + "×2" * (event["amount"] != event["face"])
            case "forgiven":
                rolls[-1] = f"({rolls[-1]})"
            case "half_circle":
                rolls[-1] += f"+{event['bonus']}"
            case "jumped":
                bonus = event["score"] - event["total"]
            case "finished":
                mark = "finish"
            case "fatal_one" | "bust" | "overshoot":
                mark = "lost"
    seat, end = start.seat, steps[-1]
    return Note(rolls, end.scores[seat] if end.turns != start.turns else None, mark, bonus)


def totals(position: ClockPosition) -> Sequence[Sequence[int]]:
    return ()
