"""Challenges by link. A series is one or more of them, called legs, between two people.

It is derived from the results alone, so the order in which messages arrive does not matter.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import GameId, Outcome, VariantId
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.league.standings import Standing, Tally, standings, tally
from diceoclock.league.verdict import Margin, margin
from diceoclock.play.record import SEED_DIGITS, FormatJson, SeriesMark
from diceoclock.play.variants import variant_named

_WINS_OF_THREE = 2
_WINS_OF_FIVE = 3
# Drawn legs count for nobody, and a link must still hold them all.
MOST_LEGS = 12

# `to_play` waits for the player and `sent` for an answer. `between_friends` is still open.
Stage = Literal["to_play", "sent", "finished", "between_friends"]


class Leg(TypedDict):
    seed: str
    # By side. None for a side that has not played it.
    results: Sequence[Standing | None]
    # None in a draw, with a hinted game, and until both have played.
    winner: int | None
    # None until both have played, and with a hinted game.
    margin: Margin | None


class Series(TypedDict):
    # The start of its first leg's seed.
    first: str
    game: GameId
    variant: VariantId
    format: FormatJson | None
    # The player first, if they take part. A challenge that nobody has answered has no second.
    sides: Sequence[Person]
    legs: Sequence[Leg]
    wins: Sequence[int]
    best_of: int
    # The side that has won it as it stands. A best of three can still be made a best of five.
    winner: int | None
    stage: Stage
    # The side that set its first leg.
    challenger: int
    # Whether the player has a result in it that they have yet to send.
    unsent: bool
    # What the next leg would be marked with, if the player can begin one.
    revenge: SeriesMark | None
    received: int


class GameTally(TypedDict):
    game: GameId
    tally: Tally


# By person: the result that counts on one set of dice.
_Played = dict[int, Standing]


def all_series(results: Iterable[SharedResult], roster: Roster) -> list[Series]:
    """From the results that have no date, the latest first."""
    by_seed: dict[str, list[SharedResult]] = defaultdict(list)
    for result in results:
        by_seed[result["seed"][:SEED_DIGITS]].append(result)
    played = {seed: _counting(own, roster) for seed, own in by_seed.items()}
    chains = _chains(by_seed, roster)
    taken = {(seed, pair) for (_, pair), seeds in chains.items() for seed in seeds}
    found = [
        _series(pair, [played.get(s, {}) for s in seeds], first, roster)
        for (first, pair), seeds in chains.items()
    ]
    for seed, own in played.items():
        for pair in dict.fromkeys(_single_pairs(own, roster)):
            if (seed, pair) not in taken:
                found.append(_series(pair, [own], seed, roster))
    shown = [series for series in found if series is not None]
    return sorted(shown, key=lambda series: (-series["received"], series["legs"][0]["seed"]))


def leg_tallies(series: Iterable[Series]) -> list[GameTally]:
    """The first side's record by game, over the legs that both have played without hints."""
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    for own in series:
        for leg in own["legs"]:
            if sum(bool(row and not row["hinted"]) for row in leg["results"]) == 2:
                winner = leg["winner"]
                outcomes[own["game"]].append(
                    "drawn" if winner is None else "lost" if winner else "won"
                )
    return [{"game": game, "tally": tally(found)} for game, found in sorted(outcomes.items())]


def _counting(results: list[SharedResult], roster: Roster) -> _Played:
    rows = standings(results, roster)
    return {row["player"]: row for row in rows if row["unranked"] in (None, "hinted")}


def _pair(players: Iterable[int], roster: Roster) -> tuple[int, ...]:
    people = set(map(roster.person, players))
    return tuple(sorted(people, key=lambda person: (person != roster.me, person)))


def _chains(
    by_seed: dict[str, list[SharedResult]], roster: Roster
) -> dict[tuple[str, tuple[int, ...]], list[str]]:
    """The seeds of each series of several legs, by its first seed and its two people."""
    numbers: dict[tuple[str, tuple[int, ...]], dict[str, int]] = defaultdict(dict)
    for seed, results in by_seed.items():
        for mark in (result["series"] for result in results if "series" in result):
            pair = _pair(mark["players"], roster)
            if mark["number"] > 1 and len(pair) == 2:
                legs = numbers[mark["first"], pair]
                legs[mark["first"]] = 1
                legs[seed] = min(legs.get(seed, mark["number"]), mark["number"])
    # Two revenges that crossed in the chat have one number, and are both played.
    return {key: sorted(legs, key=lambda s: (legs[s], s)) for key, legs in numbers.items()}


def _answered(row: Standing | None) -> int | None:
    """The device whose challenge a first leg's result answers. The first release named none."""
    mark = row.get("series") if row else None
    return mark["players"][0] if mark and mark["number"] == 1 and mark["players"][1:] else None


def _single_pairs(played: _Played, roster: Roster) -> Iterator[tuple[int, ...]]:
    """Anyone may answer a first leg, and each answer pairs its player with the challenger."""
    answers = {p: device for p, row in played.items() if (device := _answered(row)) is not None}
    pairs = [_pair((person, device), roster) for person, device in answers.items()]
    yield from (pair for pair in pairs if len(pair) == 2)
    others = sorted(
        played.keys() - answers.keys() - {roster.me}, key=lambda p: played[p]["received"]
    )
    numbers = {p: row["series"]["number"] for p, row in played.items() if "series" in row}
    if roster.me not in played:
        if others and max(numbers.values(), default=1) == 1:
            yield (roster.me, others[0])
    elif roster.me not in answers:
        yield from ((roster.me, other) for other in others)
        if len(played) == 1 and numbers.get(roster.me) == 1:
            yield (roster.me,)


def _challenger(first: Leg) -> int:
    def lateness(side: int) -> tuple[bool, bool, int]:
        row = first["results"][side]
        return row is None, _answered(row) is not None, row["received"] if row else 0

    return min(range(len(first["results"])), key=lateness)


def _series(
    pair: tuple[int, ...], played: list[_Played], first: str, roster: Roster
) -> Series | None:
    """None if nothing of it is here, or one of the two was removed."""
    legs = [leg for own in played if (leg := _leg(pair, own))]
    rows = [row for leg in legs for row in leg["results"] if row]
    if not rows or not all(map(roster.shown, pair)):
        return None
    wins, needed = _score(legs, len(played))
    mine = pair[0] == roster.me
    stage = _stage(legs, mine)
    may_go_on = mine and stage == "finished" and max(wins) < _WINS_OF_FIVE and len(legs) < MOST_LEGS
    mark: SeriesMark = {"first": first, "number": len(played) + 1, "players": pair}
    return {
        "first": first,
        "game": rows[0]["game"],
        "variant": rows[0]["variant"],
        "format": rows[0].get("format"),
        "sides": [roster.describe(person) for person in pair],
        "legs": legs,
        "wins": wins,
        "best_of": 2 * needed - 1,
        "winner": wins.index(needed) if needed in wins and stage == "finished" else None,
        "stage": stage,
        "challenger": _challenger(legs[0]),
        "unsent": any(row["me"] and row.get("unsent", False) for row in rows),
        "revenge": mark if may_go_on else None,
        "received": max(row["received"] for row in rows),
    }


def _leg(pair: tuple[int, ...], played: _Played) -> Leg | None:
    results = [played.get(person) for person in pair]
    rows = [row for row in results if row]
    if not rows:
        return None
    leg: Leg = {"seed": rows[0]["seed"], "results": results, "winner": None, "margin": None}
    if len(rows) == 2 and not any(row["hinted"] for row in rows):
        variant, (one, other) = variant_named(rows[0]["variant"]), (row["result"] for row in rows)
        leg["winner"] = {"won": 0, "lost": 1}.get(variant.compare(one, other))
        leg["margin"] = margin(variant, one, other)
    return leg


def _score(legs: list[Leg], length: int) -> tuple[list[int], int]:
    """Each side's wins, and the wins needed. A leg after a won best of three makes it five."""
    wins, needed = [0, 0], _WINS_OF_THREE if length > 1 else 1
    for leg in legs:
        if max(wins) >= _WINS_OF_THREE:
            needed = _WINS_OF_FIVE
        if leg["winner"] is not None and max(wins) < _WINS_OF_FIVE:
            wins[leg["winner"]] += 1
    return wins, needed


def _stage(legs: list[Leg], mine: bool) -> Stage:
    if all(len(leg["results"]) == 2 and all(leg["results"]) for leg in legs):
        return "finished"
    if not mine:
        return "between_friends"
    return "sent" if all(leg["results"][0] for leg in legs) else "to_play"
