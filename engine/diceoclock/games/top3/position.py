"""A position of TOP 3: the attempt at hand within its match, and the moves that change it."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from diceoclock.core.contract import Result
from diceoclock.core.errors import IllegalMove
from diceoclock.core.protocol import ROLL
from diceoclock.core.setup import Format, Setup
from diceoclock.games.top3.attempt import END, FACES, FRESH_ATTEMPT, JOKER, Attempt, Choice, keep
from diceoclock.games.top3.events import Ending, Event, Kept, Scored
from diceoclock.games.top3.match import ATTEMPTS, ATTEMPTS_IN_A_GAME, GAMES, Match, new_match
from diceoclock.games.top3.moves import Roll, parse_move
from diceoclock.games.top3.rolls import possible_rolls, seeded_rolls
from diceoclock.games.top3.view import STEPS, FormatView, Top3View, joker_view, row_view

_NO_JOKER = "the joker is not in play"
_JOKER_REFUSALS = {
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
    events: tuple[Event, ...] = ()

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
        return tuple(map(str, self._choices())) or (ROLL,)

    def _choices(self) -> tuple[Choice, ...]:
        attempt = self.attempt
        if not self.real_dice:
            return attempt.choices() if attempt.rolled else ()
        higher = FACES[attempt.last :]
        jokers = higher if self.with_joker and attempt.joker_at is None else []
        ends = [END] if attempt.kept else []
        return (*map(keep, higher), *(Choice("joker", face) for face in jokers), *ends)

    def play(self, move: str) -> "Top3Position":
        parsed = parse_move(move)
        if self.match.over:
            raise IllegalMove(move, "the match is over")
        if isinstance(parsed, Choice):
            return self._choose(parsed)
        if self.real_dice:
            raise IllegalMove(move, self._real_dice_refusal())
        return self._roll(parsed)

    def _choose(self, choice: Choice) -> "Top3Position":
        if choice not in self._choices():
            raise IllegalMove(str(choice), self._refusal(choice))
        if choice == END:
            return self._end(self.attempt, [], "no_higher" if self.real_dice else "declined")
        after, ended = self.attempt.choose(choice)
        kept: Kept = {
            "type": "kept",
            "seat": self.match.seat,
            "face": after.last,
            "cost": after.cost,
        }
        if choice.kind == "joker":
            rescue = not self.real_dice and not self.attempt.keepable()
            kept["type"] = "rescued" if rescue else "joker_kept"
        if ended:
            return self._end(after, [kept], "six" if after.dice_left else "full_row")
        return self._replace(attempt=after, events=(kept,))

    def _roll(self, roll: Roll) -> "Top3Position":
        attempt = self.attempt
        if refusal := self._roll_refusal(roll):
            raise IllegalMove(str(roll), refusal)
        after = Attempt(attempt.kept, roll.joker or attempt.joker, attempt.joker_at, roll.faces)
        rolled: Event = {"type": "rolled", "seat": self.match.seat, "faces": roll.faces}
        if after.choices():
            return self._replace(attempt=after, events=(rolled,))
        return self._end(after, [rolled], "no_higher")

    def _end(self, attempt: Attempt, events: list[Event], why: Ending) -> "Top3Position":
        scored: Scored = {
            "type": "scored",
            "seat": self.match.seat,
            "why": why,
            **row_view(attempt),
        }
        match, endings = self.match.scored(attempt.points)
        return self._replace(match=match, attempt=FRESH_ATTEMPT, events=(*events, scored, *endings))

    def _roll_refusal(self, roll: Roll) -> str | None:
        attempt = self.attempt
        if attempt.rolled:
            return f"the last roll still needs {' or '.join(self.legal())}"
        if len(roll.faces) != attempt.dice_left:
            return f"this roll has {attempt.dice_left} dice, not {len(roll.faces)}"
        if self.rolls_joker and not roll.joker:
            return "an attempt's first roll needs the joker, as in 3,1,5,2,4/4"
        if roll.joker and not self.rolls_joker:
            late = "the joker is rolled only with an attempt's first roll"
            return late if self.with_joker else _NO_JOKER
        return None

    def _real_dice_refusal(self) -> str:
        return f"with real dice the entries open now are {', '.join(self.legal())}"

    def _refusal(self, choice: Choice) -> str:
        attempt = self.attempt
        if not (self.real_dice or attempt.rolled):
            return "the dice must be rolled first"
        if choice.kind == "joker" and not self.with_joker:
            return _NO_JOKER
        if choice.kind == "joker" and attempt.joker_at is not None:
            return _JOKER_REFUSALS["used"]
        if self.real_dice:
            return self._real_dice_refusal()
        if choice == JOKER:
            return _JOKER_REFUSALS[attempt.joker_refusal() or ""]
        if choice.kind == "joker":
            return f"the joker's face is already known, so write {JOKER}"
        if choice == END:
            return "a die can be kept, so the attempt goes on"
        if choice.face not in attempt.rolled:
            return f"no {choice.face} was rolled"
        if attempt.kept:
            return f"{choice.face} is not higher than the last kept die, {attempt.last}"
        return f"the first roll keeps its lowest die, {min(attempt.rolled)}"

    def outcomes(self) -> Sequence[tuple[str, float]]:
        rolls = possible_rolls(self.attempt.dice_left, self.rolls_joker)
        return [(str(roll), chance) for roll, chance in rolls]

    def draw(self, seed: str) -> str:
        joker, rolls = seeded_rolls(seed, self.match.made + 1)
        return str(Roll(rolls[len(self.attempt.kept)], joker if self.rolls_joker else 0))

    def result(self, seat: int) -> Result:
        return {"points": self.match.total(seat)}

    def report(self) -> dict[str, list[int]]:
        fields = {"kept": list(self.attempt.kept)}
        if self.match.format.kind == GAMES:
            fields["games_won"] = list(self.match.games_won)
        return fields

    def view(self) -> Top3View:
        match, attempt = self.match, self.attempt
        return {
            **row_view(attempt),
            "steps": STEPS,
            "dice_left": attempt.dice_left,
            "joker": joker_view(attempt) if self.with_joker else None,
            "format": cast(FormatView, dict(vars(match.format))),
            "score": match.scores[match.seat],
            "attempt": len(match.points[match.seat]) + (not match.over),
            "attempts_each": match.attempts_each,
            "games_won": match.games_won if match.format.kind == GAMES else None,
            "sheet": [
                {"points": game, "totals": [sum(points) for points in game]}
                for game in (*match.past_games, match.points)
            ],
        }


def start(with_joker: bool, setup: Setup) -> Top3Position:
    match = new_match(setup.format or Format(ATTEMPTS, ATTEMPTS_IN_A_GAME), len(setup.seats))
    return Top3Position(match, with_joker, setup.real_dice)
