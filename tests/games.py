"""Games, records and backups for tests to start from."""

import json
from datetime import date, timedelta
from hashlib import sha256

from diceoclock import Game, Setup, daily_game
from diceoclock.core.fields import dump
from diceoclock.core.setup import Seat
from diceoclock.dailies import daily_named
from diceoclock.dailies.puzzles.five import puzzle
from diceoclock.league.grading import replays
from diceoclock.league.results import replayed, result_fact
from diceoclock.play.bots import bot_named
from diceoclock.play.record import Record, write_record
from diceoclock.play.variants import registered
from diceoclock.sharing.code import SharedGame, write_code

TODAY = "2027-01-01"
NOON = 1_798_804_800_000


def day(offset, start=TODAY):
    return (date.fromisoformat(start) + timedelta(offset)).isoformat()


def seed(number):
    return sha256(str(number).encode()).hexdigest()[:32]


def written(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def played(game, bot="steady", until=lambda game: False):
    """Plays on to the end, or to a position. A seat's own bot moves for it."""
    while not game.over and not until(game):
        name = game.bot_to_move or bot
        game.play(bot_named(game.variant, name)(game.position))
    return game


def seated(variant, names=("",), number=0, match=None, real=False):
    """A name that starts with `bot:` seats that bot."""
    seats = tuple(Seat(bot=name[4:]) if name.startswith("bot:") else Seat(name) for name in names)
    return Game(Setup(variant, seats, match, None if real else seed(number), real))


def first_game(reaches, variant, names=("",), match=None, bot="steady"):
    """The first seeded game that passes through a wanted position, stopped there."""
    games = (seated(variant, names, number, match) for number in range(5000))
    return next(game for game in (played(t, bot, reaches) for t in games) if reaches(game))


def decisions(game):
    """The moves as a player makes them, with every roll as `roll`."""
    return [move for _, move, _ in game.steps()]


def needs_a_tap(before, move):
    """Forced keeps, and the rolls within an attempt, play themselves."""
    return len(before.legal()) > 1 or (move == "roll" and not before.view().get("roll_follows"))


def daily_record(game, when=TODAY, bot="steady", started_on=None, hinted=False):
    started = NOON + (date.fromisoformat(when) - date.fromisoformat(TODAY)).days * 86_400_000
    finished = played(daily_game(game, when), bot)
    return Record(
        daily_named(game).record_id(when),
        finished,
        started,
        started_on or when,
        "daily",
        when,
        hinted,
    )


def puzzles_game(when=TODAY, right=3, answers=5):
    """The first so many answers are right."""
    game = daily_game("puzzles", when)
    for number in range(answers):
        best = puzzle(game.setup.seed, number).best
        game.play(best if number < right else next(own for own in game.legal if own != best))
    return game


def puzzles_record(when=TODAY, right=3, answers=5):
    started = daily_record("clock", when).started + 1
    game = puzzles_game(when, right, answers)
    return Record(f"daily-puzzles-{when}", game, started, when, "daily", when)


def free_record(record_id, game):
    return Record(record_id, game, NOON, TODAY)


def daily_code(game="clock", when=TODAY, bot="steady", **sender):
    return write_code(SharedGame(played(daily_game(game, when), bot), when, **sender))


def shared_result(code, received=0, graded=False):
    """A received result, as the tables get it."""
    return result_fact(code, received) | replayed(code, replays([code], graded)[0], graded)


def daily_result(game="clock", when=TODAY, bot="steady", received=0, **sender):
    shared = SharedGame(played(daily_game(game, when), bot), when, **sender)
    return shared_result(write_code(shared), received)


def begun_daily(game, when, until):
    record = daily_record(game, when)
    record.game = played(daily_game(game, when), until=until)
    return record


def challenge_result(number, bot="steady", received=0, variant="clock", match=None, **sender):
    shared = SharedGame(played(seated(variant, number=number, match=match), bot), **sender)
    return shared_result(write_code(shared), received)


def backup_of(records, results=(), me=1, settings=None):
    """In version 1, which every release reads."""
    arrivals = sorted(results, key=lambda result: (result["received"], result["code"]))
    names = {own["device"]: own["nickname"] for own in arrivals if own["device"] != me}
    friends = [
        {"player": device, "nickname": nickname, "name": "", "same_as": None, "removed": False}
        for device, nickname in names.items()
    ]
    lines = [
        {"kind": "profile", "settings": settings or {}, "me": me, "friends": friends},
        *(
            {"kind": "game", "record": json.loads(write_record(record))}
            for record in sorted(records, key=lambda record: record.id)
        ),
        *(
            {"kind": "result"} | {k: own[k] for k in ("code", "received", "series") if k in own}
            for own in arrivals
        ),
    ]
    header = {"format": "diceoclock-backup", "version": 1, "entries": len(lines)}
    return "".join(dump(line) + "\n" for line in [header, *lines])


def sampled_variants():
    """Every variant, but of the watches only two, which between them have every rule."""
    watches = ("watch-tourbillon", "watch-ruin")
    return [own.name for own in registered() if not own.collection or own.name in watches]


def watch_records(name, *bots, start=0):
    """Solo games on a watch, one after another."""
    games = enumerate(bots, start)
    variant = f"watch-{name}"
    return [
        Record(f"{name}-{n}", played(seated(variant, number=n), bot), NOON + n, TODAY)
        for n, bot in games
    ]
