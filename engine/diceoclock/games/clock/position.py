"""A game of Clock: turns round the table, the last round and sudden death."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from diceoclock.core.contract import Result, Stay
from diceoclock.core.departures import Departure, is_departure, read_departure, staying
from diceoclock.core.dice import face_at
from diceoclock.core.errors import IllegalMove, move_text
from diceoclock.core.protocol import ROLL, drawing
from diceoclock.core.seats import checked_seat, highest, with_seat
from diceoclock.core.setup import Setup
from diceoclock.games.clock.events import BankLost, Event, good_roll_events
from diceoclock.games.clock.moves import STOP, parse_move
from diceoclock.games.clock.rules import FACES, SIDES, Rules
from diceoclock.games.clock.turn import FRESH_TURN, Turn, advance, may_stop, risk
from diceoclock.games.clock.view import (
    ClockView,
    Pass,
    PastTurn,
    StopRefusal,
    may_roll_for_finish,
    pass_view,
    past_turn_view,
    stretch_view,
    turn_view,
)

_OUTCOMES = tuple((str(face), 1 / SIDES) for face in FACES)
_ROLL_ONLY = (ROLL,)
_ROLL_OR_STOP = (ROLL, STOP)
# Past turns are limited, so that a late move of a long game costs no more than an early one.
_TURNS_KEPT = 40
_TURNS_SHOWN_IN_PLAY = 12


class ClockPosition(NamedTuple):
    """Clock between two moves. docs/api.md lists the attributes that are public."""

    rules: Rules
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    rolls: tuple[int, ...]
    to_move: int | None = 0
    turn: Turn = FRESH_TURN
    # This turn's good faces in order. The rules need only `turn`; these are for showing the sum.
    faces: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()
    # Dice used so far, sudden death included.
    drawn: int = 0
    # Sudden death: the seats still in it, and what they have rolled in this pass.
    contenders: tuple[int, ...] = ()
    contender_faces: tuple[int, ...] = ()
    winner: int | None = None
    # Only for showing: the latest finished turns, and the finished passes of sudden death.
    past_turns: tuple[PastTurn, ...] = ()
    passes: tuple[Pass, ...] = ()
    leavers: tuple[int, ...] = ()

    def __hash__(self) -> int:
        # The events are dictionaries, which cannot be hashed.
        return hash((self.scores, self.to_move, self.turn))

    def __str__(self) -> str:
        from diceoclock.games.clock.drawing import text_of  # the page never prints a position

        return drawing(self, lambda own: text_of(own.view()))

    def __repr__(self) -> str:
        mover = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<Clock: scores {self.scores}, {mover}, bank {self.bank}, taken {self.taken}>"

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def score(self) -> int:
        """The mover's, without the bank."""
        return self.scores[self.seat]

    @property
    def bank(self) -> int:
        return self.turn.bank

    @property
    def taken(self) -> tuple[int, ...]:
        """The taken hours, rising. The fatal ones are always among them."""
        return tuple(face for face in FACES if self.turn.taken(self.rules, face))

    @property
    def risk(self) -> int:
        """How many of the twelve faces lose the bank, by a taken hour or an overshoot."""
        if self.to_move is None or self.contenders:
            return 0
        return risk(self.rules, self.score, self.turn)

    @property
    def doubling(self) -> bool:
        """Whether the next roll counts double."""
        return self.turn.doubling

    @property
    def jump(self) -> int:
        """What stopping now would add to the total."""
        return 0 if self.stop_refusal() else self.rules.jump(self.total)

    @property
    def seat(self) -> int:
        """The seat to move, or the winner's once the game is over."""
        return self.to_move if self.to_move is not None else self.winner or 0

    @property
    def total(self) -> int:
        """The mover's score with the bank."""
        return self.scores[self.seat] + self.turn.bank

    @property
    def last_round(self) -> bool:
        return self.rules.target in self.scores

    @property
    def staying(self) -> list[int]:
        return staying(len(self.scores), self.leavers)

    @property
    def rival_scores(self) -> list[int]:
        """Of the others who have not left."""
        return [self.scores[seat] for seat in self.staying if seat != self.seat]

    def legal(self) -> tuple[str, ...]:
        if self.to_move is None:
            return ()
        return _ROLL_ONLY if self.stop_refusal() else _ROLL_OR_STOP

    def stop_refusal(self) -> StopRefusal | None:
        if self.contenders:
            return "sudden_death"
        score, bank = self.scores[self.to_move or 0], self.turn.bank
        if may_stop(self.rules, score, bank):
            return None
        if bank <= 0:
            return "in_debt" if bank else "empty_bank"
        return "dead_end" if self.rules.dead_end(score + bank) else "barred"

    def play(self, move: str) -> "ClockPosition":
        text = move if type(move) is str else move_text(move)
        parsed = read_departure(text) if is_departure(text) else parse_move(text)
        seat = self.to_move
        if seat is None:
            raise IllegalMove(move, "the game is over")
        if not isinstance(parsed, int):
            return self._stop(seat) if isinstance(parsed, str) else self._depart(parsed)
        return self._sudden_death(seat, parsed) if self.contenders else self._roll(seat, parsed)

    def stay(self, seat: int) -> Stay | None:
        if seat in self.leavers:
            return "has_left"
        if self.contenders:
            waiting = self.contenders[len(self.contender_faces) :]
            return None if seat in waiting else "no_turn_to_come"
        if seat == self.to_move and self.faces:
            return "in_turn"
        return "no_turn_to_come" if self.last_round and seat < self.seat else None

    def waiting(self) -> list[int]:
        if self.to_move is None:
            return []
        later = staying(len(self.scores), self.leavers, self.to_move)[1:]
        return [seat for seat in later if not self.stay(seat)]

    def _depart(self, departure: Departure) -> "ClockPosition":
        seat, told = departure.seat, self._replace(events=(departure.event(self),))
        if departure.bot:
            return told
        after = told._replace(leavers=(*self.leavers, seat))
        if self.contenders:
            rest = tuple(own for own in self.contenders if own != seat)
            if len(rest) > 1:
                return after._replace(contenders=rest)._next_contender()
            return after._won(rest[0])
        if len(after.staying) == 1:
            return after._replace(turn=FRESH_TURN, faces=())._won(after.staying[0])
        return after._passed_on(seat) if seat == self.to_move else after

    def _passed_on(self, seat: int) -> "ClockPosition":
        """The turn goes to the next seat that has not left, unless the last round ends here."""
        following = staying(len(self.scores), self.leavers, seat + 1)[0]
        if following > seat or not self.last_round:
            return self._replace(to_move=following)
        return self._contest(tuple(highest(self.scores)), "sudden_death")

    def without_leavers(self) -> "ClockPosition":
        """The same turn at a table of only those who stay. It is for values, and has no past."""
        seats = self.staying
        scores, zeros = tuple(self.scores[seat] for seat in seats), (0,) * len(seats)
        return ClockPosition(self.rules, scores, zeros, zeros, seats.index(self.seat), self.turn)

    def _roll(self, seat: int, face: int) -> "ClockPosition":
        rules, turn, score = self.rules, self.turn, self.scores[seat]
        rolls = with_seat(self.rolls, seat, self.rolls[seat] + 1)
        events: list[Event] = [{"type": "rolled", "seat": seat, "faces": [face]}]
        after = advance(rules, turn, face)
        if after is None:
            fatal = face in rules.fatal
            events.append(self._loss("fatal_one" if fatal else "bust", face, score + turn.bank))
            return self.after_turn(score, events, rolls, face)
        if after.rolls == turn.rolls:
            events.append({"type": "forgiven", "seat": seat, "face": face})
            return self._replace(rolls=rolls, turn=after, events=(*events,), drawn=self.drawn + 1)

        events += good_roll_events(rules, turn, seat, face)
        total = score + after.bank
        reach = rules.reach(total)
        if reach == "overshoot":
            events.append(self._loss("overshoot", face, total))
            return self.after_turn(score, events, rolls, face)
        if reach == "finish":
            events.append({"type": "finished", "seat": seat, "total": total})
            return self.after_turn(rules.target, events, rolls, face)
        if rules.twin and (twin := turn.new_twin(rules, face)):
            events.append({"type": "twinned", "seat": seat, "face": face, "twin": twin})
        if after.doubling:
            events.append({"type": "full_circle", "seat": seat})
        return ClockPosition(
            rules, self.scores, self.turns, rolls, seat, after, (*self.faces, face), tuple(events),
            self.drawn + 1, past_turns=self.past_turns, leavers=self.leavers,
        )  # fmt: skip

    def _loss(
        self, kind: Literal["fatal_one", "bust", "overshoot"], face: int, total: int
    ) -> BankLost:
        return {
            "type": kind,
            "seat": self.seat,
            "face": face,
            "lost": max(self.turn.bank, 0),
            "hours": (*self.faces, *sorted(set(self.taken) - self.rules.fatal - {*self.faces})),
            "total": total,
        }

    def _stop(self, seat: int) -> "ClockPosition":
        total = self.total
        if refusal := self.stop_refusal():
            reasons = {
                "sudden_death": "in sudden death each player only rolls",
                "empty_bank": "the bank is empty",
                "in_debt": f"the bank is {self.bank}, and must be above 0",
                "dead_end": f"nobody can finish from {total}",
                "barred": f"stopping on {total} is barred",
            }
            raise IllegalMove(STOP, reasons[refusal])
        bank = self.turn.bank
        events: list[Event] = [{"type": "stopped", "seat": seat, "bank": bank, "total": total}]
        if jump := self.rules.jump(total):
            events.append({"type": "jumped", "seat": seat, "total": total, "score": total + jump})
        return self.after_turn(total + jump, events)

    def after_turn(
        self,
        score: int,
        events: Sequence[Event] = (),
        rolls: tuple[int, ...] | None = None,
        face: int = 0,
    ) -> "ClockPosition":
        """Ends the turn on a score. If a roll ended it, give `rolls` and `face`."""
        rules, seat = self.rules, self.seat
        scores = with_seat(self.scores, seat, score)
        turns = with_seat(self.turns, seat, self.turns[seat] + 1)
        drawn = self.drawn + (rolls is not None)
        rolls, told = rolls or self.rolls, tuple(events)
        following = (seat + 1) % len(scores)
        past = (seat, turns[seat], self.faces, face, score, score == self.scores[seat])
        ended = ClockPosition(
            rules, scores, turns, rolls, following, FRESH_TURN, (), told, drawn,
            past_turns=(*self.past_turns[1 - _TURNS_KEPT :], past), leavers=self.leavers,
        )  # fmt: skip
        if self.leavers:
            return ended._passed_on(seat)
        if following or rules.target not in scores:
            return ended
        return ended._contest(tuple(highest(scores)), "sudden_death")

    def _sudden_death(self, seat: int, face: int) -> "ClockPosition":
        faces = (*self.contender_faces, face)
        events: tuple[Event] = ({"type": "rolled", "seat": seat, "faces": [face]},)
        rolled = self._replace(events=events, drawn=self.drawn + 1, contender_faces=faces)
        return rolled._next_contender()

    def _next_contender(self) -> "ClockPosition":
        seats, faces = self.contenders, self.contender_faces
        if len(faces) < len(seats):
            return self._replace(to_move=seats[len(faces)])
        passed = self._replace(passes=(*self.passes, (seats, faces)))
        return passed._contest(tuple(seats[place] for place in highest(faces)), "tied")

    def _contest(
        self, seats: tuple[int, ...], kind: Literal["sudden_death", "tied"]
    ) -> "ClockPosition":
        """If one seat is left, it wins. Several roll in sudden death."""
        first = seats[0]
        if len(seats) == 1:
            return self._won(first, *self.passes[-1:])
        begun: Event = {"type": kind, "seat": first, "seats": seats}
        events = (*self.events, begun)
        return self._replace(to_move=first, contenders=seats, contender_faces=(), events=events)

    def _won(self, seat: int, deciding: Pass = ((), ())) -> "ClockPosition":
        won: Event = {"type": "won", "seat": seat, "duel": deciding[0], "faces": deciding[1]}
        return self._replace(
            to_move=None, winner=seat, contenders=(), contender_faces=(), events=(*self.events, won)
        )

    def without_past(self) -> tuple["ClockPosition", int]:
        rules, scores, (turns,), rolls, to_move, turn = self[:6]
        return ClockPosition(rules, scores, (0,), rolls, to_move, turn, (), (), self.drawn), turns

    def outcomes(self) -> Sequence[tuple[str, float]]:
        return _OUTCOMES

    def draw(self, seed: str) -> str:
        return _written_roll(seed, self.drawn)

    def result(self, seat: int = 0) -> Result:
        seat = checked_seat(self.scores, seat)
        return {"turns": self.turns[seat], "rolls": self.rolls[seat]}

    def report(self) -> dict[str, object]:
        return {"bank": self.turn.bank, "turns": list(self.turns), "rolls": list(self.rolls)}

    def view(self) -> ClockView:
        playing = self.to_move is not None and not self.contenders
        turn = turn_view(
            self.rules,
            self.scores[self.seat],
            self.turn,
            self.faces,
            playing=playing,
            refusal=self.stop_refusal(),
            last_round=self.last_round,
        )
        stretch = stretch_view(self.rules, self.seat, self.score, self.past_turns)
        shown = self.past_turns[0 if self.to_move is None else -_TURNS_SHOWN_IN_PLAY :]
        under_way = [(self.contenders, self.contender_faces)] if self.contenders else []
        return {
            **turn,
            "round": min([self.turns[seat] for seat in self.staying]) + playing,
            "seats_near_finish": [
                may_roll_for_finish(self.rules, own, len(self.scores)) for own in self.scores
            ],
            "stretch": stretch if playing else None,
            "past_turns": [past_turn_view(self.rules, past) for past in shown],
            "sudden_death": [pass_view(own) for own in (*self.passes, *under_way)],
        }


@lru_cache(maxsize=512)
def _written_roll(seed: str, drawn: int) -> str:
    return str(face_at(seed, SIDES, drawn))


def start(rules: Rules, setup: Setup) -> ClockPosition:
    zeros = (0,) * len(setup.seats)
    return ClockPosition(rules, tuple(seat.head_start for seat in setup.seats), zeros, zeros)
