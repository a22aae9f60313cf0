"""The chart and the feats of a finished game of Clock."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from diceoclock.core.feats import Feat, Story
from diceoclock.core.protocol import ROLL
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import SIDES

AwardKind = Literal[
    "duel", "near_miss", "bold", "lost", "turn", "lead", "run", "jumps", "ladders", "twelves",
    "stops", "ones", "rolls",
]  # fmt: skip
# Less than this is not worth telling.
_LEAST = {"bold": 3, "lost": 10, "turn": 5, "run": 3, "twelves": 2, "stops": 2, "ones": 2}
_WIDEST_MISS = 3


def story(steps: Iterable[tuple[ClockPosition, str, ClockPosition]]) -> Story:
    lines: list[list[int]] = []
    feats: list[Feat] = []
    counts: Counter[tuple[str, int]] = Counter()
    for before, move, end in steps:
        lines = lines or [[score] for score in before.scores]
        seat = before.seat
        if before.contenders or move not in (ROLL, STOP):
            continue
        if end.turns[seat] > before.turns[seat]:
            lines[seat].append(end.scores[seat])
        at = before.turns[seat] + 1
        for kind, n in _of_a_move(before, move, end):
            feats.append(Feat(kind, seat, n, at, kind == "near_miss"))
        counts.update((kind, seat) for kind in _counted(end))
    feats += [Feat(kind, seat, n) for (kind, seat), n in counts.items()]
    duellists = {seat for seats, _ in end.passes for seat in seats} - {end.winner, *end.leavers}
    feats += [Feat("duel", seat, end.target) for seat in sorted(duellists)]
    return Story(
        {"step": "round", "goal": end.target, "panels": [{"lines": lines, "winner": None}]},
        [feat for feat in feats if feat.n >= _LEAST.get(feat.kind, 1)],
        get_args(AwardKind),
    )


def _of_a_move(before: ClockPosition, move: str, after: ClockPosition) -> Iterator[tuple[str, int]]:
    rules, seat = before.rules, before.seat
    yield "turn", after.scores[seat] - before.score
    if move == STOP:
        return
    is_good = True
    for event in after.events:
        if event["type"] == "forgiven":
            is_good = False
        elif event["type"] == "fatal_one" or event["type"] == "bust":
            is_good = False
            yield "lost", event["lost"]
        elif event["type"] == "overshoot":
            is_good = False
            yield "lost", event["lost"]
            if event["total"] - rules.target - (rules.window or 0) <= _WIDEST_MISS:
                yield "near_miss", event["total"]
    if is_good:
        yield "run", before.turn.rolls + 1
    # A roll that the rules demand takes no courage.
    if STOP in before.legal() and not any("lost" in event for event in after.events):
        yield "bold", before.risk


def _counted(after: ClockPosition) -> Iterator[str]:
    rules = after.rules
    for event in after.events:
        if event["type"] == "rolled":
            (face,) = event["faces"]
            yield "rolls"
            if face == SIDES and face not in rules.fatal | rules.minus:
                yield "twelves"
            if face == 1 and face in rules.fatal:
                yield "ones"
        elif event["type"] == "stopped":
            yield "stops"
        elif event["type"] == "jumped":
            yield "ladders" if rules.is_watch else "jumps"
