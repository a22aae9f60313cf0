"""What the Learn tab says of the player's own games."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.advice import CHANCE
from diceoclock.analysis.habits import (
    LEAST_DECISIONS,
    Decisions,
    Habit,
    count_about,
    habits,
    price,
)
from diceoclock.analysis.rounding import rounded_cost
from diceoclock.core.contract import GameId, Unit
from diceoclock.history.stats import RECENT_GAMES
from diceoclock.history.summary import Summary
from diceoclock.play.variants import main_variant

# Enough for the latest games and those before them, alone and against others.
GAMES_READ = 6 * RECENT_GAMES
_MISTAKES_LISTED = 5
_MISTAKES_PRACTISED = 20


class PastMistake(TypedDict):
    id: str
    started: int
    number: int
    habit: str
    cost: float
    unit: Unit


class IdeaRecord(TypedDict):
    """Over the latest games."""

    idea: str
    decisions: int
    mistakes: int
    # The latest first.
    listed: Sequence[PastMistake]
    # Those of the habit that is named, or else of the idea's commonest. Practice follows them.
    habitual: Sequence[PastMistake]


class Improvement(Habit):
    earlier_price: float


class Learning(TypedDict):
    ideas: Sequence[IdeaRecord]
    # None while there are too few decisions to tell, or no mistake is repeated.
    costliest: Habit | None
    improved: Improvement | None
    # Whether there are enough decisions to have shown a habit.
    enough: bool


def learning(game: GameId, summaries: Sequence[Summary]) -> Learning:
    ordered = sorted((s for s in summaries if "ideas" in s), key=lambda s: -s["started"])
    alone = [s for s in ordered if s["ideas"]["unit"] != CHANCE]
    rivalled = [s for s in ordered if s["ideas"]["unit"] == CHANCE]
    recent = sorted(alone[:RECENT_GAMES] + rivalled[:RECENT_GAMES], key=lambda s: -s["started"])
    # Costs in turns and in chances cannot be compared, so solo games' habits come first.
    kinds = [[s["ideas"] for s in own] for own in (alone, rivalled)]
    costliest = next((own for games in kinds for own in habits(games[:RECENT_GAMES])), None)
    ideas = [_idea_record(idea, recent, costliest) for idea in main_variant(game).taught.IDEAS]
    return {
        "ideas": ideas,
        "costliest": costliest,
        "improved": next((own for games in kinds for own in _improvements(games)), None),
        "enough": sum(own["decisions"] for own in ideas) >= LEAST_DECISIONS * len(ideas),
    }


def _idea_record(idea: str, recent: list[Summary], named: Habit | None) -> IdeaRecord:
    mistakes: list[PastMistake] = [
        {
            "id": summary["id"],
            "started": summary["started"],
            "number": own["number"],
            "habit": own["habit"],
            "cost": rounded_cost(own["cost"], summary["ideas"]["unit"]),
            "unit": summary["ideas"]["unit"],
        }
        for summary in recent
        for own in sorted(summary["ideas"]["mistakes"], key=lambda own: -own["cost"])
        if own["idea"] == idea
    ]
    counts = Counter(own["habit"] for own in mistakes)
    commonest = max(counts, key=counts.__getitem__, default=None)
    habit = named["habit"] if named and named["idea"] == idea else commonest
    return {
        "idea": idea,
        "decisions": count_about((summary["ideas"] for summary in recent), idea),
        "mistakes": len(mistakes),
        "listed": mistakes[:_MISTAKES_LISTED],
        "habitual": [own for own in mistakes if own["habit"] == habit][:_MISTAKES_PRACTISED],
    }


def _improvements(games: list[Decisions]) -> list[Improvement]:
    """Habits of earlier games that cost at most half as much in the latest ones."""
    recent, earlier = games[:RECENT_GAMES], games[RECENT_GAMES : 2 * RECENT_GAMES]
    return [
        {**own, "price": now, "earlier_price": own["price"]}
        for own in habits(earlier)
        if count_about(recent, own["idea"]) >= LEAST_DECISIONS
        and 2 * (now := price(recent, own["habit"])) <= own["price"]
    ]
