"""What some arriving facts would do to the player's history, for the player to agree to."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import GameOrDaily, Result
from diceoclock.core.errors import DiceOClockError
from diceoclock.history.copies import (
    CountedGame,
    GameFact,
    counted_games,
    leads_to,
    naming,
    outdates,
)
from diceoclock.league.results import ResultFact
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.play.record import Record, listed_under, read_record
from diceoclock.sharing.code import read_code, read_label

# What becomes of an arriving game. It is new, goes on from a game that is here, counts in place of
# one, loses to one, or is here already.
Fate = Literal["add", "advance", "displace", "keep", "same"]
# A game that can still be played is `taken`. One of the history gives way and is `kept` as a game
# of its own, or `dropped`, or is `marked` as hinted. A `copy` is a further play of the same dice.
Effect = Literal["taken", "kept", "dropped", "marked", "copy"]


class OwnFacts(TypedDict):
    """Games, and the results of the player's own devices."""

    games: Sequence[GameFact]
    results: Sequence[ResultFact]
    roster: RosterJson


class Change(TypedDict):
    effect: Effect
    game: GameOrDaily
    # None for a challenge that has only a code.
    date: str | None
    finished: bool
    # Of a finished solo game.
    result: Result | None


class Changes(TypedDict):
    # The arriving games that are worth storing, by their place.
    fresh: Sequence[int]
    fates: Sequence[Fate]
    changes: Sequence[Change]
    # The results that would count as the player's, and do not yet.
    codes: Sequence[str]


def changes_of(
    stored: OwnFacts, arriving: OwnFacts, today: str, seeds: Sequence[str] = ()
) -> Changes:
    """`arriving` has the roster as it would be afterwards.

    `seeds` are those of the player's games with no date. Such a game counts before any result.
    """
    old, new = Roster(stored["roster"]), Roster(arriving["roster"])
    games, results = list(stored["games"]), [*stored["results"], *arriving["results"]]
    copies: dict[str, list[GameFact]] = {}
    for game in games:
        copies.setdefault(game["id"], []).append(game)
    fresh = []
    for place, game in enumerate(arriving["games"]):
        known = copies.setdefault(game["id"], [])
        if not any(_is_within(game, other) for other in known):
            fresh.append(place)
            known.append(game)
            games.append(game)
    before = {own["id"]: own for own in counted_games(stored["games"], stored["results"], old)}
    after = {own["id"]: own for own in counted_games(games, results, new)}
    counting = {own["code"] for own in stored["results"] if old.is_agreed(own)}
    agreed = [own for own in results if new.is_agreed(own) and own["code"] not in counting]
    agreed = [own for own in agreed if read_label(own["code"]).setup.seed not in seeds]
    changes = [_change(name, before, after, today) for name in sorted(before | after)]
    fates: list[Fate] = ["same"] * len(arriving["games"])
    for place in fresh:
        game = arriving["games"][place]
        fates[place] = _fate(game, before.get(game["id"]), after[game["id"]])
    return {
        "fresh": fresh,
        "fates": fates,
        "changes": list(filter(None, [*changes, *map(_challenge, agreed)])),
        "codes": [own["code"] for own in agreed],
    }


def _read(game: GameFact | None) -> Record | None:
    try:
        return read_record(game["record"]) if game else None
    except DiceOClockError:
        return None


def _is_within(game: GameFact, other: GameFact) -> bool:
    """Whether it is that very game, or an earlier state of it."""
    if game["record"] == other["record"]:
        return True
    early, late = _read(game), _read(other)
    if early is None or late is None:
        return False
    adds_nothing = early.hinted <= late.hinted and naming(early) <= naming(late)
    return early.started == late.started and outdates(late, early) and adds_nothing


def _goes_on(old: Record, new: Record) -> bool:
    return leads_to(old, new) and (old.game.moves == new.game.moves or old.started == new.started)


def _renames(arriving: Record, old: Record, new: Record) -> bool:
    """Whether it brings new names to a game that was corrected or played further here."""
    is_newer = naming(arriving) > naming(old)
    return is_newer and outdates(new, arriving) and old.game.moves == new.game.moves


def _fate(game: GameFact, before: CountedGame | None, after: CountedGame) -> Fate:
    if before is None and game["record"] == after["record"]:
        return "add"
    arriving, old, new = _read(game), _read(before), _read(after)
    if arriving and old and new and _renames(arriving, old, new):
        return "advance"
    if not (arriving and new and arriving.game.moves == new.game.moves):
        return "keep"
    if before and before["record"] == after["record"]:
        return "same"
    return "add" if old is None else "advance" if _goes_on(old, new) else "displace"


def _change(
    name: str, before: dict[str, CountedGame], after: dict[str, CountedGame], today: str
) -> Change | None:
    was, now = before.get(name), after.get(name)
    if was is None:
        # A backup's games are counted and not named, apart from the dailies from today on.
        is_named = now and (now["code"] or _is_current(name, today))
        added = _read(now) if is_named else None
        if now is None or added is None or _was_counting(now, added, before):
            return None
        return _described("taken" if now["of"] == name else "copy", added)
    if was["of"] != name or (now and now["record"] == was["record"]):
        return None
    old, new = _read(was), _read(now)
    if old is None:
        return None
    if new and _goes_on(old, new):
        if new.hinted and not old.hinted:
            return _described("marked", old)
        ends_today = _is_current(name, today) and len(new.game.moves) > len(old.game.moves)
        return _described("taken", new) if ends_today else None
    others = (_read(own) for own in after.values() if own["of"] == name and own is not now)
    kept = any(other and other.game.moves == old.game.moves for other in others)
    return _described("kept" if kept else "dropped", old)


def _is_current(name: str, today: str) -> bool:
    return name.startswith("daily-") and name[-len(today) :] >= today


def _was_counting(game: CountedGame, record: Record, before: dict[str, CountedGame]) -> bool:
    """A displaced game turns up as a second copy, and is named as displaced only."""
    earlier = _read(before.get(game["of"]))
    return earlier is not None and earlier.game.moves == record.game.moves


def _described(effect: Effect, record: Record) -> Change:
    game = record.game
    return {
        "effect": effect,
        "game": listed_under(game.setup, record.date),
        "date": record.date or record.started_on,
        "finished": game.over,
        "result": game.position.result(0) if game.over and game.setup.solo else None,
    }


def _challenge(result: ResultFact) -> Change | None:
    try:
        end = None if result["date"] else read_code(result["code"]).game.position.result(0)
    except DiceOClockError:
        return None
    if end is None:
        return None
    return {
        "effect": "taken",
        "game": result["game"],
        "date": None,
        "finished": True,
        "result": end,
    }
