"""The score sheet of a TOP 3 match: whose attempt it is, and when the match is over."""

from typing import Final, NamedTuple

from diceoclock.core.departures import staying
from diceoclock.core.protocol import FormatRules
from diceoclock.core.seats import with_seat
from diceoclock.core.setup import Format
from diceoclock.games.top3.events import Event, GameEnded

ATTEMPTS: Final = "attempts"
POINTS: Final = "points"
GAMES: Final = "games"
ATTEMPTS_IN_A_GAME = 5
# With only five attempts, two sensible players would tie about every second day.
DAILY_ATTEMPTS = 10
MAX_ATTEMPTS = 100
FORMATS: dict[str, FormatRules] = {
    ATTEMPTS: FormatRules(default=ATTEMPTS_IN_A_GAME, limit=MAX_ATTEMPTS),
    POINTS: FormatRules(default=30, limit=500),
    GAMES: FormatRules(default=2, limit=20),
}

# The points of one game's attempts, by seat.
GamePoints = tuple[tuple[int, ...], ...]


class Match(NamedTuple):
    format: Format
    points: GamePoints
    scores: tuple[int, ...]
    games_won: tuple[int, ...]
    past_games: tuple[GamePoints, ...] = ()
    # Finished attempts of the whole match.
    made: int = 0
    # The seat that began this game.
    starter: int = 0
    leavers: tuple[int, ...] = ()
    over: bool = False
    winner: int | None = None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def staying(self) -> list[int]:
        """The seats that have not left, in this game's order."""
        return staying(self.players, self.leavers, self.starter)

    @property
    def seat(self) -> int:
        """Whose attempt it is."""
        if self.leavers:
            return min(self.staying, key=lambda seat: len(self.points[seat]))
        return (self.starter + self.made) % len(self.scores)

    @property
    def attempts_each(self) -> int | None:
        """How many attempts each player has in a game, where that is known."""
        if self.format.kind == POINTS:
            return None
        return self.format.length if self.format.kind == ATTEMPTS else ATTEMPTS_IN_A_GAME

    def attempts_to_come(self) -> list[int] | None:
        """By seat, in this game, without the attempt at hand."""
        each, mover = self.attempts_each, None if self.over else self.seat
        if each is None:
            return None
        return [
            0 if self.over or seat in self.leavers else each - len(made) - (seat == mover)
            for seat, made in enumerate(self.points)
        ]

    def has_attempt_to_come(self, seat: int) -> bool:
        """False only once it is certain that the match ends first."""
        made = len(self.points[seat])
        if self.format.kind == POINTS:
            return made == len(self.points[self.seat]) or self._top < self.format.length
        return self.format.kind == GAMES or made < self.format.length

    @property
    def _top(self) -> int:
        return max([self.scores[seat] for seat in self.staying])

    def total(self, seat: int) -> int:
        """A seat's points over all games."""
        return self.scores[seat] + sum([sum(game[seat]) for game in self.past_games])

    def scored(self, points: int) -> tuple["Match", list[Event]]:
        """The match with one more attempt, and the events if that ends a game or the match."""
        seat = self.seat
        match = Match(
            self.format,
            with_seat(self.points, seat, (*self.points[seat], points)),
            with_seat(self.scores, seat, self.scores[seat] + points),
            self.games_won,
            self.past_games,
            self.made + 1,
            self.starter,
            self.leavers,
        )
        return match._close_game(seat) if match._game_is_over() else (match, [])

    def left_by(self, seat: int) -> tuple["Match", list[Event]]:
        """The match without a seat, and the events if that ends a game or the match."""
        match = self._replace(leavers=(*self.leavers, seat))
        first, *others = match.staying
        if not others:
            return match._replace(over=True, winner=first), [{"type": "won", "seat": first}]
        if not self.points[self.starter]:
            match = match._replace(starter=first)
        return match._close_game(seat) if match._game_is_over() else (match, [])

    def without_leavers(self) -> "Match":
        """The same game at a table of only those who stay, in its order. It is for values."""
        seats = self.staying
        points = tuple(self.points[seat] for seat in seats)
        scores = tuple(self.scores[seat] for seat in seats)
        games_won = tuple(self.games_won[seat] for seat in seats)
        return Match(self.format, points, scores, games_won, made=sum(map(len, points)))

    def _game_is_over(self) -> bool:
        seat = self.seat
        if seat != (self.staying[0] if self.leavers else self.starter):
            return False
        if self.format.kind == POINTS:
            return self._top >= self.format.length
        return len(self.points[seat]) == self.attempts_each

    def _close_game(self, last_seat: int) -> tuple["Match", list[Event]]:
        leaders = [seat for seat in self.staying if self.scores[seat] == self._top]
        winner = leaders[0] if len(leaders) == 1 else None
        seat = last_seat if winner is None else winner
        match = self
        if self.format.kind == GAMES:
            if winner is not None:
                won = with_seat(self.games_won, winner, self.games_won[winner] + 1)
                match = self._replace(games_won=won)
            if max(match.games_won) < self.format.length:
                ended: GameEnded = {
                    "type": "game_drawn" if winner is None else "game_won",
                    "seat": seat,
                    "scores": self.scores,
                    "left": self.leavers,
                }
                following = new_match(self.format, self.players)._replace(
                    games_won=match.games_won,
                    past_games=(*self.past_games, self.points),
                    made=self.made,
                    starter=staying(self.players, self.leavers, self.starter + 1)[0],
                    leavers=self.leavers,
                )
                return following, [ended]
        over = match._replace(over=True, winner=winner)
        return over, [{"type": "drawn" if winner is None else "won", "seat": seat}]


def new_match(match_format: Format, players: int) -> Match:
    return Match(match_format, ((),) * players, (0,) * players, (0,) * players)
