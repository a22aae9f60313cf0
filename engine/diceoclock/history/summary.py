"""A finished game in a few numbers. It can always be rebuilt from the record."""

from collections.abc import Sequence
from functools import partial
from typing import NotRequired, TypedDict

from diceoclock.analysis.grades import Medal, medal
from diceoclock.analysis.habits import Decisions, decisions_of, shows_habits
from diceoclock.analysis.review import daily_score, grades_of, watchmaker_result, weigh
from diceoclock.core.contract import GameOrDaily, Outcome, Result, VariantId
from diceoclock.core.protocol import last_roll
from diceoclock.core.seats import outcome
from diceoclock.history.copies import is_second_copy
from diceoclock.play.game import Game, Transition
from diceoclock.play.record import (
    DAILY,
    FREE,
    PRACTICE,
    Mode,
    Record,
    SetupJson,
    listed_under,
    setup_json,
)
from diceoclock.play.variants import variant_named

# Raise this when a summary or the overview changes. The page then rebuilds the stored ones.
VERSION = 8


class AgainstBot(TypedDict):
    bot: str
    outcome: Outcome


class Summary(TypedDict):
    # 0 until the game is graded.
    version: int
    id: str
    game: GameOrDaily
    variant: VariantId
    mode: Mode
    date: str | None
    late: bool
    started: int
    hinted: bool
    # None unless the game was solo.
    result: Result | None
    sets_record: bool
    # How often the app's dice showed each face to the people at the table.
    faces: Sequence[int]
    # Of a game that is no daily. A stored summary may lack it until it is rebuilt.
    setup: NotRequired[SetupJson]
    # Of one person's game against bots: how it ended, and how it went against each of them.
    outcome: NotRequired[Outcome]
    against: NotRequired[Sequence[AgainstBot]]
    # The rest needs the solver. These three are of a solo game that gives skill.
    skill: NotRequired[int]
    luck_score: NotRequired[int]
    result_score: NotRequired[int]
    # Of a game on a daily's dice, whether or not it counts for the day.
    daily_score: NotRequired[int]
    # Of one person's game that had no hints and was not practice.
    ideas: NotRequired[Decisions]
    # Of a daily whose game gives skill.
    medal: NotRequired[Medal]
    # Of a solved solo game with the app's dice.
    watchmaker: NotRequired[Result]


def summarise(record: Record, graded: bool = True) -> Summary:
    """Grading takes the solver, so it is optional."""
    game, setup = record.game, record.game.setup
    own = setup.own_seat
    steps = list(game.steps())
    summary: Summary = {
        "version": VERSION if graded else 0,
        "id": record.id,
        "game": listed_under(game.setup, record.date),
        "variant": setup.variant,
        "mode": record.mode,
        "date": record.date,
        "late": record.late,
        "started": record.started,
        "hinted": record.hinted,
        "result": game.position.result(0) if setup.solo else None,
        "sets_record": _sets_record(record),
        "faces": _faces(game, steps),
    }
    if record.mode != DAILY:
        summary["setup"] = setup_json(setup)
    if own is not None and not setup.solo:
        end, gave_up = game.position, own in game.departed
        against = partial(game.variant.head_to_head, end, own)
        summary["against"] = [
            {"bot": seat.bot, "outcome": "lost" if gave_up else against(place)}
            for place, seat in enumerate(setup.seats)
            if seat.bot
        ]
        summary["outcome"] = "lost" if gave_up else outcome(end.winner, end.scores, own)
    if graded:
        _add_grades(summary, record, steps)
    return summary


def _add_grades(summary: Summary, record: Record, steps: list[Transition]) -> None:
    game, setup = record.game, record.game.setup
    found = None
    if setup.own_seat is not None and setup.solo and game.reviewable:
        costs = [
            weigh(game.variant, before, legal, move).cost
            for before, move, _ in steps
            if len(legal := before.legal()) > 1
        ]
        if found := grades_of(game.variant, game.position_at(0), game.position, costs):
            summary["skill"], summary["luck_score"], summary["result_score"] = found
    if (score := daily_score(setup, game.position.result(0), found)) is not None:
        summary["daily_score"] = score
    if shows_habits(record) and (decisions := decisions_of(game, steps)):
        summary["ideas"] = decisions
    if record.mode == DAILY and game.variant.grading:
        summary["medal"] = medal(summary.get("skill"), record.hinted)
    if setup.solo and setup.seed is not None and (rival := watchmaker_result(game)):
        summary["watchmaker"] = rival


def is_on_a_watch(summary: Summary) -> bool:
    return variant_named(summary["variant"]).collection is not None


def posted_skill(summary: Summary) -> int | None:
    """The skill, if it may be posted and counted: not after hints, practice or real dice."""
    real_dice = "setup" in summary and summary["setup"]["real_dice"]
    aided = summary["hinted"] or summary["mode"] == PRACTICE or real_dice
    return None if aided else summary.get("skill")


def _sets_record(record: Record) -> bool:
    setup = record.game.setup
    standard = setup.format == record.game.variant.default_format and not setup.seats[0].head_start
    unaided = setup.solo and setup.own_seat == 0 and not record.hinted and not setup.real_dice
    # The dice of a challenge, a practice game or a second copy may have been seen before.
    unseen_dice = record.mode in (FREE, DAILY) and not is_second_copy(record)
    return standard and unaided and unseen_dice


def _faces(game: Game, steps: list[Transition]) -> list[int]:
    counts = [0] * game.variant.sides
    people, departed = game.setup.people, game.departed
    if game.setup.seed is not None:
        for number, (_, _, after) in enumerate(steps):
            roll = last_roll(after)
            if roll and roll["seat"] in people:
                if roll["seat"] in departed and not game.is_own_move(roll["seat"], number):
                    continue
                for face in roll["faces"]:
                    counts[face - 1] += 1
    return counts
