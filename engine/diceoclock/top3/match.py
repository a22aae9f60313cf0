"""The score sheet of a TOP 3 match: whose attempt it is, and when the match is over."""

from typing import NamedTuple

from diceoclock.core.fields import Json
from diceoclock.core.seats import highest, with_seat
from diceoclock.core.setup import Format

ATTEMPTS, POINTS, GAMES = "attempts", "points", "games"
ATTEMPTS_IN_A_GAME = 5

# The points of one game's attempts, by seat.
Page = tuple[tuple[int, ...], ...]


class Match(NamedTuple):
    format: Format
    page: Page
    scores: tuple[int, ...]
    games_won: tuple[int, ...]
    past_pages: tuple[Page, ...] = ()
    # Finished attempts of the whole match.
    made: int = 0
    over: bool = False
    winner: int | None = None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def seat(self) -> int:
        """Whose attempt it is. Each new game starts one seat further on."""
        return (len(self.past_pages) + self.made) % self.players

    @property
    def attempts_each(self) -> int | None:
        """How many attempts each player has in a game, where that is known."""
        return {ATTEMPTS: self.format.length, GAMES: ATTEMPTS_IN_A_GAME}.get(self.format.kind)

    def total(self, seat: int) -> int:
        """A seat's points over all games."""
        return self.scores[seat] + sum(sum(page[seat]) for page in self.past_pages)

    def scored(self, points: int) -> tuple["Match", list[Json]]:
        """The match with one more attempt written down, and what that ended."""
        seat = self.seat
        match = self._replace(
            page=(*self.page[:seat], (*self.page[seat], points), *self.page[seat + 1 :]),
            scores=with_seat(self.scores, seat, self.scores[seat] + points),
            made=self.made + 1,
        )
        return match._close_game(seat) if match._game_is_over() else (match, [])

    def _game_is_over(self) -> bool:
        if self.made % self.players:
            return False
        if self.format.kind == POINTS:
            return max(self.scores) >= self.format.length
        return len(self.page[0]) == self.attempts_each

    def _close_game(self, last_seat: int) -> tuple["Match", list[Json]]:
        leaders = highest(self.scores)
        winner = leaders[0] if len(leaders) == 1 else None
        seat = last_seat if winner is None else winner
        match = self
        if self.format.kind == GAMES:
            if winner is not None:
                won = with_seat(self.games_won, winner, self.games_won[winner] + 1)
                match = self._replace(games_won=won)
            if max(match.games_won) < self.format.length:
                kind = "game_drawn" if winner is None else "game_won"
                following = new_match(self.format, self.players)._replace(
                    games_won=match.games_won,
                    past_pages=(*self.past_pages, self.page),
                    made=self.made,
                )
                return following, [{"type": kind, "seat": seat, "scores": self.scores}]
        kind = "drawn" if winner is None else "won"
        return match._replace(over=True, winner=winner), [{"type": kind, "seat": seat}]


def new_match(match_format: Format, players: int) -> Match:
    return Match(match_format, ((),) * players, (0,) * players, (0,) * players)
