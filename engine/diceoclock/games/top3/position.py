"""A position of TOP 3: the attempt at hand within its match, and the moves that change it."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from diceoclock.core.contract import Result, Stay
from diceoclock.core.departures import Departure, is_departure, read_departure, staying
from diceoclock.core.errors import IllegalMove, move_text
from diceoclock.core.protocol import ROLL, drawing
from diceoclock.core.seats import checked_seat
from diceoclock.core.setup import Format, Setup
from diceoclock.games.top3.attempt import FRESH_ATTEMPT, Attempt
from diceoclock.games.top3.events import Event, Scored
from diceoclock.games.top3.match import (
    ATTEMPTS,
    ATTEMPTS_IN_A_GAME,
    GAMES,
    POINTS,
    Match,
    new_match,
)
from diceoclock.games.top3.moves import effect_of, legal_moves, parse_move
from diceoclock.games.top3.rolls import possible_rolls, written_rolls
from diceoclock.games.top3.view import STEPS, FormatView, Offer, Top3View, joker_view, row_view


class Top3Position(NamedTuple):
    """TOP 3 between two moves. docs/api.md lists the attributes that are public."""

    match: Match
    with_joker: bool
    # With real dice nobody types a roll: the move is the die kept, such as `keep3` or `joker4`.
    real_dice: bool
    attempt: Attempt = FRESH_ATTEMPT
    events: tuple[Event, ...] = ()

    def __hash__(self) -> int:
        # The events are dictionaries, which cannot be hashed.
        return hash((self.match, self.attempt))

    def __str__(self) -> str:
        from diceoclock.games.top3.drawing import text_of  # the page never prints a position

        return drawing(self, lambda own: text_of(own.view()))

    def __repr__(self) -> str:
        mover = "over" if self.to_move is None else f"seat {self.to_move} to move"
        dice = f"kept {self.kept}, rolled {self.rolled}, joker {self.joker}"
        return f"<TOP 3: scores {self.scores}, {mover}, {dice}>"

    @property
    def score(self) -> int:
        """The mover's, without the attempt at hand."""
        return self.match.scores[self.match.seat]

    @property
    def kept(self) -> tuple[int, ...]:
        return self.attempt.kept

    @property
    def rolled(self) -> tuple[int, ...]:
        """The dice just rolled, until one is kept."""
        return self.attempt.rolled

    @property
    def joker(self) -> int | None:
        """Its face, from the attempt's first roll until it is used."""
        return self.attempt.joker or None if self.attempt.joker_at is None else None

    @property
    def points(self) -> int:
        """What the row would score if the attempt ended now."""
        return self.attempt.points

    @property
    def attempts_left(self) -> int | None:
        """The mover's in this game, this one included. None in a match to points."""
        each = self.match.attempts_each
        return each and each - len(self.match.points[self.match.seat])

    @property
    def to_move(self) -> int | None:
        return None if self.match.over else self.match.seat

    @property
    def winner(self) -> int | None:
        return self.match.winner

    @property
    def scores(self) -> tuple[int, ...]:
        return self.match.scores

    @property
    def leavers(self) -> tuple[int, ...]:
        return self.match.leavers

    def games_won(self) -> tuple[int, ...] | None:
        return self.match.games_won if self.match.format.kind == GAMES else None

    def legal(self) -> tuple[str, ...]:
        if self.match.over:
            return ()
        return legal_moves(self.attempt, self.with_joker, self.real_dice)

    def play(self, move: str) -> "Top3Position":
        match, with_joker, real_dice, attempt, _ = self
        if type(move) is not str:
            move = move_text(move)
        departure = read_departure(move) if is_departure(move) else None
        if match.over:
            if not departure:
                parse_move(move)  # malformed text is reported as such in every position
            raise IllegalMove(move, "the match is over")
        if departure:
            return self._depart(departure)
        after, keeping, ending = effect_of(move, attempt, with_joker, real_dice)
        seat = match.seat
        events: tuple[Event, ...] = ()
        if keeping:
            events = ({"type": keeping, "seat": seat, "face": after.last, "cost": after.cost},)
        elif after.rolled and not attempt.rolled:
            events = ({"type": "rolled", "seat": seat, "faces": after.rolled},)
        if ending:
            scored: Scored = {"type": "scored", "seat": seat, "why": ending, **row_view(after)}
            match, endings = match.scored(scored["points"])
            after, events = FRESH_ATTEMPT, (*events, scored, *endings)
        return Top3Position(match, with_joker, real_dice, after, events)

    def stay(self, seat: int) -> Stay | None:
        if seat in self.leavers:
            return "has_left"
        if seat == self.to_move and self.attempt != FRESH_ATTEMPT:
            return "in_turn"
        return None if self.match.has_attempt_to_come(seat) else "no_turn_to_come"

    def waiting(self) -> list[int]:
        """Only within this game, since another seat starts the next."""
        match = self.match
        if match.over:
            return []
        later, to_come = staying(match.players, self.leavers, match.seat), match.attempts_to_come()
        return [n for n in later[1:] if (to_come[n] if to_come else match.has_attempt_to_come(n))]

    def _depart(self, departure: Departure) -> "Top3Position":
        event = departure.event(self)
        match, endings = (self.match, []) if departure.bot else self.match.left_by(departure.seat)
        attempt = FRESH_ATTEMPT if match.over else self.attempt
        return self._replace(match=match, attempt=attempt, events=(event, *endings))

    def without_past(self) -> tuple["Top3Position", int]:
        match, forgotten = self.match, 0
        # In the other formats the score decides when the match ends.
        if match.format.kind == ATTEMPTS:
            forgotten = match.scores[0]
            match = match._replace(points=((0,) * match.made,), scores=(0,))
        return Top3Position(match, self.with_joker, self.real_dice, self.attempt), forgotten

    def outcomes(self) -> Sequence[tuple[str, float]]:
        rolls = possible_rolls(self.attempt.dice_left, self.with_joker and not self.kept)
        return [(str(roll), chance) for roll, chance in rolls]

    def draw(self, seed: str) -> str:
        return written_rolls(seed, self.match.made + 1, self.with_joker)[len(self.attempt.kept)]

    def result(self, seat: int = 0) -> Result:
        match, seat = self.match, checked_seat(self.scores, seat)
        if match.players == 1 and match.format.kind == POINTS:
            return {"points": match.total(seat), ATTEMPTS: match.made}
        return {"points": match.total(seat)}

    def report(self) -> dict[str, list[int]]:
        fields = {"kept": list(self.attempt.kept)}
        if games_won := self.games_won():
            fields["games_won"] = list(games_won)
        return fields

    def view(self) -> Top3View:
        match, attempt = self.match, self.attempt
        return {
            **row_view(attempt),
            "steps": [step.copy() for step in STEPS],
            "dice_left": attempt.dice_left,
            "joker": joker_view(attempt) if self.with_joker else None,
            "format": cast(FormatView, dict(vars(match.format))),
            "score": match.scores[match.seat],
            "attempt": len(match.points[match.seat]) + (not match.over),
            "attempts_each": match.attempts_each,
            "attempts_to_come": match.attempts_to_come(),
            "games_won": self.games_won(),
            "offers": {move: self._offer(move) for move in self.legal() if move != ROLL},
            "roll_follows": bool(attempt.kept) and self.legal() == (ROLL,),
            "sheet": [
                {"points": game, "totals": [sum(points) for points in game]}
                for game in (*match.past_games, match.points)
            ],
        }

    def _offer(self, move: str) -> Offer:
        after, _, ending = effect_of(move, self.attempt, self.with_joker, self.real_dice)
        return {"points": after.points, "leaves": [] if ending else list(after.higher_faces)}


def start(with_joker: bool, setup: Setup) -> Top3Position:
    match = new_match(setup.format or Format(ATTEMPTS, ATTEMPTS_IN_A_GAME), len(setup.seats))
    return Top3Position(match, with_joker, setup.real_dice)
