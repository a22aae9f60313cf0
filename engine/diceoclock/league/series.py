"""Challenges by link. A challenge is a seed and its answers.

A series is the challenges between two people, each called a leg. It is derived from the results and
from the marks that place them, so the order in which messages arrive does not matter.

A series is open until someone has the wins needed and a lead that no unplayed leg can close, or
until `MOST_LEGS`. Two revenges that cross in the chat are both legs of the same series. A challenge
waits for its reader unless it has grown into other people's series, and can be dismissed. Its link
holds only the challenger's game and the sender's answer, and showing it as a QR code counts as
sending it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from diceoclock.core.contract import GameId, Outcome, VariantId
from diceoclock.league.results import SharedResult
from diceoclock.league.roster import Person, Roster
from diceoclock.league.standings import Standing, Tally, arrival, standings, tally
from diceoclock.league.statements import Statement, texts_of
from diceoclock.league.verdict import Margin, margin
from diceoclock.play.record import CHALLENGE, PLAYER_IDS, SEED_DIGITS, FormatJson, SeriesMark
from diceoclock.play.variants import variant_named

# Drawn legs count for nobody, and a link must still hold them all.
MOST_LEGS = 12

# `to_play` waits for the player and `sent` for an answer. `open` waits for a revenge.
Stage = Literal["to_play", "sent", "open", "finished", "between_friends"]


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
    # The side that has won it. A best of three can still be made a best of five.
    winner: int | None
    stage: Stage
    # The side that set its first leg.
    challenger: int
    # How many people have answered that leg, in this series or in others.
    answers: int
    # The seeds' starts of the player's results that they have yet to send.
    unsent: Sequence[str]
    # While it waits for the player to play or to send: the text of the statement that dismisses it.
    waiting: str | None
    # What the next leg would be marked with, if the player can begin one.
    revenge: SeriesMark | None
    received: int


class GameTally(TypedDict):
    game: GameId
    tally: Tally


@dataclass
class _Chain:
    """The marks of one series."""

    first: str
    pair: tuple[int, ...]
    challenger: int | None = None
    # By the start of the seed. Two revenges that crossed have one number.
    numbers: dict[str, int] = field(default_factory=dict)
    best_of: dict[str, int] = field(default_factory=dict)

    @property
    def seeds(self) -> list[str]:
        numbers = self.numbers | {self.first: 1}
        return sorted(numbers, key=lambda seed: (numbers[seed], seed))


def all_series(
    results: Sequence[SharedResult], statements: Sequence[Statement], roster: Roster
) -> list[Series]:
    """From the results that have no date, the latest first."""
    return _Challenges(results, statements, roster).series()


def leg_tallies(series: Iterable[Series]) -> list[GameTally]:
    """The first side's record by game, over the legs that both have played without hints."""
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    for own in series:
        for leg in own["legs"]:
            if leg["margin"]:
                winner = leg["winner"]
                outcomes[own["game"]].append(
                    "drawn" if winner is None else "lost" if winner else "won"
                )
    return [{"game": game, "tally": tally(found)} for game, found in sorted(outcomes.items())]


def _start(result: SharedResult) -> str:
    return result["seed"][:SEED_DIGITS]


def counted_on_dice(results: Sequence[SharedResult], roster: Roster) -> list[Standing]:
    """Of the results on one seed, each person's first, in order.

    Another game on the same seed is no answer. The player's, or the first received, counts.
    """
    first = min(results, key=arrival)
    game = first["variant"], first["format"]
    same = (own for own in results if (own["variant"], own["format"]) == game)
    return [row for row in standings(same, roster) if row["unranked"] in (None, "hinted")]


class _Challenges:
    def __init__(
        self, results: Sequence[SharedResult], statements: Sequence[Statement], roster: Roster
    ) -> None:
        self.roster = roster
        by_seed: dict[str, list[SharedResult]] = defaultdict(list)
        for result in results:
            by_seed[_start(result)].append(result)
        # By seed and person: the result that counts.
        self.played = {
            seed: {row["person"]: row for row in counted_on_dice(own, roster)}
            for seed, own in by_seed.items()
        }
        # A result of the player's that stands in a chat has been sent.
        echoed = (
            r for r in results if "source" not in r and roster.person(r["device"]) == roster.me
        )
        self.sent = texts_of(statements, "sent") | set(map(_start, echoed))
        self.dismissed = texts_of(statements, "dismiss")
        self.chains: dict[tuple[str, tuple[int, ...]], _Chain] = {}
        # The player's own marks go last, and so decide who challenged whom.
        marks = [(own["text"], own["mark"]) for own in statements if "mark" in own]
        ours = [(_start(own), own["series"]) for own in results if "series" in own]
        for part in (marks, ours):
            for seed, mark in sorted(part, key=lambda own: list(own[1]["players"])):
                self._place(seed, mark)

    def series(self) -> list[Series]:
        holding: dict[str, list[_Chain]] = defaultdict(list)
        for chain in self.chains.values():
            for seed in chain.seeds:
                holding[seed].append(chain)
        unmarked = [own for seed in self.played for own in self._unmarked(seed, holding[seed])]
        found = filter(None, map(self._series, [*self.chains.values(), *unmarked]))
        return sorted(
            found,
            key=lambda own: (-own["received"], own["first"], [s["person"] for s in own["sides"]]),
        )

    def _place(self, seed: str, mark: SeriesMark) -> None:
        people = [self.roster.person(own or self._terminal(mark)) for own in mark["players"]]
        pair = tuple(sorted(set(people), key=lambda person: (person != self.roster.me, person)))
        if len(pair) == 2:
            chain = self.chains.setdefault((mark["first"], pair), _Chain(mark["first"], pair))
            chain.numbers[seed] = min(chain.numbers.get(seed, mark["number"]), mark["number"])
            chain.best_of[seed] = max(chain.best_of.get(seed, 0), mark.get("best_of", 0))
            if mark["number"] == 1:
                chain.challenger = people[0]

    def _terminal(self, mark: SeriesMark) -> int:
        """A mark has the id 0 for any terminal. It means the first that played the first leg."""
        rows = sorted(self.played.get(mark["first"], {}).values(), key=arrival)
        return next((row["device"] for row in rows if row["device"] >= PLAYER_IDS), 0)

    def _unmarked(self, seed: str, chains: list[_Chain]) -> Iterator[_Chain]:
        """The player's contests on these dice that no mark names yet."""
        me, played = self.roster.me, self.played[seed]
        ours = [chain for chain in chains if me in chain.pair]
        answers = {p for chain in chains for p in chain.pair if chain.challenger not in (p, None)}
        setters = sorted(played.keys() - answers - {me})
        if me not in played:
            # A game that has grown into other people's series waits for nobody else.
            if setters and not ours and all(len(chain.seeds) == 1 for chain in chains):
                yield _Chain(seed, (me, setters[0]), setters[0])
        elif me not in answers:
            own = played[me]
            # The first release marked no answers, and played only those as challenges.
            answered = own.get("source") == CHALLENGE and "series" not in own
            for other in setters:
                if not any(other in chain.pair for chain in ours):
                    yield _Chain(seed, (me, other), other if answered else me)
            is_challenge = "series" in own or seed in self.sent
            if len(played) == 1 and is_challenge and not answered and not ours:
                yield _Chain(seed, (me,), me)

    def _series(self, chain: _Chain) -> Series | None:
        """None if nothing of it is here, or one of the two was removed."""
        pair, seeds = chain.pair, chain.seeds
        legs = [leg for seed in seeds if (leg := _leg(pair, self.played.get(seed, {})))]
        rows = [row for leg in legs for row in leg["results"] if row]
        if not rows or not all(map(self.roster.shown, pair)):
            return None
        mine, best_of = pair[0] == self.roster.me, _best_of(chain, legs)
        wins = [sum(leg["winner"] == side for leg in legs) for side in (0, 1)]
        unfinished = sum(len(pair) < 2 or not all(leg["results"]) for leg in legs)
        won = 2 * max(wins) > best_of and max(wins) > min(wins) + unfinished
        has_room = len(seeds) < MOST_LEGS
        stage: Stage = "open" if best_of > 1 and has_room and not won else "finished"
        if not mine and (unfinished or stage == "open"):
            stage = "between_friends"
        elif unfinished:
            stage = "sent" if all(leg["results"][0] for leg in legs) else "to_play"
        own = (_start(row) for row in rows if row.get("source") == CHALLENGE)
        unsent = [seed for seed in own if seed not in self.sent]
        # A further result makes it wait again.
        state = f"{chain.first}/{pair[-1]}/{len(rows)}"
        revenge: SeriesMark = {
            "first": chain.first,
            "number": len(seeds) + 1,
            "players": [person if person < PLAYER_IDS else 0 for person in pair],
            "best_of": 5 if won and best_of > 1 else max(best_of, 3),
        }
        may_go_on = mine and not unfinished and has_room and not (won and best_of == 5)
        waits = (stage == "to_play" or unsent) and state not in self.dismissed
        return {
            "first": chain.first,
            "game": rows[0]["game"],
            "variant": rows[0]["variant"],
            "format": rows[0]["format"],
            "sides": [self.roster.describe(person) for person in pair],
            "legs": legs,
            "wins": wins,
            "best_of": best_of,
            "winner": wins.index(max(wins)) if won else None,
            "stage": stage,
            "challenger": pair.index(chain.challenger) if chain.challenger in pair else 0,
            "answers": max(len(self.played.get(chain.first, ())) - 1, 0),
            "unsent": unsent,
            "waiting": state if waits else None,
            "revenge": revenge if may_go_on else None,
            "received": max(row["received"] for row in rows),
        }


def _leg(pair: tuple[int, ...], played: dict[int, Standing]) -> Leg | None:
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


def _best_of(chain: _Chain, legs: list[Leg]) -> int:
    """Five if a mark says so. Where an older mark says nothing, a leg begun after a win does."""
    if len(chain.seeds) == 1:
        return 1
    winners = [(chain.numbers.get(leg["seed"][:SEED_DIGITS], 1), leg["winner"]) for leg in legs]
    for seed, stated in chain.best_of.items():
        earlier = [winner for number, winner in winners if number < chain.numbers[seed]]
        if stated == 5 or (not stated and max(earlier.count(0), earlier.count(1)) >= 2):
            return 5
    return 3
