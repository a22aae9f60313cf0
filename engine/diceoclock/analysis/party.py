"""The result of a game for several players: their order, a chart, and an award for each other.

Each game's `story.py` lists its feats. An award says "most" only if nobody at the table did more,
and it mentions a tie. As many players as possible get different awards. Sudden-death rolls count
for none, and TOP 3's count only kept dice, so real dice earn the same ones. A seat that a bot took
counts whole, and is marked.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TypedDict

from diceoclock.core.departures import leavers_of
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.feats import Chart, Feat, Panel, Story
from diceoclock.core.seats import outcome
from diceoclock.play.game import Game

# A phone has no room for more games side by side.
_MOST_PANELS = 4
# What an award is worth to the choice, besides 1 for each kind that is less worth telling.
_DIFFERENT, _ALONE_ON_TOP, _LEVEL_ON_TOP = 1000, 30, 15


class PartyAward(TypedDict):
    # One of the game's kinds of feat, or `company` for a seat that has none.
    kind: str
    n: int
    at: int
    # Whether nobody at the table, the winner included, did more.
    top: bool
    # If so, the other seats that did as much.
    level: Sequence[int]


class Placing(TypedDict):
    seat: int
    # Points, or the games won in a match of games.
    score: int
    # The winner has none. Nor has anybody in a game that tells no story.
    award: PartyAward | None


class Party(TypedDict):
    # The winner, or those who drew.
    first: Sequence[int]
    # The best first, and those who left last.
    placings: Sequence[Placing]
    chart: Chart | None


def party(game: Game) -> Party:
    end, variant = game.position, game.variant
    if not game.over or game.setup.solo:
        raise DiceOClockError("only a finished game for several players has awards")
    scores, leavers = variant.games_won(end) or end.scores, leavers_of(end)
    seats = range(len(scores))
    first = [seat for seat in seats if outcome(end.winner, scores, seat, leavers) != "lost"]
    order = sorted(seats, key=lambda seat: (seat not in first, seat in leavers, -scores[seat]))
    story = variant.stories.story(game.steps()) if variant.stories else None
    awards = _awards(story, [seat for seat in order if seat != end.winner]) if story else {}
    return {
        "first": first,
        "placings": [{"seat": n, "score": scores[n], "award": awards.get(n)} for n in order],
        "chart": _fitted(story.chart, leavers) if story else None,
    }


def _leads(panels: Sequence[Panel]) -> Iterator[Feat]:
    """After how many rounds each seat was ahead of all others who played that round."""
    led: Counter[int] = Counter()
    for panel in panels:
        lines = panel["lines"]
        for step in range(1, max(map(len, lines))):
            ranked = sorted((own[step], seat) for seat, own in enumerate(lines) if own[step:])
            if len(ranked) > 1 and ranked[-1][0] > ranked[-2][0]:
                led[ranked[-1][1]] += 1
    return (Feat("lead", seat, n) for seat, n in led.items())


def _awards(story: Story, seats: Sequence[int]) -> dict[int, PartyAward]:
    # Each seat's greatest feat of each kind, and of equal ones the earliest.
    best: dict[str, dict[int, Feat]] = {kind: {} for kind in story.kinds}
    for feat in (*story.feats, *_leads(story.chart["panels"])):
        if feat.size > best[feat.kind].setdefault(feat.seat, feat).size:
            best[feat.kind][feat.seat] = feat
    offers = [
        {seat: _award(feats[seat], feats) for seat in seats if seat in feats}
        for feats in best.values()
    ]

    def worth(award: PartyAward) -> int:
        standing = _LEVEL_ON_TOP if award["level"] else _ALONE_ON_TOP if award["top"] else 0
        return _DIFFERENT + standing - story.kinds.index(award["kind"])

    # The best way to give out the kinds so far, each once, for every set of seats that get one.
    ways: dict[int, tuple[int, dict[int, PartyAward]]] = {0: (0, {})}
    for offer in offers:
        worths = {seat: worth(award) for seat, award in offer.items()}
        for served, (total, given) in list(ways.items()):
            for seat, own in worths.items():
                more = served | 1 << seat
                if more != served and (more not in ways or total + own > ways[more][0]):
                    ways[more] = (total + own, {**given, seat: offer[seat]})
    _, given = max(ways.values(), key=lambda way: way[0])
    company: PartyAward = {"kind": "company", "n": 0, "at": 0, "top": False, "level": []}
    return {
        seat: given.get(seat)
        or max((offer[seat] for offer in offers if seat in offer), key=worth, default=company)
        for seat in seats
    }


def _award(feat: Feat, table: Mapping[int, Feat]) -> PartyAward:
    top = all(other.size <= feat.size for other in table.values())
    level = [seat for seat in sorted(table) if seat != feat.seat and table[seat].size == feat.size]
    return {
        "kind": feat.kind,
        "n": feat.n,
        "at": feat.at,
        "top": top,
        "level": level if top else [],
    }


def _fitted(chart: Chart, leavers: Sequence[int]) -> Chart:
    """A long match is drawn as the games won so far."""
    panels = chart["panels"]
    if len(panels) <= _MOST_PANELS:
        return chart
    lines = []
    for seat in range(len(panels[0]["lines"])):
        played = [own for own in panels if seat not in leavers or len(own["lines"][seat]) > 1]
        lines.append([0, *accumulate(int(own["winner"] == seat) for own in played)])
    return {"step": "game", "goal": None, "panels": [{"lines": lines, "winner": None}]}
