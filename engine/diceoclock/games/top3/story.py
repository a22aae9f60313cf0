"""The chart and the feats of a finished match of TOP 3. It reads only the dice that were kept."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Literal, get_args

from diceoclock.core.feats import Feat, Panel, Story
from diceoclock.games.top3.attempt import FIRST_SCORING_DIE, SIDES
from diceoclock.games.top3.events import Scored
from diceoclock.games.top3.match import ATTEMPTS, GAMES, Match
from diceoclock.games.top3.position import Top3Position

AwardKind = Literal[
    "near_miss", "near_game", "attempt", "game", "row", "lead", "start", "jokers", "rows", "sixes",
    "ones", "points",
]  # fmt: skip
# Less than this is not worth telling.
_LEAST = {"attempt": 3, "row": FIRST_SCORING_DIE, "start": 3, "rows": 2, "sixes": 2, "ones": 2}
_WIDEST_MISS = 3


def story(steps: Iterable[tuple[Top3Position, str, Top3Position]]) -> Story:
    feats: list[Feat] = []
    counts: Counter[tuple[str, int]] = Counter()
    # For each game that was played to its end, the seats that were still there.
    finishers: list[list[int]] = []
    for _, _, end in steps:
        for event in end.events:
            if event["type"] == "scored":
                seat = event["seat"]
                feats.append(Feat("attempt", seat, event["points"]))
                feats.append(Feat("row", seat, len(event["kept"])))
                counts.update((kind, seat) for kind in _counted(event))
            elif event["type"] in ("game_won", "game_drawn", "won", "drawn"):
                finishers += [end.match.staying] if len(end.match.staying) > 1 else []
    match = end.match
    games = [game for game in (*match.past_games, match.points) if any(game)] or [match.points]
    totals = [[sum(points) for points in game] for game in games]
    leaders = [
        [seat for seat in seats if scores[seat] == max(scores[other] for other in seats)]
        for scores, seats in zip(totals, finishers, strict=False)
    ]
    feats += [Feat(kind, seat, n) for (kind, seat), n in counts.items()]
    feats += [Feat("start", seat, points[0]) for seat, points in enumerate(games[0]) if points]
    feats += _of_the_totals(match, totals)
    # Nobody came nearer to a win than those who drew.
    if all(len(seats) == 1 for seats in leaders):
        kind = "near_game" if len(games) > 1 else "near_miss"
        for at, (scores, seats, (leader,)) in enumerate(
            zip(totals, finishers, leaders, strict=False), 1
        ):
            gaps = {seat: scores[leader] - scores[seat] for seat in seats}
            feats += [
                Feat(kind, seat, n, at, True) for seat, n in gaps.items() if n <= _WIDEST_MISS
            ]
    by_games = match.format.kind == GAMES
    winners = {n: seats[0] for n, seats in enumerate(leaders) if by_games and len(seats) == 1}
    panels: list[Panel] = [
        {"lines": [[0, *accumulate(points)] for points in game], "winner": winners.get(n)}
        for n, game in enumerate(games)
    ]
    goal = None if match.format.kind in (ATTEMPTS, GAMES) else match.format.length
    return Story(
        {"step": "attempt", "goal": goal, "panels": panels},
        [feat for feat in feats if feat.n >= _LEAST.get(feat.kind, 1)],
        get_args(AwardKind),
    )


def _counted(row: Scored) -> Iterator[str]:
    kept = row["kept"]
    if row["joker_at"] is not None:
        yield "jokers"
    if len(kept) >= FIRST_SCORING_DIE:
        yield "rows"
    if kept[-1] == SIDES:
        yield "sixes"
    if kept[0] == 1:
        yield "ones"


def _of_the_totals(match: Match, totals: Sequence[Sequence[int]]) -> Iterator[Feat]:
    for seat in range(match.players):
        yield Feat("points", seat, match.total(seat))
        if len(totals) > 1:
            yield from (Feat("game", seat, own[seat], at) for at, own in enumerate(totals, 1))
