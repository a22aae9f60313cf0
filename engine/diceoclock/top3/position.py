"""A moment of TOP 3: the attempt at hand within its match, and the moves that change it."""

from collections.abc import Sequence
from typing import NamedTuple

from diceoclock.core.errors import IllegalMove, MalformedMove
from diceoclock.core.fields import Json
from diceoclock.core.protocol import ROLL
from diceoclock.top3.attempt import END, FACES, FRESH_ATTEMPT, JOKER, Attempt, keep
from diceoclock.top3.match import GAMES, Match
from diceoclock.top3.rolls import Roll, parse_face, parse_roll, possible_rolls, seeded_rolls
from diceoclock.top3.view import row_view, view_of

_JOKER_REFUSALS = {
    "not_in_play": "the joker is not in play",
    "used": "the joker was already used in this attempt",
    "not_higher": "the joker is not higher than the last kept die",
    "not_lowest": "on the first roll the joker must be the lowest die after the replacement",
}


class Top3Position(NamedTuple):
    match: Match
    with_joker: bool
    # With real dice nobody types a roll: the move is the die kept, such as `keep3` or `joker4`.
    real_dice: bool
    attempt: Attempt = FRESH_ATTEMPT
    events: tuple[Json, ...] = ()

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
    def rolls_joker(self) -> bool:
        return self.with_joker and not self.attempt.kept

    def legal(self) -> tuple[str, ...]:
        if self.match.over:
            return ()
        attempt = self.attempt
        if not self.real_dice:
            return attempt.choices() if attempt.rolled else (ROLL,)
        higher = FACES[attempt.last :]
        jokers = higher if self.with_joker and attempt.joker_at is None else []
        ends = [END] if attempt.kept else []
        return (*map(keep, higher), *(f"{JOKER}{face}" for face in jokers), *ends)

    def play(self, move: str) -> "Top3Position":
        roll = _parse(move)
        if self.match.over:
            raise IllegalMove(move, "the match is over")
        if roll and not self.real_dice:
            return self._roll(move, roll)
        if move not in self.legal():
            raise IllegalMove(move, self._refusal(move))
        attempt, seat = self.attempt, self.match.seat
        if move == END:
            return self._end(attempt, [], "no_higher" if self.real_dice else "declined")
        if move.startswith(JOKER):
            after = attempt.keeping_joker(int(move[-1]) if self.real_dice else attempt.joker)
            rescue = not self.real_dice and not attempt.keepable()
            kind = "rescued" if rescue else "joker_kept"
        else:
            after, kind = attempt.keeping(int(move[-1])), "kept"
        event = {"type": kind, "seat": seat, "face": after.last, "cost": after.cost}
        if after.complete:
            return self._end(after, [event], "six" if after.dice_left else "full_row")
        return self._replace(attempt=after, events=(event,))

    def _roll(self, move: str, roll: Roll) -> "Top3Position":
        attempt = self.attempt
        if attempt.rolled:
            raise IllegalMove(move, f"the last roll still needs {' or '.join(self.legal())}")
        if len(roll.faces) != attempt.dice_left:
            raise IllegalMove(
                move, f"this roll has {attempt.dice_left} dice, not {len(roll.faces)}"
            )
        if self.rolls_joker and not roll.joker:
            raise IllegalMove(move, "an attempt's first roll needs the joker, as in 3,1,5,2,4/4")
        if roll.joker and not self.rolls_joker:
            late = "the joker is rolled only with an attempt's first roll"
            raise IllegalMove(move, late if self.with_joker else _JOKER_REFUSALS["not_in_play"])
        after = Attempt(attempt.kept, roll.joker or attempt.joker, attempt.joker_at, roll.faces)
        event = {"type": "rolled", "seat": self.match.seat, "faces": roll.faces}
        if after.choices():
            return self._replace(attempt=after, events=(event,))
        return self._end(after, [event], "no_higher")

    def _end(self, attempt: Attempt, events: list[Json], why: str) -> "Top3Position":
        scored = {"type": "scored", "seat": self.match.seat, "why": why} | row_view(attempt)
        match, endings = self.match.scored(attempt.points)
        return self._replace(match=match, attempt=FRESH_ATTEMPT, events=(*events, scored, *endings))

    def _refusal(self, move: str) -> str:
        attempt = self.attempt
        if not (self.real_dice or attempt.rolled):
            return "the dice must be rolled first"
        if move.startswith(JOKER) and not self.with_joker:
            return _JOKER_REFUSALS["not_in_play"]
        if move.startswith(JOKER) and attempt.joker_at is not None:
            return _JOKER_REFUSALS["used"]
        if self.real_dice:
            return f"with real dice the entries open now are {', '.join(self.legal())}"
        if move == JOKER:
            return _JOKER_REFUSALS[attempt.joker_refusal() or ""]
        if move.startswith(JOKER):
            return f"the joker's face is already known, so write {JOKER}"
        if move == END:
            return "a die can be kept, so the attempt goes on"
        face = int(move[-1])
        if face not in attempt.rolled:
            return f"no {face} was rolled"
        if attempt.kept:
            return f"{face} is not higher than the last kept die, {attempt.last}"
        return f"the first roll keeps its lowest die, {min(attempt.rolled)}"

    def outcomes(self) -> Sequence[tuple[str, float]]:
        rolls = possible_rolls(self.attempt.dice_left, self.rolls_joker)
        return [(str(roll), chance) for roll, chance in rolls]

    def draw(self, seed: str) -> str:
        joker, rolls = seeded_rolls(seed, self.match.made + 1)
        return str(Roll(rolls[len(self.attempt.kept)], joker if self.rolls_joker else 0))

    def result(self, seat: int) -> dict[str, int]:
        return {"points": self.match.total(seat)}

    def report(self) -> Json:
        fields = {"kept": list(self.attempt.kept)}
        if self.match.format.kind == GAMES:
            fields["games_won"] = list(self.match.games_won)
        return fields

    def view(self) -> Json:
        return view_of(self.match, self.attempt, self.with_joker)


def _parse(move: str) -> Roll | None:
    """The roll that a move writes, or None for a well-formed decision."""
    if move[:1].isdigit():
        return parse_roll(move)
    if move in (JOKER, END):
        return None
    for word in ("keep", JOKER):
        if move.startswith(word):
            parse_face(move, move.removeprefix(word))
            return None
    raise MalformedMove(move, "a move is a roll such as 3,1,5,2,4, or keep3, joker or end")
