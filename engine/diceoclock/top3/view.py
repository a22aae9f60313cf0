"""A TOP 3 position as a front end needs it."""

from diceoclock.core.fields import Json
from diceoclock.top3.attempt import DICE, FIRST_SCORING_DIE, JOKER_COST, Attempt
from diceoclock.top3.match import GAMES, Match, Page

# What each step of the staircase is worth: its own number of points, or its die's face.
STEPS = [
    {"worth": "points", "points": step}
    if step < FIRST_SCORING_DIE
    else {"worth": "face" if step == FIRST_SCORING_DIE else "plus_face"}
    for step in range(1, DICE + 1)
]


def view_of(match: Match, attempt: Attempt, with_joker: bool) -> Json:
    return row_view(attempt) | {
        "steps": STEPS,
        "dice_left": attempt.dice_left,
        "joker": _joker(attempt) if with_joker else None,
        "format": {"kind": match.format.kind, "length": match.format.length},
        "score": match.scores[match.seat],
        "attempt": len(match.page[match.seat]) + (not match.over),
        "attempts_each": match.attempts_each,
        "games_won": match.games_won if match.format.kind == GAMES else None,
        "sheet": [_page(page) for page in (*match.past_pages, match.page)],
    }


def row_view(attempt: Attempt) -> Json:
    keepable = attempt.keepable()
    refusal = "not_higher" if attempt.kept else "not_lowest"
    return {
        "kept": attempt.kept,
        "joker_at": attempt.joker_at,
        "scoring": attempt.scoring,
        "cost": attempt.cost,
        "points": attempt.points,
        "rolled": [
            {"face": face, "refusal": None if face in keepable else refusal}
            for face in attempt.rolled
        ],
    }


def _joker(attempt: Attempt) -> Json:
    refusal = attempt.joker_refusal() if attempt.joker else None
    return {"face": attempt.joker or None, "cost": JOKER_COST, "refusal": refusal}


def _page(page: Page) -> Json:
    return {"points": page, "totals": [sum(points) for points in page]}
