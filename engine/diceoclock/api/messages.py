"""Calls that write what a player posts. The page gives the translated lines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.history.copies import CountedGame, as_shared, signature
from diceoclock.history.streaks import Run, streak_through
from diceoclock.league import messages
from diceoclock.league.messages import DayPart
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.league.series import Series
from diceoclock.league.standings import Standing
from diceoclock.play.record import PLAYER_IDS, SEED_DIGITS
from diceoclock.sharing.code import SharedGame, read_code, write_code
from diceoclock.sharing.link import link
from diceoclock.sharing.postscript import (
    Chain,
    Postscript,
    Someone,
    write_postscript,
)


class Signing(TypedDict):
    """Who posts, and the site's address for the link."""

    roster: RosterJson
    nickname: str
    animal: str
    site: str


class Post(TypedDict):
    text: str
    # A link that takes these results to another of the player's browsers. None without a code.
    carried: str | None


class DayGame(TypedDict):
    game: CountedGame
    line: str
    # For a message that has no room for `line`.
    short_line: str


class TableLine(TypedDict):
    row: Standing
    name: str
    line: str


class _Poster:
    def __init__(self, signing: Signing) -> None:
        self.signing = signing
        self.roster = Roster(signing["roster"])

    def game(self, game: CountedGame) -> SharedGame:
        record = open_games.for_reading(game["record"])
        return as_shared(game, record, self.roster.me, self.signing["nickname"])

    def code(self, row: Standing) -> str:
        """The player's games get the current nickname. A friend's code goes on as it came."""
        if not row["me"]:
            return row["code"]
        shared, nickname = read_code(row["code"]), self.signing["nickname"]
        signed = replace(shared, nickname=signature(shared.player, shared.nickname, nickname))
        return write_code(signed) or row["code"]

    def link(
        self,
        codes: Sequence[str],
        rows: Sequence[Standing] = (),
        chain: Chain | None = None,
        carried: bool = False,
    ) -> str:
        """These codes and the rows' codes, with each person's devices and animal."""
        roster = self.roster
        posted = {row["device"] for row in rows}

        def someone(person: int, animal: str) -> Someone:
            """A merge that was only heard is not passed on, or it would outlive its correction."""
            devices = roster.devices(person)
            groups = {own["said_person"] for own in devices if own["device"] in posted}
            told = (own for own in devices if person == roster.me or own["said_person"] in groups)
            return Someone([own["device"] for own in told], animal)

        friends = {row["person"]: row["animal"] for row in rows if not row["me"]}
        people = [someone(*own) for own in ({roster.me: self.signing["animal"]} | friends).items()]
        as_of = self.signing["roster"]["as_of"]
        postscript = write_postscript(Postscript(people, chain, carried, as_of))
        return link(self.signing["site"], [*codes, *map(self.code, rows)], postscript)


@call
def game(game: CountedGame, lines: Sequence[str], signing: Signing) -> Post:
    poster = _Poster(signing)
    shared = poster.game(game)
    code = write_code(shared)
    return {
        "text": messages.game_text(shared, lines, poster.link([code]) if code else ""),
        "carried": poster.link([code], carried=True) if code else None,
    }


@call
def day(
    title: str, date: str, runs: Sequence[Run], games: Sequence[DayGame], signing: Signing
) -> Post:
    poster = _Poster(signing)
    played = [DayPart(poster.game(own["game"]), own["line"], own["short_line"]) for own in games]
    codes = [code for own in played if (code := write_code(own.shared))]
    return {
        "text": messages.day_text(title, streak_through(runs, date), played, poster.link(codes)),
        "carried": poster.link(codes, carried=True),
    }


@call
def table(title: str, lines: Sequence[TableLine], left_out: str, signing: Signing) -> Post:
    poster = _Poster(signing)

    def link_of(shown: int) -> str:
        return poster.link([], [own["row"] for own in lines[:shown]])

    named = [(own["line"], own["name"]) for own in lines]
    return {"text": messages.table_text(title, named, left_out, link_of), "carried": None}


@call
def without_codes(lines: Sequence[str], site: str) -> Post:
    return {"text": messages.lines_text(lines, site), "carried": None}


@call
def series(lines: Sequence[str], series: Series, signing: Signing) -> Post:
    """The link holds every leg, so that any browser can show the score."""
    poster = _Poster(signing)
    # A link opens on its first code, so the latest game goes first.
    rows = [row for leg in series["legs"][::-1] for row in leg["results"] if row]
    seeds = [leg["seed"][:SEED_DIGITS] for leg in series["legs"]]
    # A series is named by its first seed, even if that leg has not arrived here.
    seeds = list(dict.fromkeys([series["first"], *seeds]))
    # The devices that played the first leg, the challenger's first.
    players = [
        row["device"] if row else side["person"]
        for side, row in zip(series["sides"], series["legs"][0]["results"], strict=True)
    ][:: -1 if series["challenger"] else 1]
    # A terminal's device has no id to post.
    is_pair = len(players) == 2 and max(players) < PLAYER_IDS
    chain = Chain(players, seeds, series["best_of"] if seeds[1:] else 0) if is_pair else None
    return {
        "text": messages.lines_text(lines, poster.link([], rows, chain)),
        "carried": poster.link([], rows, chain, carried=True),
    }
