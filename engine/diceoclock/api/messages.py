"""Calls that write what a player posts. The page gives the translated lines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.history.copies import CountedGame, as_shared, signature
from diceoclock.history.streaks import Run, streak_through
from diceoclock.league import messages
from diceoclock.league.messages import DayPart, Entry, Message
from diceoclock.league.results import device_of
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.league.series import Series
from diceoclock.play.record import PLAYER_IDS, SEED_DIGITS
from diceoclock.sharing.code import SharedGame, read_code, read_label, write_code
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
    # The id of the group that is posted to. The link then names it, and holds nobody else.
    group: NotRequired[int | None]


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
    """A place in a table."""

    line: str
    person: int
    # The results behind it, with those that break a tie. None in a month or in all time.
    codes: Sequence[str]


class _Poster:
    def __init__(self, signing: Signing) -> None:
        self.signing = signing
        self.roster = Roster({**signing["roster"], "only": signing.get("group")})

    def game(self, game: CountedGame) -> SharedGame:
        record = open_games.for_reading(game["record"])
        return as_shared(game, record, self.roster.me, self.signing["nickname"])

    def signed(self, code: str, person: int) -> str:
        """The player's games get the current nickname. A friend's code goes on as it came."""
        if person != self.roster.me:
            return code
        shared, nickname = read_code(code), self.signing["nickname"]
        signed = replace(shared, nickname=signature(shared.player, shared.nickname, nickname))
        return write_code(signed) or code

    def link(self, codes: Sequence[str], chain: Chain | None = None, carried: bool = False) -> str:
        """These codes, with each person's devices and animal."""
        roster = self.roster
        posted = [device_of(own.player, own.nickname) for own in map(read_label, codes)]

        def someone(person: int) -> Someone:
            """A merge that was only heard is not passed on, or it would outlive its correction."""
            devices = roster.devices(person)
            groups = {own["said_person"] for own in devices if own["device"] in posted}
            told = (own for own in devices if person == roster.me or own["said_person"] in groups)
            is_me = person == roster.me
            animal = self.signing["animal"] if is_me else roster.describe(person)["animal"]
            return Someone([own["device"] for own in told], animal)

        people = [*map(someone, dict.fromkeys([roster.me, *map(roster.person, posted)]))]
        as_of = self.signing["roster"]["as_of"]
        inviter = None if codes else self.signing["nickname"]
        postscript = write_postscript(
            Postscript(people, chain, carried, as_of, roster.group_mark(), inviter)
        )
        return link(self.signing["site"], codes, postscript)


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
def table(title: str, lines: Sequence[TableLine], signing: Signing) -> Sequence[Message]:
    """Several messages if the table does not fit one. Without results the link is the site."""
    poster = _Poster(signing)
    lines = [own for own in lines if poster.roster.shown(own["person"])]
    entries = [
        Entry([own["line"]], [poster.signed(code, own["person"]) for code in own["codes"]])
        for own in lines
    ]
    dates = {read_label(code).date for own in lines for code in own["codes"]}
    limit = messages.WEEK_LIMIT if len(dates) > 1 else messages.MESSAGE_LIMIT
    return messages.split(
        [title], entries, lambda codes: poster.link(codes) if codes else signing["site"], limit
    )


@call
def invitation(lines: Sequence[str], signing: Signing) -> Post:
    """Its link has no results. It names the player, and the group if there is one."""
    return {"text": messages.lines_text(lines, _Poster(signing).link([])), "carried": None}


@call
def without_codes(lines: Sequence[str], site: str) -> Post:
    return {"text": messages.lines_text(lines, site), "carried": None}


@call
def series(lines: Sequence[str], series: Series, signing: Signing) -> Post:
    """The link holds every leg, so that any browser can show the score."""
    poster = _Poster(signing)
    # A link opens on its first code, so the latest game goes first.
    rows = [row for leg in series["legs"][::-1] for row in leg["results"] if row]
    codes = [poster.signed(row["code"], row["person"]) for row in rows]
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
        "text": messages.lines_text(lines, poster.link(codes, chain)),
        "carried": poster.link(codes, chain, carried=True),
    }
