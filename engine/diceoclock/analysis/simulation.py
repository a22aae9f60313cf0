"""Plays strategies against each other."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import signature

from diceoclock.analysis.advice import CHANCE
from diceoclock.analysis.grades import FLAWLESS
from diceoclock.analysis.habits import Habit, decisions_of, habits
from diceoclock.analysis.intervals import Estimate, mean_of, share_of
from diceoclock.analysis.review import solo_account
from diceoclock.core.errors import BadSetup, MoveError, quoted, seed_text, whole_number, wrong_type
from diceoclock.core.protocol import AnyVariant, Position
from diceoclock.core.seats import win_share
from diceoclock.play.bots import Bot, bot_named
from diceoclock.play.game import Game, new_game

_MOVE_LIMIT = 1_000_000


@dataclass(frozen=True)
class BotSkill:
    skill: Estimate
    habit: Habit | None


def skill_of(games: Iterable[Game]) -> BotSkill:
    """A bot's mean skill and costliest habit, from its solo games."""
    skills, decisions = [], []
    for game in games:
        account = solo_account(game)
        if account is None or account.skill is None:
            raise BadSetup("this variant or format has no skill")
        skills.append(float(account.skill))
        if own := decisions_of(game, game.steps()):
            decisions.append(own)
    return BotSkill(mean_of(skills, "skill", 0, FLAWLESS), next(iter(habits(decisions)), None))


def simulate(
    variant: str,
    bots: str | Bot | Sequence[str | Bot],
    runs: int = 1000,
    *,
    seed: str | int = "simulation",
    progress: Callable[[int], None] | None = None,
    **match_format: int,
) -> list[Estimate]:
    """One bot's mean of what ranks its games, or each bot's share of wins, a draw counting half.

    A bot is a name, or a function from a position to a legal move. The starter moves on each run.
    """
    seated = [bots] if isinstance(bots, str) or callable(bots) else bots
    if not isinstance(seated, Collection) or isinstance(seated, Mapping | bytes):
        raise wrong_type("the bots", "a list of names or functions", bots)
    if not (progress is None or callable(progress)):
        raise wrong_type("progress", "a function that takes the number of games done", progress)
    samples: list[list[float]] = [[] for _ in seated]
    for run, game in enumerate(games_between(variant, list(seated), runs, seed, match_format)):
        end = game.position
        unit = game.variant.criteria(end.result(0))[0] if game.setup.solo else CHANCE
        for seat in range(len(seated)):
            outcome = _outcome(end, seat, unit)
            samples[(seat + run) % len(seated)].append(outcome)
        if progress:
            progress(run + 1)
    return [(share_of if unit == CHANCE else mean_of)(sample, unit) for sample in samples]


def games_between(
    variant: str, bots: Sequence[str | Bot], runs: int, seed: str | int, lengths: dict[str, int]
) -> Iterator[Game]:
    runs, dice, players = whole_number("runs", runs), seed_text(seed), len(bots)
    if runs < 2:
        raise BadSetup(f"a simulation needs at least 2 runs, not {runs}")
    rules = new_game(variant, players, seed=dice, **lengths).variant
    movers = [_mover(rules, bot) for bot in bots]
    for run in range(runs):
        game = new_game(variant, players, seed=f"{dice}/{run}", **lengths)
        while (seat := game.position.to_move) is not None:
            if len(game.moves) == _MOVE_LIMIT:
                names = ", ".join(own if isinstance(own, str) else _name(own) for own in bots)
                raise BadSetup(f"{names} did not finish a game in {_MOVE_LIMIT:,} moves")
            _let_move(game, movers[(seat + run) % players])
        yield game


def _mover(variant: AnyVariant, bot: object) -> Bot:
    if isinstance(bot, str):
        return bot_named(variant, bot)
    if not callable(bot):
        raise wrong_type("a bot", "a name, or a function that takes a position", bot)
    try:
        signature(bot).bind(None)
    except TypeError:
        raise BadSetup(f"the bot {_name(bot)} must take one argument, the position") from None
    except ValueError:
        pass  # Some built-in functions do not tell what they take.
    return bot


def _name(bot: Bot) -> str:
    return str(getattr(bot, "__name__", None) or quoted(bot))


def _let_move(game: Game, bot: Bot) -> None:
    try:
        answer = bot(game.position)
    except Exception as error:
        error.add_note(f"The bot {_name(bot)} failed at {game.position!r}")
        raise
    try:
        game.play(answer)
    except MoveError as error:
        expected = f"the bot {_name(bot)} must answer {' or '.join(map(repr, game.legal))}"
        raise type(error)(answer, f"{expected} at {game.position!r}") from None


def _outcome(end: Position, seat: int, unit: str) -> float:
    return win_share(end.winner, end.scores, seat) if unit == CHANCE else end.result(seat)[unit]
