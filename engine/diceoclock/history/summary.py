"""A finished game in a few numbers. It can always be rebuilt from the record."""

from diceoclock.analysis.review import review, watchmaker_result
from diceoclock.core.fields import Json
from diceoclock.core.seats import win_share
from diceoclock.play.game import Game
from diceoclock.play.record import DAILY, FREE, Record

VERSION = 1


def summarise(record: Record) -> Json:
    game, setup = record.game, record.game.setup
    people = [place for place, seat in enumerate(setup.seats) if seat.bot is None]
    # With several people at one device, none of them is "the player".
    own = people[0] if len(people) == 1 else None
    standard = setup.format == game.variant.default_format and not setup.seats[0].head_start
    unaided = setup.solo and own == 0 and not record.hinted and not setup.real_dice
    summary = {
        "version": VERSION,
        "id": record.id,
        "game": game.variant.game,
        "variant": setup.variant,
        "mode": record.mode,
        "date": record.date,
        "late": record.late,
        "started": record.started,
        "hinted": record.hinted,
        "result": game.position.result(0) if setup.solo else None,
        # Dice that someone could have seen before, a friend's or a practice day's, set no record.
        "sets_record": unaided and standard and record.mode in (FREE, DAILY),
        "faces": _faces(game, people),
    }
    if own is not None and not setup.solo:
        summary["bots"] = sorted({seat.bot for seat in setup.seats if seat.bot})
        summary["outcome"] = _outcome(game, own)
    if own is not None and game.reviewable:
        account = review(game).accounts[own]
        summary |= {"decisions": account.decisions, "best_decisions": account.best_decisions}
        if setup.solo:
            summary |= {"luck": round(account.luck, 4), "cost": round(account.cost, 4)}
    if record.date:
        summary["watchmaker"] = watchmaker_result(game)
    return summary


def _outcome(game: Game, seat: int) -> str:
    end = game.position
    return {1.0: "won", 0.5: "drawn", 0.0: "lost"}[win_share(end.winner, end.scores, seat)]


def _faces(game: Game, seats: list[int]) -> list[int]:
    """How often the app's dice showed each face to the people at the table."""
    counts = [0] * game.variant.sides
    if game.setup.seed is not None:
        for _, _, after in game.steps():
            for event in after.events:
                if event["type"] == "rolled" and event["seat"] in seats:
                    for face in event["faces"]:
                        counts[face - 1] += 1
    return counts
